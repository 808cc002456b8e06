import type { Resources } from "../api/types";

const BYTE_UNITS = ["B", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const number = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

function isBytes(resource: string): boolean {
  return /^(memory|ephemeral-storage|hugepages-.*)$/.test(resource);
}

export function isDevice(resource: string): boolean {
  return resource.includes("/");
}

export function resourceLabel(resource: string): string {
  if (resource === "nvidia.com/gpu") return "GPU";
  return { cpu: "CPU", memory: "Memory" }[resource] ?? resource;
}

export function formatNumber(amount: number): string {
  return number.format(amount);
}

export function formatAmount(resource: string, amount: number): string {
  if (!isBytes(resource) || amount < 1) return formatNumber(amount);
  const power = Math.min(Math.floor(Math.log2(amount) / 10), BYTE_UNITS.length - 1);
  return `${formatNumber(amount / 1024 ** power)}${BYTE_UNITS[power]}`;
}

/** Devices first, since they are what a cluster runs out of; then CPU and memory. */
export function byImportance(resources: Iterable<string>): string[] {
  const rank = (resource: string) =>
    [/\/gpu$/, /\//, /^cpu$/, /^memory$/, /./].findIndex((kind) => kind.test(resource));
  return [...resources].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

export function formatResources(resources: Resources = {}): string {
  const named = byImportance(Object.keys(resources)).filter((resource) => resource !== "pods" && resources[resource]);
  return named
    .map((resource) => `${formatAmount(resource, resources[resource]!)} ${resourceLabel(resource)}`)
    .join(", ");
}

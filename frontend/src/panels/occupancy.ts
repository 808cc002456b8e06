import type { Resources } from "../api/types";
import { compareNames } from "../format/names";
import { formatAmount } from "../format/resources";
import { derived, entry, type Gang, type RunModel, type Stay } from "../run/model";
import { placeKept, pointAt, type Point, type Track } from "../run/track";

export interface Tenant extends Stay {
  releasing: boolean;
}

export interface Occupancy {
  node: Track;
  state: string;
  labels: Record<string, string>;
  allocatable: Resources;
  tenants: Tenant[];
  /** The gangs whose Allocated or Pipelined pods have a place kept here. */
  keptFor: Gang[];
}

export function occupancyAt(model: RunModel, at: number): Occupancy[] {
  const kept = new Map<string, Set<Gang>>();
  for (const pod of model.promised) {
    const node = placeKept(pointAt(pod, at));
    if (node) entry(kept, node, () => new Set<Gang>()).add(model.gangOf(pod.ref)!);
  }
  return model.ofKind("node").flatMap((node) => {
    const point = pointAt(node, at);
    if (!point) return [];
    const tenants = (model.stays.get(node.name) ?? [])
      .filter((stay) => stay.from <= at && at < stay.to)
      .map((stay) => ({ ...stay, releasing: isReleasing(pointAt(stay.pod, at)) }));
    const { labels = {}, allocatable = {} } = point.data;
    return [{ node, state: point.state, labels, allocatable, tenants, keptFor: [...(kept.get(node.name) ?? [])] }];
  });
}

function isReleasing(point: Point | undefined): boolean {
  return point?.state === "Releasing" || point?.state === "ReleasingFailed";
}

export interface Split {
  used: number;
  releasing: number;
  /** What a new pod could have. */
  free: number;
  /** Not held, on nodes that are NotReady or cordoned. */
  unavailable: number;
  total: number;
}

export function splitOf(nodes: readonly Occupancy[], resource: string): Split {
  const split = { used: 0, releasing: 0, free: 0, unavailable: 0, total: 0 };
  for (const { state, allocatable, tenants } of nodes) {
    let left = allocatable[resource] ?? 0;
    split.total += left;
    for (const { releasing, request } of tenants) {
      split[releasing ? "releasing" : "used"] += request[resource] ?? 0;
      left -= request[resource] ?? 0;
    }
    split[state === "Ready" ? "free" : "unavailable"] += Math.max(0, left);
  }
  return split;
}

export function describeSplit(resource: string, split: Split): string {
  return (["used", "releasing", "free", "unavailable"] as const)
    .filter((part) => part === "used" || part === "free" || split[part] > 0)
    .map((part) => `${formatAmount(resource, split[part])} ${part}`)
    .join(", ");
}

/** Who holds each of a node's devices, in the order in which they came. */
export function slotsOf({ allocatable, tenants }: Occupancy, resource: string): (Tenant | undefined)[] {
  const taken = tenants.flatMap((tenant) =>
    Array<Tenant>(Math.min(MOST_SLOTS, Math.ceil(tenant.request[resource] ?? 0))).fill(tenant),
  );
  return Array.from({ length: allocatable[resource] ?? 0 }, (_, index) => taken[index]);
}

/** More of a device than this is drawn as a bar. */
export const MOST_SLOTS = 16;

export interface Partition {
  label: string;
  keyOf: (node: Occupancy) => string | undefined;
}

/** The ways to group nodes that tell them apart: HyperNode tiers first, then zones, then other labels. */
export const partitionsOf = derived((model): Partition[] => {
  const nodes = model.ofKind("node");
  const values = new Map<string, Set<string | undefined>>();
  const labels = nodes.map((node) => node.points.at(-1)?.data.labels ?? {});
  for (const key of new Set(labels.flatMap(Object.keys))) values.set(key, new Set(labels.map((own) => own[key])));
  const rank = (key: string) => [/zone$/, /rack|instance-type|pool/, /./].findIndex((kind) => kind.test(key));
  const byLabel = [...values]
    .filter(([key, { size }]) => size > 1 && (size < nodes.length || rank(key) === 0))
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([key]): Partition => ({ label: key, keyOf: (node) => node.labels[key] }));
  return [...hyperNodeTiers(model), ...byLabel];
});

function hyperNodeTiers(model: RunModel): Partition[] {
  const tiers = new Map<number, Map<string, string>>();
  for (const { name, points } of model.ofKind("hypernode")) {
    const { tier = 1, nodes = [] } = points.at(-1)!.data;
    for (const node of nodes) entry(tiers, tier, () => new Map<string, string>()).set(node, name);
  }
  return [...tiers]
    .sort(([a], [b]) => a - b)
    .map(([tier, members]) => ({ label: `HyperNode, tier ${tier}`, keyOf: ({ node }) => members.get(node.name) }));
}

export function grouped(nodes: readonly Occupancy[], partition: Partition | undefined): [string, Occupancy[]][] {
  const groups = new Map<string, Occupancy[]>();
  for (const node of nodes)
    entry(groups, partition ? (partition.keyOf(node) ?? "other nodes") : "", () => []).push(node);
  return [...groups].sort(([a], [b]) => compareNames(a, b));
}

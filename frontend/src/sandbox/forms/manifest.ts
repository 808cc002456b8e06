import type { Manifest, Path } from "../types";

export const GPU = "nvidia.com/gpu";
export const NAME = ["metadata", "name"];
export const annotation = (name: string) => ["metadata", "annotations", `playground/${name}`];

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Manifest | undefined)?.[key], value);
}

export function textAt(value: unknown, path: Path): string {
  const found = valueAt(value, path);
  return ["string", "number", "boolean"].includes(typeof found) ? String(found) : "";
}

export function listAt(value: unknown, path: Path): Manifest[] {
  const found = valueAt(value, path);
  return Array.isArray(found) ? (found as Manifest[]) : [];
}

/** A copy with one field set. Undefined removes the field, and any mapping that this leaves empty. */
export function withValue<T>(value: T, [key, ...below]: Path, next: unknown): T {
  if (key === undefined) return next as T;
  const inner = withValue(valueAt(value, [key]), below, next);
  if (typeof key === "number") return Object.assign([...listAt(value, [])], { [key]: inner ?? {} }) as T;
  const copy: Manifest = { ...value, [key]: inner };
  if (inner === undefined) delete copy[key];
  return (Object.keys(copy).length ? copy : undefined) as T;
}

export function moved<T>(list: T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);
}

/** `stem`, or the first of `stem2`, `stem3`… that is free. A hyphen would clash with the names of copies. */
export function unusedName(stem: string, taken: string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number += 1) name = `${stem}${number}`;
  return name;
}

/** The JSON merge patch that turns one value into the other; undefined if they are equal. */
export function mergePatch(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (!isMapping(before) || !isMapping(after)) return after ?? null;
  const changes = Object.keys({ ...before, ...after }).map((key) => [key, mergePatch(before[key], after[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

/** As `kubectl apply` leaves it: fields that `patch` does not give are kept. */
export function patched(value: Manifest, patch: Manifest): Manifest {
  const merged = Object.entries(patch).map(([key, inner]): [string, unknown] => {
    const old = value[key];
    return [key, isMapping(inner) && isMapping(old) ? patched(old, inner) : inner];
  });
  return { ...value, ...Object.fromEntries(merged) };
}

function isMapping(value: unknown): value is Manifest {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

import type { Data, Reason, Resources } from "../api/types";

export const GONE = "Gone";

/** An object as it is from `at` on. */
export interface Point {
  seq: number;
  at: number;
  state: string;
  data: Data;
  reason?: Reason;
}

/** All that happens under one reference. An object that is deleted and made again stays on its track. */
export interface Track {
  ref: string;
  kind: string;
  name: string;
  points: Point[];
}

/** What a track is about: for a refusal, the object that was turned away. */
export function subjectOf(track: Track): string {
  return track.kind === "refusal" ? track.name : track.ref;
}

/** The index of the last item at or before a moment, or -1. */
export function indexAt(items: readonly { at: number }[], at: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle]!.at <= at) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function itemAt<T extends { at: number }>(items: readonly T[], at: number): T | undefined {
  return items[indexAt(items, at)];
}

/** Undefined where the object does not exist. */
export function pointAt(track: Track | undefined, at: number): Point | undefined {
  const point = track && itemAt(track.points, at);
  return point?.state === GONE ? undefined : point;
}

/** Appends to a series, in place of an earlier item of the same instant. */
export function record<T extends { at: number }>(series: T[], item: T): void {
  if (series.at(-1)?.at === item.at) series.pop();
  series.push(item);
}

export function holdsNode(point: Point | undefined): boolean {
  return Boolean(point?.data.node) && ["Bound", "Running", "Releasing", "ReleasingFailed"].includes(point!.state);
}

const EVICTIONS = ["evicted", "drained", "taint-evicted", "scale-down-evicted"];
const evicts = (point: Point | undefined) => EVICTIONS.includes(point?.reason?.code ?? "");

/** Whether a pod is evicted at a point. Later ones repeat the reason. */
export function isEviction(point: Point, before: Point | undefined): boolean {
  return evicts(point) && (before?.state === GONE || !evicts(before));
}

/** The node on which a place is kept for a pod that is not yet bound. */
export function placeKept(point: Point | undefined): string | undefined {
  return (["Allocated", "Pipelined"].includes(point?.state ?? "") && point?.data.pipelined) || undefined;
}

export function addResources(total: Resources, more: Resources = {}, times = 1): Resources {
  const sum = { ...total };
  for (const [resource, amount] of Object.entries(more)) {
    // Thousandths are the finest unit, so rounding to them keeps sums exact.
    sum[resource] = Math.round(((sum[resource] ?? 0) + amount * times) * 1000) / 1000;
  }
  return sum;
}

/** The points at which the state or the reason changes. */
export function transitions({ points }: Track): Point[] {
  return points.filter(
    ({ state, reason }, index) =>
      state !== points[index - 1]?.state || reason?.text !== points[index - 1]?.reason?.text,
  );
}

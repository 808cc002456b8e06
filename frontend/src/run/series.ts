import { nameOf } from "../format/names";
import { byImportance } from "../format/resources";
import { SECOND } from "../format/time";
import { derived, entry, type Gang, type RunModel, type Stay } from "./model";
import { GONE, isWaiting, itemAt, pointAt, record, type Track } from "./track";

export interface Step {
  at: number;
  value: number;
}

/** Sums rises and falls, given in any order, into a value over time. */
function accumulate(deltas: Step[]): Step[] {
  const series: Step[] = [];
  let value = 0;
  for (const delta of deltas.sort((a, b) => a.at - b.at)) {
    value = Math.round((value + delta.value) * 1000) / 1000;
    record(series, { at: delta.at, value });
  }
  return series;
}

function sum<T extends { at: number }>(parts: readonly (readonly T[])[], valueOf: (item: T) => number): Step[] {
  const deltas: Step[] = [];
  for (const items of parts) {
    let last = 0;
    for (const item of items) {
      const value = valueOf(item);
      if (value !== last) deltas.push({ at: item.at, value: value - last });
      last = value;
    }
  }
  return accumulate(deltas);
}

export function valueAt(series: readonly Step[], at: number): number {
  return itemAt(series, at)?.value ?? 0;
}

export function peak(series: readonly Step[]): number {
  return series.reduce((most, step) => Math.max(most, step.value), 0);
}

export function heldBy(gangs: readonly Gang[], resource: string): Step[] {
  return sum(
    gangs.map((gang) => gang.usage),
    (usage) => usage.held[resource] ?? 0,
  );
}

export function waitingAmong(gangs: readonly Gang[]): Step[] {
  return sum(
    gangs.map((gang) => gang.track?.points ?? []),
    (point) => Number(isWaiting(point.state)),
  );
}

export function capacityOf(nodes: readonly Track[], resource: string): Step[] {
  return sum(
    nodes.map((node) => node.points),
    ({ state, data }) => (state === GONE ? 0 : (data.allocatable?.[resource] ?? 0)),
  );
}

export function heldDuring(stays: readonly Stay[], resource: string): Step[] {
  return accumulate(
    stays.flatMap(({ from, to, request }) => {
      const value = request[resource] ?? 0;
      return [{ at: from, value }, ...(to < Infinity ? [{ at: to, value: -value }] : [])];
    }),
  );
}

export function heldAt(gangs: readonly Gang[], at: number, resource: string): number {
  return gangs.reduce((total, gang) => total + (itemAt(gang.usage, at)?.held[resource] ?? 0), 0);
}

/** Whether the gang, or one of its pods, has yet to be placed. */
export function hasWaitingPart(gang: Gang, at: number): boolean {
  if (!gang.track) return false;
  if (isWaiting(pointAt(gang.track, at)?.state) && !itemAt(gang.usage, at)?.placed) return true;
  return [...gang.pods].some((pod) => isUnplaced(pod, at));
}

function isUnplaced(pod: Track, at: number): boolean {
  return ["Pending", "Allocated", "Pipelined"].includes(pointAt(pod, at)?.state ?? "");
}

/** The gangs that wait, and each waiting pod that has no PodGroup to stand for it. */
export function waitingAt(model: RunModel, at: number): Pick<Gang, "ref" | "label" | "track">[] {
  const gangs = [...model.gangs.values()];
  const alone = gangs.flatMap((gang) => (gang.track ? [] : [...gang.pods].filter((pod) => isUnplaced(pod, at))));
  return [
    ...gangs.filter((gang) => hasWaitingPart(gang, at)),
    ...alone.map((pod) => ({ ref: pod.ref, label: nameOf(pod.ref), track: pod })),
  ];
}

export function queueOf(gang: Gang): string {
  return gang.track?.points.at(-1)?.data.queue ?? "";
}

export interface QueueNode {
  name: string;
  /** Absent for a queue that is named but was never created. */
  track?: Track;
  children: QueueNode[];
  own: Gang[];
  /** Its own gangs and those of the queues beneath it. */
  gangs: Gang[];
}

/** The top queues, with their descendants. */
export const queueTree = derived((model): QueueNode[] => {
  const queues = new Map<string, QueueNode>();
  const named = (name: string) => entry(queues, name, () => ({ name, children: [], own: [], gangs: [] }));
  for (const track of model.ofKind("queue")) named(track.name).track = track;
  for (const gang of model.gangs.values()) if (gang.track) named(queueOf(gang)).own.push(gang);

  const parentOf = (queue: QueueNode) => queues.get(queue.track?.points.at(-1)?.data.parent ?? "\0");
  const tops: QueueNode[] = [];
  for (const queue of queues.values()) {
    const line = new Set([queue]);
    for (const member of line) line.add(parentOf(member) ?? member);
    for (const member of line) member.gangs = member.gangs.concat(queue.own);
    // A dump may hold queues that are each other's parents.
    const circular = [...line].some((member) => parentOf(member) === queue);
    ((!circular && parentOf(queue)?.children) || tops).push(queue);
  }
  return tops;
});

export function flatten(queues: readonly QueueNode[]): QueueNode[] {
  return queues.flatMap((queue) => [queue, ...flatten(queue.children)]);
}

/** The resources that pods ask for, the scarcest kind first. */
export function resourcesInUse(model: RunModel): [string, ...string[]] {
  const [first = "cpu", ...others] = byImportance(model.requested).filter((resource) => resource !== "pods");
  return [first, ...others];
}

/** An early moment at which the cluster is fullest; undefined if anything still runs or waits at the end. */
export const busiestMoment = derived((model): number | undefined => {
  const gangs = [...model.gangs.values()];
  if (gangs.some((gang) => gang.usage.at(-1)?.placed || isWaiting(gang.track?.points.at(-1)?.state))) return undefined;
  const placed = sum(
    gangs.map((gang) => gang.usage),
    (usage) => usage.placed,
  );
  const most = peak(placed);
  const index = placed.findIndex((step) => step.value === most);
  const [start, end] = [placed[index], placed[index + 1]];
  // A PodGroup turns Running only in the cycle after its pods were placed.
  return start && (end && end.at > start.at + SECOND ? start.at + SECOND : start.at);
});

import { byImportance } from "../format/resources";
import { SECOND } from "../format/time";
import { waitingAt, waitsIn } from "./figures";
import { derived, entry, type Gang, type RunModel, type Stay, type Usage } from "./model";
import { GONE, itemAt, record, type Track } from "./track";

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

function requested(parts: (readonly Usage[])[], resource: string): Step[] {
  return sum(parts, (usage) => usage.held[resource] ?? 0);
}

/** What their pods take of the nodes, terminating ones too. */
export function heldBy(gangs: readonly Gang[], resource: string): Step[] {
  return requested(
    gangs.map((gang) => gang.usage),
    resource,
  );
}

export function releasingBy(gangs: readonly Gang[], resource: string): Step[] {
  return requested(
    gangs.map((gang) => gang.releasing),
    resource,
  );
}

/** What counts against their queue. */
export function allocatedBy(gangs: readonly Gang[], resource: string): Step[] {
  const releasing = releasingBy(gangs, resource).map(({ at, value }) => ({ at, value: -value }));
  return sum([heldBy(gangs, resource), releasing], (step) => step.value);
}

/** How many of its pods count towards its minimum. */
export function placedAt({ usage, releasing }: Gang, at: number): number {
  return (itemAt(usage, at)?.placed ?? 0) - (itemAt(releasing, at)?.placed ?? 0);
}

/** In percent. It moves when either does. */
export function shareOf(part: readonly Step[], whole: readonly Step[]): Step[] {
  const moments = new Set(Float64Array.from([...part, ...whole], ({ at }) => at).sort());
  return Array.from(moments, (at) => ({ at, value: (100 * valueAt(part, at)) / (valueAt(whole, at) || Infinity) }));
}

/** How many jobs wait in these queues. */
export function waitingIn({ figures }: RunModel, queues: readonly string[]): Step[] {
  const inEach = queues.map((queue) =>
    sum(
      (figures?.byQueue.get(queue) ?? []).map((job) => job.points),
      (point) => Number(waitsIn(point, queue)),
    ),
  );
  return sum(inEach, (step) => step.value);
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
  if (gangs.some((gang) => gang.usage.at(-1)?.placed) || waitingAt(model, Infinity).length) return undefined;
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

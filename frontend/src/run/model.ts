import type { Evicted, Eviction } from "../api/generated";
import type { Change, Data, Reason, Resources } from "../api/types";
import { kindOf, nameOf, shortName } from "../format/names";
import type { Figures } from "./figures";
import { addResources, GONE, holdsNode, isEviction, placeKept, record, type Point, type Track } from "./track";

const NONE: readonly Usage[] = [];

export const DRAWN = ["node", "queue", "podgroup", "pod", "refusal"];

export interface Usage {
  at: number;
  /** How many pods hold a node. */
  placed: number;
  held: Resources;
}

export type PackedUsage = Record<string, [at: number, placed: number, held: Resources][]>;

export function unpackUsage(points: PackedUsage[string]): Usage[] {
  return points.map(([at, placed, held]) => ({ at, placed, held }));
}

/** A PodGroup and its pods. The gang named "" has no PodGroup, and gathers the pods that have none. */
export interface Gang {
  name: string;
  /** The name of the workload that owns it, where there is one. */
  label: string;
  /** What selecting it selects. */
  ref: string;
  /** In order of creation; picks its colour. */
  index: number;
  track?: Track;
  pods: Set<Track>;
  usage: Usage[];
  /** The part of `usage` that is terminating; it comes with the figures. */
  releasing: readonly Usage[];
  /** The reference of what was submitted, which may own the PodGroup's owner. */
  job?: string;
}

/** A pod's time on a node. */
export interface Stay {
  pod: Track;
  gang: Gang;
  request: Resources;
  from: number;
  to: number;
}

export function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

/** Remembers a result for each model until more comes. Not for what a big run's pods alter as they load. */
export function derived<T>(compute: (model: RunModel) => T): (model: RunModel) => T {
  const known = new WeakMap<RunModel, { revision: number; value: T }>();
  return (model) => {
    const revision = model.seq + Number(model.figures !== undefined);
    if (known.get(model)?.revision !== revision) known.set(model, { revision, value: compute(model) });
    return known.get(model)!.value;
  };
}

/** The fold of a run's changes, indexed for drawing. */
export class RunModel {
  readonly tracks = new Map<string, Track>();
  readonly gangs = new Map<string, Gang>();
  readonly stays = new Map<string, Stay[]>();
  /** Pods that at some time have a place kept for them on a node. */
  readonly promised = new Set<Track>();
  readonly requested = new Set<string>();
  readonly states = new Set<string>();
  readonly events: Change[] = [];
  evictions: Eviction[] = [];
  /** The instants at which something that is drawn changes its state. */
  moments: { at: number }[] = [];
  seq = 0;
  /** Absent until the run has ended. */
  figures?: Figures;

  private readonly byKind = new Map<string, Track[]>();
  private readonly gangByRef = new Map<string, Gang>();
  private readonly openStays = new Map<Track, Stay>();

  ofKind(kind: string): readonly Track[] {
    return this.byKind.get(kind) ?? [];
  }

  /** The gang of a pod, a PodGroup or a workload. */
  gangOf(ref: string): Gang | undefined {
    return this.gangByRef.get(ref);
  }

  joinJob(group: string, job: string): void {
    const gang = this.gang(group);
    gang.job = job;
    entry(this.gangByRef, job, () => gang);
  }

  apply(change: Change): void {
    const { seq, at, kind, name, state, data, reason } = change;
    if (seq <= this.seq) return;
    this.seq = seq;
    if (kind === "event") this.events.push(change);
    if (kind === "event" || kind === "manifest") return;

    const track = this.track(kind, name);
    const before = track.points.at(-1);
    const point = this.extend(track, at, state, data, reason);
    if (state !== before?.state && DRAWN.includes(kind)) record(this.moments, { at });
    if (kind !== "pod") return;
    if (holdsNode(before) !== holdsNode(point) || before?.data.group !== point.data.group) {
      this.hold(before, at, -1);
      this.hold(point, at, 1);
    }
    if (isEviction(point, before)) {
      const served = (point.reason!.facts as Partial<Evicted>).for?.replace(/^podgroup\//, "") ?? null;
      const { group = null, node = null } = point.data;
      this.evictions.push({ at, pod: name, group, node, for: served });
    }
  }

  track(kind: string, name: string): Track {
    const ref = `${kind}/${name}`;
    return entry(this.tracks, ref, () => {
      const track = { ref, kind, name, points: [] };
      entry(this.byKind, kind, () => []).push(track);
      return track;
    });
  }

  gang(name: string): Gang {
    return entry(this.gangs, name, () => ({
      name,
      label: name ? shortName(name) : "Pods without a PodGroup",
      ref: name && `podgroup/${name}`,
      index: this.gangs.size,
      pods: new Set<Track>(),
      usage: [],
      releasing: NONE,
    }));
  }

  extend(track: Track, at: number, state: string, data?: Data, reason?: Reason): Point {
    const before = track.points.at(-1);
    const known = before && before.state !== GONE ? before.data : {};
    const point = { seq: this.seq, at, state, data: data ? { ...known, ...data } : known, reason };
    track.points.push(point);
    if (track.kind === "pod") this.indexPod(track, point);
    if (track.kind === "podgroup") this.indexGroup(track, point);
    if (["pod", "podgroup", "refusal"].includes(track.kind) && state !== GONE) this.states.add(state);
    return point;
  }

  private indexGroup(track: Track, { data: { owner } }: Point): void {
    const gang = this.gang(track.name);
    gang.track = track;
    this.gangByRef.set(track.ref, gang);
    if (!owner) return;
    gang.label = nameOf(owner);
    // A workload may own several groups; it stands for the first.
    if (kindOf(owner) !== "pod" && entry(this.gangByRef, owner, () => gang) === gang) gang.ref = owner;
  }

  private indexPod(pod: Track, point: Point): void {
    const { group, node, request = {} } = point.data;
    const gang = this.gang(group ?? "");
    if (this.gangByRef.get(pod.ref) !== gang) {
      this.gangByRef.get(pod.ref)?.pods.delete(pod);
      this.gangByRef.set(pod.ref, gang);
      gang.pods.add(pod);
      for (const resource in request) this.requested.add(resource);
    }
    if (placeKept(point)) this.promised.add(pod);
    const open = this.openStays.get(pod);
    if (open) open.gang = gang;
    if (open && !holdsNode(point)) {
      open.to = point.at;
      this.openStays.delete(pod);
    } else if (!open && node && holdsNode(point)) {
      const stay = { pod, gang, request, from: point.at, to: Infinity };
      this.openStays.set(pod, stay);
      entry(this.stays, node, () => []).push(stay);
    }
  }

  private hold(point: Point | undefined, at: number, sign: 1 | -1): void {
    if (!point || !holdsNode(point)) return;
    const { usage } = this.gang(point.data.group ?? "");
    const { placed = 0, held = {} } = usage.at(-1) ?? {};
    record(usage, { at, placed: placed + sign, held: addResources(held, point.data.request, sign) });
  }
}

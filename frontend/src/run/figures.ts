import type { JobFigures } from "../api/generated";
import type { Reason } from "../api/types";
import { nameOf } from "../format/names";
import { entry, unpackUsage, type PackedUsage, type RunModel } from "./model";
import { GONE, itemAt, pointAt } from "./track";
import { UNDETERMINED } from "./undetermined";

/** What the server has worked out about each job. Nothing in the browser decides what waits, or how a job ended. */
export interface PackedFigures {
  jobs: Record<string, [at: number, changed: Partial<JobFigures>][]>;
  releasing: PackedUsage;
  detailed: [at: number, detailed: boolean][];
}

export interface Job {
  ref: string;
  label: string;
  points: (JobFigures & { at: number })[];
}

export interface Figures {
  jobs: Map<string, Job>;
  /** The jobs that are at some time in each queue; "" has those that are in none. */
  byQueue: Map<string, Job[]>;
  detailed: { at: number; detailed: boolean }[];
}

export function addFigures(model: RunModel, packed: PackedFigures): void {
  const detailed = packed.detailed.map(([at, detailed]) => ({ at, detailed }));
  const figures: Figures = { jobs: new Map(), byQueue: new Map(), detailed };
  for (const [ref, changes] of Object.entries(packed.jobs)) {
    const job: Job = { ref, label: nameOf(ref), points: [] };
    for (const [at, changed] of changes) job.points.push({ ...job.points.at(-1)!, ...changed, at });
    figures.jobs.set(ref, job);
    for (const queue of new Set(job.points.map(({ queue }) => queue ?? "")))
      entry(figures.byQueue, queue, () => []).push(job);
    if (job.points.at(-1)!.state === UNDETERMINED) model.states.add(UNDETERMINED);
    for (const group of job.points.at(-1)!.groups) model.joinJob(group, ref);
  }
  for (const [group, points] of Object.entries(packed.releasing)) model.gang(group).releasing = unpackUsage(points);
  model.figures = figures;
}

/** Undefined before it is submitted. A job that has ended stays, though it be deleted. */
export function figuresAt(job: Job | undefined, at: number): JobFigures | undefined {
  const point = job && itemAt(job.points, at);
  return point?.state === GONE ? undefined : point;
}

/** In the whole cluster, or in one queue; oldest first. */
export function waitingAt({ figures }: RunModel, at: number, queue?: string): Job[] {
  const jobs = (queue === undefined ? figures?.jobs.values() : figures?.byQueue.get(queue)) ?? [];
  return [...jobs].filter((job) => waitsIn(itemAt(job.points, at), queue));
}

export function waitsIn(figures: JobFigures | undefined, queue?: string): boolean {
  return Boolean(figures?.waits && (queue === undefined || queue === (figures.queue ?? "")));
}

/** Undefined for a job that was refused, or already ran when its dump was taken. */
export function waitedBy({ waitBegan, waitEnded }: JobFigures, at: number): number | undefined {
  return waitBegan === null ? undefined : (waitEnded ?? at) - waitBegan;
}

/** Its PodGroups' reason, or else its own. A big run's model has none. */
export function reasonOf(model: RunModel, job: Job, at: number): Reason | undefined {
  const { groups = [], state } = figuresAt(job, at) ?? {};
  if (state === UNDETERMINED) return undefined;
  const refs = state === "Refused" ? [`refusal/${job.ref}`] : [...groups.map((name) => `podgroup/${name}`), job.ref];
  return refs.map((ref) => pointAt(model.tracks.get(ref), at)?.reason).find(Boolean);
}

/** Whether the reasons that are stored for a moment may have an earlier cycle's numbers. */
export function isInBrief({ figures }: RunModel, at: number): boolean {
  return itemAt(figures?.detailed ?? [], at)?.detailed === false;
}

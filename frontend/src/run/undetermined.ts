import type { RunModel } from "./model";

export const UNDETERMINED = "Undetermined";
const LONGEST_CHAIN = 8;

/** From when the server cannot tell what becomes of the job that an object is, or belongs to. Infinity if it can. */
export function undeterminedSince(model: RunModel, object: string): number {
  const jobs = model.figures?.jobs;
  let ref: string | null | undefined = model.gangOf(object)?.job ?? object;
  for (let step = 0; jobs && ref && step < LONGEST_CHAIN; step++) {
    const job = jobs.get(ref);
    if (job) return job.points.find(({ state }) => state === UNDETERMINED)?.at ?? Infinity;
    ref = model.tracks.get(ref)?.points.at(-1)?.data.owner;
  }
  return Infinity;
}

import type { Change, Data, Reason } from "../api/types";
import { RunModel } from "./model";

export type Brief = [seconds: number, ref: string, state: string, data?: Data, reason?: Reason];

export function changesOf(briefs: Brief[]): Change[] {
  return briefs.map(([seconds, ref, state, data, reason], index) => {
    const [kind = "", ...name] = ref.split("/");
    return { seq: index + 1, at: seconds * 1000, kind, name: name.join("/"), state, data, reason };
  });
}

export function modelOf(briefs: Brief[]): RunModel {
  const model = new RunModel();
  for (const change of changesOf(briefs)) model.apply(change);
  return model;
}

const member = { group: "default/low-1", request: { cpu: 0.1 } };
const evicted = { code: "evicted", by: "preempt", facts: { for: "podgroup/default/high-1" }, causes: [] };

/** Two pods start at 1s; at 5s one is evicted for another job, and at 8s made anew. */
export const EVICTION: Brief[] = [
  [0, "node/n", "Ready", { allocatable: { cpu: 1 } }],
  [0, "queue/team", "Open"],
  [0, "podgroup/default/low-1", "Pending", { queue: "team", minMember: 2, owner: "vcjob/default/low" }],
  [0, "podgroup/default/low-1", "Inqueue"],
  [0, "pod/default/low-0", "Pending", member],
  [0, "pod/default/low-1", "Pending", { ...member, request: { cpu: 0.2 } }],
  [1, "pod/default/low-0", "Bound", { node: "n" }],
  [1, "pod/default/low-1", "Bound", { node: "n" }],
  [1, "pod/default/low-0", "Running"],
  [1, "pod/default/low-1", "Running"],
  [2, "podgroup/default/low-1", "Running"],
  [4, "podgroup/default/high-1", "Inqueue", { queue: "absent", minMember: 1, owner: "vcjob/default/high" }],
  [5, "pod/default/low-1", "Releasing", undefined, evicted],
  [7, "pod/default/low-1", "ReleasingFailed", undefined, evicted],
  [8, "pod/default/low-1", "Gone"],
  [8, "pod/default/low-1", "Pending", member],
];

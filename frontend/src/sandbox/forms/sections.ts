import type { Contents, SourceDocument } from "../types";
import { newJob } from "./JobFields";
import { newNodePool } from "./NodeFields";
import { newPriorityClass, newQueue } from "./QueueFields";

export const SECTIONS = [
  {
    kind: "node",
    title: "Nodes",
    noun: "node pool",
    stem: "gpu",
    make: newNodePool,
    none: "None yet. Start here.",
  },
  {
    kind: "queue",
    title: "Queues",
    noun: "queue",
    stem: "team",
    make: newQueue,
    none: "Only the default queue.",
  },
  { kind: "vcjob", title: "Jobs", noun: "job", stem: "train", make: newJob, none: "None yet." },
  {
    kind: "priorityclass",
    title: "Priority classes",
    noun: "priority class",
    stem: "high",
    make: newPriorityClass,
    none: "None: all jobs rank alike.",
  },
] as const;

export type Section = (typeof SECTIONS)[number];

export function documentsOf(contents: Contents | undefined, kind: string): SourceDocument[] {
  return contents?.documents.filter((document) => document.kind === kind) ?? [];
}

export function namesOf(contents: Contents | undefined, kind: string): string[] {
  return [...new Set(documentsOf(contents, kind).map(({ name }) => name))];
}

/** What no form edits: other workloads, HyperNodes, quotas. */
export function otherDocuments(contents: Contents | undefined): SourceDocument[] {
  const formed = ["configmap", ...SECTIONS.map(({ kind }) => kind)];
  return contents?.documents.filter(({ kind }) => !formed.includes(kind)) ?? [];
}

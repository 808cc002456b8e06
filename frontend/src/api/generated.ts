// Written by scripts/generate-types from the engine's types. Do not edit.

export type Contract =
  | Answer
  | Change
  | ConfiguredPlugin
  | Data
  | Evicted
  | Eviction
  | Evidence
  | Finding
  | Findings
  | Reason
  | Section
  | Sharing
  | SharingRound
  | Why;

export interface Answer {
  evidence: Section[];
  group: string | null;
  object: string;
  reason: Reason | null;
  since: number | null;
  state: string;
  text: string;
  volcano: string | null;
  waiting: boolean;
}
export interface Section {
  items: Evidence[];
  title: string;
  topic: "dump" | "eviction" | "gate" | "patience" | "pods" | "preemption" | "share";
  minItems?: 0;
}
export interface Evidence {
  details: Evidence[];
  objects: string[];
  text: string;
}
export interface Reason {
  by: string;
  causes: Reason[];
  code: string;
  facts: {
    [k: string]: unknown;
  };
  text?: string;
}
export interface Change {
  at: number;
  data?: Data;
  kind: string;
  name: string;
  reason?: Reason;
  seq: number;
  state: string;
}
/**
 * What is known of an object of any kind, for those who read changes.
 */
export interface Data {
  actions?: string[];
  allocatable?: {
    [k: string]: number;
  };
  capability?: {
    [k: string]: number;
  };
  configmap?: string | null;
  count?: number;
  created?: number;
  deleted?: number;
  deserved?: {
    [k: string]: number;
  };
  detailed?: boolean;
  exitCode?: number;
  first?: number;
  firstState?: string;
  group?: string | null;
  guarantee?: {
    [k: string]: number;
  };
  labels?: {
    [k: string]: string;
  };
  last?: number;
  lastState?: string;
  manifest?: string;
  message?: string | null;
  minMember?: number;
  minResources?: {
    [k: string]: number;
  };
  node?: string;
  nodes?: string[];
  nominated?: string | null;
  owner?: string;
  parent?: string;
  phase?: string;
  pipelined?: string | null;
  priority?: number;
  queue?: string;
  reason?: string;
  request?: {
    [k: string]: number;
  };
  sharing?: Sharing;
  source?: string;
  status?: {
    [k: string]: unknown;
  } | null;
  task?: string;
  tier?: number;
  tiers?: ConfiguredPlugin[][];
  weight?: number;
  withinCycle?: boolean;
}
/**
 * How a queue's deserved share came about.
 */
export interface Sharing {
  by: string;
  guarantee: {
    [k: string]: number;
  };
  limit: {
    [k: string]: number;
  };
  request?: {
    [k: string]: number;
  };
  rounds?: SharingRound[];
  stated?: {
    [k: string]: number;
  };
  total: {
    [k: string]: number;
  };
  totalWeight?: number;
  weight?: number;
}
export interface SharingRound {
  deserved: {
    [k: string]: number;
  };
  remaining: {
    [k: string]: number;
  };
  totalWeight: number;
}
export interface ConfiguredPlugin {
  arguments: {
    [k: string]: unknown;
  };
  flags: {
    [k: string]: boolean;
  };
  name: string;
}
/**
 * shuffle evicts for nobody: it gives only the victim's own facts, and a plugin's reason as the cause.
 */
export interface Evicted {
  allowedBy?: string[];
  before?: string;
  candidates?: number;
  for?: string;
  forPod?: string;
  forPriority?: number;
  forQueue?: string;
  node: string;
  order?: string;
  priority: number;
  queue: string;
}
export interface Eviction {
  at: number;
  for: string | null;
  group: string | null;
  node: string | null;
  pod: string;
}
export interface Finding {
  at: number | null;
  details: string[];
  fixable: boolean;
  kind: "disagrees" | "evicted" | "looped" | "never-started" | "not-scheduling" | "not-simulated" | "refused" | "stuck";
  object: string | null;
  severity: "error" | "note" | "warning";
  text: string;
  title: string;
}
/**
 * The most important first.
 */
export interface Findings {
  findings: Finding[];
}
export interface Why {
  answers: Answer[];
  at: number;
}

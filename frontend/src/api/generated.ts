// Written by scripts/generate-types from the engine's types. Do not edit.

export type Contract =
  | Answer
  | Cause
  | Change
  | ConfiguredPlugin
  | Cost
  | Data
  | Diagnosis
  | Evicted
  | Eviction
  | Evidence
  | Finding
  | Findings
  | JobFigures
  | KnownMessage
  | Lead
  | ManualEdit
  | MessageAnswer
  | PastWait
  | PossibleCause
  | ReachData
  | Reading
  | Reason
  | ScaleUp
  | Section
  | Sharing
  | SharingRound
  | SourceFile
  | Upgrade
  | UpgradeDetail
  | UpgradeEdit
  | UpgradeFinding
  | UpgradeSwitch
  | Why;

export interface Answer {
  evidence: Section[];
  group: string | null;
  lead: Lead[];
  longestWait: PastWait | null;
  object: string;
  reason: Reason | null;
  since: number | null;
  state: string;
  text: string;
  traps: Diagnosis[];
  undetermined: Cause[];
  volcano: string | null;
  waiting: boolean;
}
export interface Section {
  items: Evidence[];
  title: string;
  topic: "autoscaler" | "dump" | "eviction" | "gate" | "patience" | "pods" | "preemption" | "share" | "wait";
  minItems?: 0;
}
export interface Evidence {
  details: Evidence[];
  objects: string[];
  text: string;
}
export interface Lead {
  link: string | null;
  objects: string[];
  text: string;
  title: string;
  topic: "advice" | "eviction" | "obstacles" | "trap" | "wait";
}
export interface PastWait {
  at: number;
  began: number;
  ended: number;
  reason: Reason | null;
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
export interface Diagnosis {
  name: string;
  objects: string[];
  remedy: string;
  text: string;
  thread: string;
  title: string;
}
export interface Cause {
  code: string;
  text: string;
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
  bootTakes?: number | null;
  booting?: number;
  capability?: {
    [k: string]: number;
  };
  code?: string;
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
  freedByInput?: boolean;
  greatest?: number;
  group?: string | null;
  guarantee?: {
    [k: string]: number;
  };
  labels?: {
    [k: string]: string;
  };
  last?: number;
  lastState?: string;
  least?: number;
  manifest?: string;
  message?: string | null;
  minMember?: number;
  minResources?: {
    [k: string]: number;
  };
  node?: string;
  nodeSelector?: string[];
  nodes?: string[];
  nominated?: string | null;
  owner?: string | null;
  parent?: string;
  period?: number;
  phase?: string;
  pipelined?: string | null;
  priority?: number;
  queue?: string;
  reach?: ReachData;
  ready?: boolean;
  reason?: string;
  request?: {
    [k: string]: number;
  };
  restarts?: number;
  scaleUps?: ScaleUp[];
  schedulerNames?: string[];
  sharing?: Sharing;
  size?: number;
  source?: string;
  start?: string;
  started?: number;
  status?: {
    [k: string]: unknown;
  } | null;
  task?: string;
  text?: string;
  tier?: number;
  tiers?: ConfiguredPlugin[][];
  weight?: number;
  withinCycle?: boolean;
}
/**
 * The fields of a `Reach` that are set.
 */
export interface ReachData {
  above_nodes?: number;
  jobs?: string;
  nodes?: string[];
  objects?: string[];
  pods?: string;
  resources?: string[];
}
export interface ScaleUp {
  at: number;
  nodes: number;
  pool: string;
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
 * `waiting` is in milliseconds, summed over the jobs.
 */
export interface Cost {
  evictions: number;
  goesOn: boolean;
  gpuHoursIdle: number;
  gpuHoursLost: number;
  podHoursLost: number;
  text: string;
  waiting: number;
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
  neverAsked?: string[];
  node: string;
  order?: string;
  overruled?: string[];
  priority: number;
  queue?: string;
  tier?: number;
  turnedOff?: string[];
}
export interface Eviction {
  at: number;
  for: string | null;
  group: string | null;
  node: string | null;
  pod: string;
}
export interface Finding {
  assume?: string[];
  at: number | null;
  cost?: Cost;
  details: string[];
  fixable: boolean;
  id?: string;
  kind:
    | "disagrees"
    | "evict-each-other"
    | "evicted"
    | "evicted-below-share"
    | "evictions-in-vain"
    | "failed"
    | "idle-gpus"
    | "interrupted"
    | "kept-below-share"
    | "looped"
    | "names-nothing"
    | "never-started"
    | "no-effect"
    | "not-gang-scheduled"
    | "not-scheduling"
    | "not-simulated"
    | "passed-over"
    | "refused"
    | "starved"
    | "stuck"
    | "surplus-evictions"
    | "undetermined";
  moments?: number[];
  object: string | null;
  objects?: string[];
  severity: "error" | "note" | "warning";
  text: string;
  title: string;
}
/**
 * The most important first.
 */
export interface Findings {
  findings: Finding[];
  undetermined?: {
    [k: string]: Cause[];
  };
}
/**
 * A job at one moment.
 */
export interface JobFigures {
  allocated: {
    [k: string]: number;
  };
  created: number;
  ended: number | null;
  groups: string[];
  minimum: number | null;
  placed: number;
  queue: string | null;
  started: number | null;
  state: string;
  waitBegan: number | null;
  waitEnded: number | null;
  waits: boolean;
}
export interface KnownMessage {
  causes: PossibleCause[];
  meaning: string;
  words: string;
}
export interface PossibleCause {
  example: string;
  name: string;
  remedy: string;
  thread: string | null;
  title: string;
}
/**
 * A part of a fix for which no command would be safe.
 */
export interface ManualEdit {
  object: string;
  text: string;
  lines: string[];
}
export interface MessageAnswer {
  reading: Reading | null;
}
export interface Reading {
  cannotTell: boolean;
  collect: string[];
  messages: KnownMessage[];
  text: string;
  unknown: string[];
}
export interface SourceFile {
  name: string;
  text: string;
}
/**
 * `current` is null where the input does not show it. What is `unchecked` rules out the verdict `clear`.
 */
export interface Upgrade {
  current: string | null;
  to: string;
  verdict: "cannot-tell" | "clear" | "findings";
  headline: string;
  summary: string[];
  findings: UpgradeFinding[];
  luck: UpgradeDetail[];
  switches: UpgradeSwitch[];
  unchecked: string[];
  assumed: string[];
}
/**
 * `switches` are those that were seen to cause it.
 */
export interface UpgradeFinding {
  kind: "capacity" | "default-configuration" | "fate" | "ignored" | "read-differently" | "refused" | "rejected";
  title: string;
  details: UpgradeDetail[];
  switches: string[];
  edits: UpgradeEdit[];
  advice: string | null;
}
/**
 * Something that is true of each of these objects, or of the scheduler's configuration.
 */
export interface UpgradeDetail {
  objects: string[];
  text: string;
}
/**
 * `summary` is what its replay on the new release showed.
 */
export interface UpgradeEdit {
  number: number;
  title: string;
  summary: string;
  fields: UpgradeDetail[];
  diff: string;
  files: SourceFile[];
  kubectl: string | null;
  byHand: ManualEdit[];
  destroys: string[];
  note: string | null;
}
/**
 * A change on the way. `seen` is whether it causes a finding, and `example` is a scenario that shows it.
 */
export interface UpgradeSwitch {
  name: string;
  on: boolean;
  topic: string;
  summary: string;
  advice: string;
  reference: string;
  seen: boolean;
  example: string | null;
}
export interface Why {
  answers: Answer[];
  at: number;
}

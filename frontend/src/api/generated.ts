// Written by scripts/generate-types from the engine's types. Do not edit.

export type Contract =
  | Accuracy
  | Answer
  | Cause
  | Change
  | CommonCause
  | ConfiguredPlugin
  | Cost
  | Data
  | Diagnosis
  | DifferenceCause
  | DifferingJob
  | Evicted
  | Eviction
  | Evidence
  | Finding
  | Findings
  | Goal
  | HarmedJob
  | JobFigures
  | Knobs
  | KnownMessage
  | Lead
  | ManualEdit
  | MessageAnswer
  | OfferedPool
  | OfferedQueue
  | PastWait
  | Payers
  | Plan
  | PlanAnswer
  | PlanConfiguration
  | PlanGoal
  | PlanKnob
  | PlanPoint
  | PlanRequest
  | Point
  | PoolKnob
  | PossibleCause
  | QueueAccuracy
  | QueueChange
  | QueueKnob
  | ReachData
  | Reading
  | Reason
  | ScaleUp
  | Section
  | SeedRange
  | Sharing
  | SharingRound
  | SourceFile
  | Spread
  | Upgrade
  | UpgradeDetail
  | UpgradeEdit
  | UpgradeFinding
  | UpgradeSwitch
  | WaitPair
  | WaitPeriod
  | WaitQuantile
  | Why;

export interface Accuracy {
  causes: CommonCause[];
  jobs: DifferingJob[];
  notes: string[];
  overall: QueueAccuracy | null;
  queues: QueueAccuracy[];
  release: string;
  seeds: number[];
  summary: string;
  title: string;
  undetermined: {
    [k: string]: Cause[];
  };
  until: number;
}
export interface CommonCause {
  code:
    | "assumed-run-time"
    | "chance"
    | "edited"
    | "evicted"
    | "in-gap"
    | "node-gone"
    | "other-jobs"
    | "refused"
    | "unexplained";
  jobs: number;
  share: number;
  text: string;
}
export interface DifferingJob {
  cause: DifferenceCause;
  created: number;
  object: string;
  queue: string | null;
  wait: WaitPair;
}
export interface DifferenceCause {
  code:
    | "assumed-run-time"
    | "chance"
    | "edited"
    | "evicted"
    | "in-gap"
    | "node-gone"
    | "other-jobs"
    | "refused"
    | "unexplained";
  text: string;
}
export interface WaitPair {
  real: number;
  simulated: SeedRange;
}
/**
 * Over the seeds.
 */
export interface SeedRange {
  least: number;
  mean: number;
  most: number;
}
export interface QueueAccuracy {
  error: number | null;
  jobs: number;
  mean: WaitPair;
  neverStarted: WaitPair;
  overTime: WaitPeriod[];
  p50: WaitPair;
  p95: WaitPair;
  quantiles: WaitQuantile[];
  queue: string | null;
}
/**
 * The mean wait of the jobs submitted in it.
 */
export interface WaitPeriod {
  began: number;
  ended: number;
  jobs: number;
  real: number;
  simulated: SeedRange;
}
export interface WaitQuantile {
  real: number;
  share: number;
  simulated: SeedRange;
}
export interface Cause {
  code: string;
  text: string;
}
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
  lastMessage?: string;
  lastMessageAt?: number;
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
 * At most `limit`: milliseconds of waiting, jobs that starve, or hours of work lost.
 *
 * `queue` and `percentile` are a wait's. Without a queue, each queue must meet it.
 */
export interface Goal {
  kind: "gpu-hours-lost" | "pod-hours-lost" | "starved" | "wait";
  limit?: number;
  queue?: string | null;
  percentile?: number;
}
export interface HarmedJob {
  job: string;
  queue: string | null;
  kind: string;
  text: string;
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
/**
 * What a plan could vary. `fields` are those of a queue that the configured plugins read.
 */
export interface Knobs {
  allocatable: {
    [k: string]: number;
  };
  fields: ("capability" | "deserved" | "guarantee" | "weight")[];
  hasRealWaits: boolean;
  pools: OfferedPool[];
  queues: OfferedQueue[];
}
export interface OfferedPool {
  pool: string;
  size: number;
}
/**
 * As the input leaves it.
 */
export interface OfferedQueue {
  capability: {
    [k: string]: number;
  };
  deserved: {
    [k: string]: number;
  };
  guarantee: {
    [k: string]: number;
  };
  name: string;
  weight: number;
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
/**
 * `jobs` are the worst of the `harmed`, and `lines` say it all in a few sentences.
 */
export interface Payers {
  queues: QueueChange[];
  harmed: number;
  jobs: HarmedJob[];
  lines: string[];
}
/**
 * As the cluster is, and with the change. `harmed` counts its jobs that are worse off with every seed.
 */
export interface QueueChange {
  queue: string;
  worse: boolean;
  harmed: number;
  waitBefore: Spread;
  waitAfter: Spread;
  text: string;
}
/**
 * The least and the most over the seeds; null is endless. With `atLeast`, some are only lower bounds.
 */
export interface Spread {
  low: number | null;
  high: number | null;
  atLeast: boolean;
  text: string;
}
/**
 * `verdict` is the worst of the answers', and null while the search goes on.
 *
 * `error` says how far the replay is from what really happened, or that there is nothing to check it against.
 */
export interface Plan {
  verdict: ("cannot-tell" | "met" | "missed") | null;
  goals: PlanGoal[];
  knobs: PlanKnob[];
  priced: boolean;
  seeds: number[];
  answers: PlanAnswer[];
  error: string[];
  accuracy: Accuracy | null;
  notes: string[];
  trials: number;
}
export interface PlanGoal {
  goal: Goal;
  label: string;
}
export interface PlanKnob {
  kind: "configuration" | "pool" | "queue";
  label: string;
  current: string;
}
/**
 * For one growth. `verdict` is null while the search goes on.
 *
 * `point` is the cheapest that met the goals with every seed. `untried` counts the cheaper ones that were not run,
 * and `remarks` name them. `points` are all that were run, cheapest first. Without a point, `binds` says why.
 * `insideError` is whether a goal is met, or missed, by less than the replay's error.
 */
export interface PlanAnswer {
  growth: number;
  verdict: ("cannot-tell" | "met" | "missed") | null;
  headline: string;
  point: Point | null;
  remarks: string[];
  untried: number;
  points: PlanPoint[];
  payers: Payers | null;
  binds: string[];
  insideError: boolean;
  yaml: string;
}
/**
 * A value for each knob, in the order of the plan's `knobs`.
 */
export interface Point {
  values: string[];
  growth?: number;
}
/**
 * `verdict` is over the `seeds` that were tried, of which `met` met every goal. `worstSeed` fared worst.
 *
 * `cost` is the price of the nodes added, less that of those removed; without prices, their number.
 * `measures` has one for each goal. `onCurve` marks those that differ from the answer in one knob, the first.
 * One `isRuledOut` if admission refuses it, if it leaves a job waiting for good, or if it removes nodes and then does
 * not keep up with a history's arrivals. `why` says how.
 */
export interface PlanPoint {
  point: Point;
  label: string;
  cost: number;
  verdict: "cannot-tell" | "met" | "missed";
  seeds: number[];
  met: number;
  worstSeed: number;
  measures: Spread[];
  isCurrent: boolean;
  isRuledOut: boolean;
  onCurve: boolean;
  why: string;
}
/**
 * `text` is a volcano-scheduler.conf, or its ConfigMap.
 */
export interface PlanConfiguration {
  name: string;
  text: string;
}
/**
 * What the cluster has now is always among a knob's values.
 *
 * There is an answer for each `growth`: so many percent more jobs, in the queues that are `growing`, or in all.
 * `trials` is about how many runs each answer may take; by default, fewer for a larger scenario. The search names
 * `atOnce` of them at a time.
 */
export interface PlanRequest {
  /**
   * @maxItems 20
   */
  goals: Goal[];
  /**
   * @maxItems 8
   */
  pools?: PoolKnob[];
  /**
   * @maxItems 16
   */
  queues?: QueueKnob[];
  /**
   * @maxItems 20
   */
  configurations?: PlanConfiguration[];
  /**
   * @maxItems 20
   */
  growth?: number[];
  /**
   * @maxItems 100
   */
  growing?: string[];
  seeds?: number;
  trials?: number | null;
  atOnce?: number;
}
/**
 * `pool` is a label selector, or the name of a Node with `playground/count`. `price` is one node's.
 *
 * Without `least`, it does not shrink. Without `most`, it may grow to three times its size, and by 16 nodes at least.
 */
export interface PoolKnob {
  pool: string;
  least?: number | null;
  most?: number | null;
  step?: number;
  price?: number | null;
}
/**
 * `values` are weights, or quantities of `resource`.
 */
export interface QueueKnob {
  queue: string;
  field: "capability" | "deserved" | "guarantee" | "weight";
  /**
   * @minItems 1
   * @maxItems 2000
   */
  values: string[];
  resource?: string | null;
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

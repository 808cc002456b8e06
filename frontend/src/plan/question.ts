// The form's fields as they are typed, and the request that they stand for.
import type { Goal, Knobs, OfferedPool, PlanConfiguration, PlanRequest, QueueKnob } from "../api/generated";
import { byImportance } from "../format/resources";
import { formatTime, parseTime } from "../format/time";

const MOST_VALUES = 2000;
const RANGE = /^(\d{1,9})([A-Za-z]*)\.\.(\d{1,9})\2(?:\/([1-9]\d{0,8})\2)?$/;

export interface GoalFields {
  kind: Goal["kind"];
  queue: string;
  percentile: string;
  limit: string;
}

export type PoolFields = Record<"pool" | "least" | "most" | "step" | "price", string>;

export interface QueueFields {
  queue: string;
  field: QueueKnob["field"];
  resource: string;
  values: string;
}

export interface Question {
  goals: GoalFields[];
  pools: PoolFields[];
  queues: QueueFields[];
  configurations: PlanConfiguration[];
  growth: string;
  growing: string[];
  seeds: string;
  trials: string;
}

export function newGoal(kind: Goal["kind"]): GoalFields {
  return { kind, queue: "", percentile: "95", limit: kind === "wait" ? "30m" : "0" };
}

export function newPool({ pool, size }: OfferedPool, price = ""): PoolFields {
  return { pool, least: String(size), most: String(size + Math.max(2 * size, 16)), step: "1", price };
}

export function newQueueKnob({ queues, fields, allocatable }: Knobs): QueueFields {
  const queue = queues.find(({ name }) => name !== "default" && name !== "root") ?? queues[0];
  const resource = byImportance(Object.keys(allocatable))[0] ?? "";
  const field = fields[0] ?? "weight";
  return { queue: queue?.name ?? "", field, resource, values: field === "weight" ? "1..8" : "" };
}

export function firstQuestion({ pools }: Knobs): Question {
  const nothing = { queues: [], configurations: [], growth: "", growing: [], seeds: "3", trials: "" };
  return { goals: [newGoal("wait")], pools: pools.slice(0, 1).map((pool) => newPool(pool)), ...nothing };
}

export function questionOf(request: PlanRequest): Question {
  const text = (value?: number | null) => String(value ?? "");
  return {
    goals: request.goals.map(({ kind, queue, percentile, limit = 0 }) => ({
      kind,
      queue: queue ?? "",
      percentile: text(percentile),
      limit: kind === "wait" ? formatTime(limit) : text(limit),
    })),
    pools: (request.pools ?? []).map(({ pool, least, most, step, price }) => ({
      pool,
      least: text(least),
      most: text(most),
      step: text(step),
      price: text(price),
    })),
    queues: (request.queues ?? []).map((one) => ({
      ...one,
      resource: one.resource ?? "",
      values: one.values.join(", "),
    })),
    configurations: request.configurations ?? [],
    growth: (request.growth ?? []).map((percent) => `${percent}%`).join(", "),
    growing: request.growing ?? [],
    seeds: text(request.seeds),
    trials: "",
  };
}

/** Throws an Error that says what to mend. The server checks the rest. */
export function requestOf(question: Question): PlanRequest {
  const growth = parts(question.growth).map(percent);
  return {
    goals: question.goals.map(goalOf),
    pools: question.pools.map(({ pool, least, most, step, price }) => ({
      pool,
      least: given(least),
      most: given(most),
      step: given(step),
      price: given(price),
    })),
    queues: question.queues.map(({ queue, field, resource, values }) => ({
      queue,
      field,
      resource: field === "weight" ? null : resource,
      values: parts(values).flatMap(expanded),
    })),
    configurations: question.configurations,
    growth,
    growing: growth.length ? question.growing : [],
    seeds: given(question.seeds),
    trials: given(question.trials),
  };
}

function goalOf({ kind, queue, percentile, limit }: GoalFields): Goal {
  if (kind !== "wait") return { kind, limit: given(limit) };
  const wait = parseTime(limit.replace(/\s/g, ""));
  if (wait === null) throw new Error(`“${limit}” is not a time. Write it like 90s, 30m or 1h30m.`);
  return { kind, queue: queue || null, percentile: given(percentile), limit: wait };
}

/** Of a number field, which the browser has checked. */
function given(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

function parts(text: string): string[] {
  return text.split(",").flatMap((part) => part.trim() || []);
}

/** A bare 1.5 could be a factor. */
function percent(text: string): number {
  if (!/^(0|\d+(\.\d+)? ?%)$/.test(text)) throw new Error(`“${text}” is not a percentage. Write growth like 0%, 25%.`);
  return parseFloat(text);
}

function expanded(text: string): string[] {
  if (!text.includes("..")) return [text];
  const [, first, unit, last, step = "1"] = RANGE.exec(text) ?? [];
  const length = Math.floor((Number(last) - Number(first)) / Number(step)) + 1;
  if (!(length > 0 && length <= MOST_VALUES))
    throw new Error(
      `“${text}” is not a range of up to 2,000 values. Write it like 1..5, 16..64/8 or 64Gi..512Gi/64Gi.`,
    );
  return Array.from({ length }, (_, index) => `${Number(first) + index * Number(step)}${unit}`);
}

import type { PlanKnob, PlanPoint } from "../api/generated";
import { formatNumber } from "../format/resources";
import type { Axis } from "./Plot";

const SUFFIXES = ["", "k", "M", "G", "T", "P", "E"];
const LONGEST_TICK = 12;
const HEADROOM = 4; // times the goal: a far longer wait would flatten the part that matters

export interface Placed extends PlanPoint {
  at: number;
}

/** A Kubernetes quantity, to put values in order. An unset capability has no bound. */
function amountOf(value: string, { label }: PlanKnob): number {
  if (!value) return label.includes("'s capability") ? Infinity : -1;
  const [, digits, suffix = "", binary] = /^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(value)!;
  const power = suffix === "m" ? -1 : SUFFIXES.indexOf(suffix.replace("K", "k"));
  return Number(digits) * (binary ? 1024 : 1000) ** power;
}

function shortened(name: string): string {
  return name.length > LONGEST_TICK ? `${name.slice(0, LONGEST_TICK - 1)}…` : name;
}

/** The points of the curve, along the plan's first knob. A pool's sizes are to scale; other values are evenly apart. */
export function along(knob: PlanKnob, points: PlanPoint[]): { placed: Placed[]; x: Axis } {
  const valueOf = ({ point }: PlanPoint) => point.values[0]!;
  const line = points.filter(({ onCurve }) => onCurve);
  if (knob.kind !== "configuration") line.sort((a, b) => amountOf(valueOf(a), knob) - amountOf(valueOf(b), knob));
  const isToScale = knob.kind === "pool";
  const placed = line.map((one, index) => ({ ...one, at: isToScale ? Number(valueOf(one)) : index }));
  const name = (index: number) => (line[index] ? shortened(valueOf(line[index]) || "unset") : "");
  const values = [...placed.map(({ at }) => at), ...(isToScale ? [Number(knob.current)] : [])];
  return { placed, x: { values, unit: "count", format: isToScale ? formatNumber : name } };
}

/** What the axis of one goal must take in: the goal, the cluster as it is, and all that is near either. */
export function heights(points: PlanPoint[], goal: number, limit: number): number[] {
  const highs = points.flatMap(({ measures }) => measures[goal]!.high ?? []);
  const now = points.find(({ isCurrent }) => isCurrent)?.measures[goal]!.high ?? 0;
  const ceiling = Math.max(HEADROOM * limit, 1.5 * now, 1.5 * Math.min(...highs)) || Infinity;
  return [0, limit, ...highs.filter((high) => high <= ceiling)];
}

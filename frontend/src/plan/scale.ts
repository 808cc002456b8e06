import { HOUR, MINUTE, SECOND } from "../format/time";

const DAY = 24 * HOUR;
const TIME_STEPS = [
  ...[0.5, 1, 2, 5, 10, 15, 30].map((n) => n * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((n) => n * MINUTE),
  ...[1, 2, 3, 6, 12].map((n) => n * HOUR),
];

export type Unit = "time" | "count" | "amount";

/** The least of 1, 2, 5, 10, 20… times a power of ten that is no smaller. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((n) => n * power).find((step) => step >= least)!;
}

/** About `count` round values that take in both ends. */
export function ticksOver(least: number, most: number, count: number, unit: Unit): number[] {
  const rough = (most - least || (unit === "time" ? SECOND : 1)) / Math.max(count, 1);
  const step =
    unit === "time"
      ? (TIME_STEPS.find((one) => one >= rough) ?? DAY * roundStep(Math.max(rough / DAY, 1)))
      : roundStep(unit === "count" ? Math.max(rough, 1) : rough);
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

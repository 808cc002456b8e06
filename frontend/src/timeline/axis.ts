import { HOUR, MINUTE, SECOND } from "../format/time";
import { indexAt } from "../run/track";
import type { Span } from "../view/store";

/** With more instants than this, time is even: the eye then wants the shape, not each change. */
const MOST_UNEVEN_MOMENTS = 120;
/** A run no longer than this shows its seconds well enough. */
const SHORT_RUN = 70 * SECOND;
/** A stretch is quiet if it is this many times as long as all the shorter ones together. */
const QUIET = 3;
/** Beyond the last moment, so that the final states can be read. */
const TAIL = 0.12;

interface Knot {
  at: number;
  unit: number;
}

/** Lays simulated time along a line, shortening the stretches in which nothing happens. */
export class Axis {
  readonly quiet: Span[] = [];
  readonly knots: Knot[] = [{ at: 0, unit: 0 }];
  readonly whole: Span;
  private readonly inverse: Knot[];

  constructor(moments: readonly number[], end: number, shorten: boolean) {
    const crowded = moments.length > MOST_UNEVEN_MOMENTS;
    const times = [...new Set([0, ...(crowded ? [] : moments), end])].sort((a, b) => a - b);
    const gaps = times.slice(1).map((at, index) => at - times[index]!);
    const longest = shorten ? longestGap(gaps) : Infinity;
    if (longest < Infinity) {
      gaps.forEach((gap, index) => {
        const { at, unit } = this.knots[index]!;
        this.knots.push({ at: at + gap, unit: unit + Math.min(gap, longest) });
        if (gap > longest) this.quiet.push({ from: at, to: at + gap });
      });
    }
    this.inverse = this.knots.map(({ at, unit }) => ({ at: unit, unit: at }));
    const length = this.unitAt(times.at(-1)!);
    this.whole = { from: 0, to: this.timeAt(Math.max(length * (1 + (crowded ? TAIL / 6 : TAIL)), 5 * SECOND)) };
  }

  unitAt(at: number): number {
    return interpolate(this.knots, at);
  }

  timeAt(unit: number): number {
    return interpolate(this.inverse, unit);
  }
}

/** The length at which quiet stretches are drawn: together they get about as much room as the rest. */
function longestGap(gaps: number[]): number {
  if (gaps.reduce((total, gap) => total + gap, 0) <= SHORT_RUN) return Infinity;
  const sorted = gaps.toSorted((a, b) => a - b);
  let busy = 0;
  for (const [index, gap] of sorted.entries()) {
    if (gap >= QUIET * Math.max(busy, 5 * SECOND) && busy > 0)
      return Math.max(4 * SECOND, busy / (gaps.length - index), sorted[index - 1]!);
    busy += gap;
  }
  return Infinity;
}

function interpolate(knots: Knot[], at: number): number {
  const index = Math.max(0, indexAt(knots, at));
  const [from, to] = [knots[index]!, knots[index + 1]];
  return from.unit + (at - from.at) * (to ? (to.unit - from.unit) / (to.at - from.at) : 1);
}

const TICK_STEPS = [
  ...[10, 20, 50, 100, 200, 500],
  ...[1, 2, 5, 10, 15, 30].flatMap((step) => [step * SECOND, step * MINUTE]),
  ...[1, 2, 3, 6, 12, 24].map((step) => step * HOUR),
].sort((a, b) => a - b);
const TICK_ROOM = 64;
const NARROWEST = 200;

/** Converts between time and pixels for the span in view. */
export class Scale {
  readonly span: Span;
  private readonly start: number;
  private readonly length: number;

  constructor(
    readonly axis: Axis,
    span: Span | null,
    readonly width: number,
  ) {
    this.span = span && span.from < axis.whole.to ? span : axis.whole;
    this.start = axis.unitAt(this.span.from);
    this.length = axis.unitAt(this.span.to) - this.start;
  }

  x(at: number): number {
    return ((this.axis.unitAt(at) - this.start) / this.length) * this.width;
  }

  time(x: number): number {
    return this.axis.timeAt(this.start + (x / this.width) * this.length);
  }

  /** The span `factor` times as long, with the time at `x` staying where it is. Null is the whole run. */
  zoomed(factor: number, x: number): Span | null {
    const length = Math.max(NARROWEST, this.length * factor);
    return this.spanOf(this.start + (x / this.width) * (this.length - length), length);
  }

  panned(pixels: number): Span | null {
    return this.spanOf(this.start + (pixels / this.width) * this.length, this.length);
  }

  /** Round times; where time is uneven, the moments at which something changes. */
  ticks(): number[] {
    const { from, to } = this.span;
    const ticks: number[] = [];
    const candidates = this.axis.knots.map((knot) => knot.at).filter((at) => at >= from && at <= to);
    if (!this.axis.quiet.length || candidates.length < 2) {
      // The scheduler acts on whole seconds, so finer ticks are for a close look only.
      const least = Math.max(((to - from) / this.width) * TICK_ROOM, to - from > 3 * SECOND ? SECOND : 0);
      const step = TICK_STEPS.find((size) => size >= least) ?? Math.ceil(least / (24 * HOUR)) * 24 * HOUR;
      for (let at = Math.ceil(from / step) * step; at <= to; at += step) ticks.push(at);
      return ticks;
    }
    for (const at of candidates)
      if (!ticks.length || this.x(at) - this.x(ticks.at(-1)!) >= TICK_ROOM * 0.8) ticks.push(at);
    return ticks;
  }

  private spanOf(start: number, length: number): Span | null {
    const room = this.axis.unitAt(this.axis.whole.to) - length;
    if (room <= 1) return null;
    const from = Math.min(Math.max(0, start), room);
    return { from: this.axis.timeAt(from), to: this.axis.timeAt(from + length) };
  }
}

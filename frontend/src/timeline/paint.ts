import { formatTime } from "../format/time";
import type { RunModel } from "../run/model";
import { valueAt, type Step } from "../run/series";
import { indexAt } from "../run/track";
import type { Palette } from "../ui/palette";
import { lookOf } from "../ui/states";
import type { Scale } from "./axis";
import type { Gauge, Gauges } from "./gauges";
import { ROW_HEIGHT, type Row } from "./rows";
import { layOut, stretchesOf, type Slice } from "./slices";

export const RULER_HEIGHT = 26;
export const SWATCH_WIDTH = 18;

type Context = CanvasRenderingContext2D;

export interface Scene {
  model: RunModel;
  gauges: Gauges;
  rows: readonly Row[];
  scale: Scale;
  palette: Palette;
  /** How far the rows are scrolled, and how much of them shows. */
  top: number;
  height: number;
  /** Infinity for a run that has settled. */
  knownUntil: number;
}

export function rowsInView({ rows, top, height }: Pick<Scene, "rows" | "top" | "height">): [Row, number][] {
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT));
  return rows.slice(first, Math.ceil((top + height) / ROW_HEIGHT)).map((row, offset) => [row, first + offset]);
}

export function paintRuler(context: Context, scale: Scale, palette: Palette): void {
  for (const at of scale.ticks()) {
    const x = Math.round(scale.x(at));
    const label = formatTime(at);
    context.fillStyle = palette.color("--border-strong");
    context.fillRect(x, RULER_HEIGHT - 8, 1, 8);
    context.fillStyle = palette.color("--muted");
    if (x + 4 + context.measureText(label).width < scale.width) context.fillText(label, x + 4, RULER_HEIGHT - 11);
  }
  context.strokeStyle = palette.color("--muted");
  for (const { from, to } of scale.axis.quiet) {
    // The draughtsman's mark for a length left out.
    const middle = (scale.x(from) + scale.x(to)) / 2;
    context.stroke(new Path2D(`M${middle - 10} ${RULER_HEIGHT - 3.5}h4l2 -3l4 6l2 -3h4`));
  }
}

export function paintRows(context: Context, scene: Scene): void {
  const { scale, palette, height, top } = scene;
  context.fillStyle = palette.color("--border", 0.6);
  for (const at of scale.ticks()) context.fillRect(Math.round(scale.x(at)), 0, 1, height);

  for (const [row, index] of rowsInView(scene)) {
    const y = index * ROW_HEIGHT - top;
    const gauge = scene.gauges.of(row);
    if (gauge) paintGauge(context, scene, gauge, y);
    for (const slice of layOut(stretchesOf(row), scale)) paintSlice(context, palette, slice, y, row);
  }
  paintEvictions(context, scene);

  // What lies past the end of a run that was stopped is not known, only carried on.
  context.globalAlpha = 0.55;
  context.fillStyle = palette.color("--surface");
  context.fillRect(Math.max(0, scale.x(scene.knownUntil)), 0, scale.width, height);
  context.globalAlpha = 1;
}

export function paintSwatch(context: Context, palette: Palette, state: string, x: number, y: number): void {
  const { color, pattern } = lookOf(state);
  context.beginPath();
  context.roundRect(x + 0.5, y + (pattern === "thin" ? 4.5 : 0.5), SWATCH_WIDTH - 1, pattern === "thin" ? 3 : 10, 2);
  context.fillStyle = palette.fill(state);
  context.strokeStyle = palette.color(color);
  context.fill();
  context.stroke();
}

function paintSlice(context: Context, palette: Palette, slice: Slice, y: number, row: Row): void {
  const { color, pattern } = lookOf(slice.state);
  const left = Math.round(slice.left);
  const width = Math.max(1, Math.round(slice.right) - left - 1);
  const middle = y + ROW_HEIGHT / 2;
  const height = pattern === "thin" ? 4 : row.kind === "gang" ? 20 : 16;

  context.beginPath();
  context.roundRect(left + 0.5, middle - height / 2 + 0.5, width - 1, height - 1, 2.5);
  context.fillStyle = palette.fill(slice.state);
  context.fill();
  context.strokeStyle = palette.color(color, row.kind === "gang" || width < 8 ? 1 : 0.6);
  context.stroke();

  const start = Math.max(left, 0) + 6;
  const room = left + width - start - 3;
  if (room < 16) return;
  const labels = [`${slice.state} ${slice.note}`.trim(), slice.state];
  const label = labels.find((text) => context.measureText(text).width <= room);
  if (!label) return;
  context.fillStyle = pattern === "thin" ? palette.color("--surface") : palette.ground(slice.state);
  context.fillRect(start - 3, middle - 6.5, context.measureText(label).width + 6, 13);
  context.fillStyle = palette.color(pattern === "thin" ? "--muted" : "--text");
  context.fillText(label, start, middle + 0.5);
}

/**
 * Makes the context's path the outline of a value over time, with at most one step to a pixel.
 * A Path2D in each frame would hold its memory until the collector came, which does not see how much that is.
 */
export function traceSteps(
  context: Context,
  series: readonly Step[],
  scale: Scale,
  y: (value: number) => number,
): void {
  context.beginPath();
  let level = y(valueAt(series, scale.span.from));

  context.moveTo(-2, y(0));
  context.lineTo(-2, level);
  for (let index = indexAt(series, scale.span.from) + 1; index < series.length; index++) {
    const { at } = series[index]!;
    if (at > scale.span.to) break;
    const x = Math.round(scale.x(at));
    context.lineTo(x, level);
    index = Math.max(index, indexAt(series, scale.time(x + 0.5)));
    level = y(series[index]!.value);
    context.lineTo(x, level);
  }

  context.lineTo(scale.width + 2, level);
  context.lineTo(scale.width + 2, y(0));
}

function paintGauge(context: Context, { scale, palette }: Scene, gauge: Gauge, y: number): void {
  const floor = y + ROW_HEIGHT - 5.5;
  traceSteps(context, gauge.held, scale, (value) => floor - Math.round((value / (gauge.full || 1)) * (ROW_HEIGHT - 9)));
  context.fillStyle = palette.color("--series-7", 0.25);
  context.fill();
  context.strokeStyle = palette.color("--series-7", 0.8);
  context.stroke();
  context.fillStyle = palette.color(lookOf("Pending").color);
  traceSteps(context, gauge.waiting, scale, (value) => floor + (value ? 4.5 : 1.5));
  context.fill();
}

/** An arrow from each evicted pod to the job that it made room for. */
function paintEvictions(context: Context, { model, rows, scale, palette, top, height }: Scene): void {
  if (!model.evictions.length) return;
  const indexes = new Map<string, number>();
  rows.forEach((row, index) => {
    // Where a gang has no row of its own, as by node, its first pod stands for it.
    const gang = model.gangOf(row.ref)?.name;
    if (gang && !indexes.has(gang)) indexes.set(gang, index);
    if (row.kind === "pod") indexes.set(row.ref, index);
  });
  const middle = (index: number) => (index + 0.5) * ROW_HEIGHT - top;
  const shows = (y: number) => y > 0 && y < height;
  const drawn = new Set<string>();

  context.fillStyle = palette.color("--text");
  for (const eviction of model.evictions) {
    const victim = indexes.get(`pod/${eviction.pod}`) ?? indexes.get(eviction.group ?? "");
    if (victim === undefined || eviction.at < scale.span.from || eviction.at > scale.span.to) continue;
    const served = eviction.for === null ? undefined : indexes.get(eviction.for);
    const [x, from, to] = [Math.round(scale.x(eviction.at)) - 0.5, middle(victim), middle(served ?? victim)];
    if ((!shows(from) && !shows(to)) || drawn.has(`${x} ${from} ${to}`)) continue;
    drawn.add(`${x} ${from} ${to}`);
    context.fill(new Path2D(`M${x - 3} ${from}a3 3 0 1 0 6 0a3 3 0 1 0 -6 0`));
    if (from === to) continue;
    const down = Math.sign(to - from);
    const tip = to - down * 6;
    context.fillRect(x - 0.5, from, 1, tip - down * 5 - from);
    context.fill(new Path2D(`M${x} ${tip}l-4 ${-down * 7}h8z`));
  }
}

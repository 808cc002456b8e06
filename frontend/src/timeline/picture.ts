import { pointAt } from "../run/track";
import { CANVAS_FONT, prepare } from "../ui/canvas";
import { download } from "../ui/download";
import { STATES } from "../ui/states";
import { Scale } from "./axis";
import { paintRows, paintRuler, paintSwatch, rowsInView, RULER_HEIGHT, SWATCH_WIDTH, type Scene } from "./paint";
import { ROW_HEIGHT, trackOf } from "./rows";
import { gangCount } from "./slices";

const WIDTH = 1200;
const LABELS = 260;
const HEAD = 44;
const FOOT = 40;
const MARGIN = 16;
const MOST_ROWS = 80;

/** Saves the span in view as a PNG that can stand alone on a slide. A long list starts where it is scrolled to. */
export function savePicture(onScreen: Scene, title: string, playhead: number): void {
  const top = onScreen.rows.length > MOST_ROWS ? onScreen.top - (onScreen.top % ROW_HEIGHT) : 0;
  const height = Math.min(MOST_ROWS * ROW_HEIGHT, onScreen.rows.length * ROW_HEIGHT - top);
  const scale = new Scale(onScreen.scale.axis, onScreen.scale.span, WIDTH - LABELS - MARGIN);
  const scene = { ...onScreen, scale, top, height };
  const { palette } = scene;
  const canvas = document.createElement("canvas");
  const context = prepare(canvas, WIDTH, HEAD + RULER_HEIGHT + height + FOOT, 2);

  context.fillStyle = palette.color("--surface");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = palette.color("--text");
  context.font = CANVAS_FONT.replace("11px", "600 15px");
  context.fillText(title, MARGIN, HEAD / 2, WIDTH - 2 * MARGIN);
  context.font = CANVAS_FONT;
  for (const [row, index] of rowsInView(scene)) {
    const point = pointAt(trackOf(row), playhead);
    const label = row.kind === "gang" && point ? `${row.label}  ${gangCount(row.gang, point, playhead)}` : row.label;
    const x = MARGIN + row.depth * 14;
    context.fillText(label, x, HEAD + RULER_HEIGHT + (index + 0.5) * ROW_HEIGHT - top, LABELS - x - 8);
  }

  let left = LABELS;
  const line = HEAD + RULER_HEIGHT + height + FOOT / 2;
  for (const state of STATES.filter((known) => scene.model.states.has(known))) {
    paintSwatch(context, palette, state, left, line - 6);
    context.fillStyle = palette.color("--muted");
    context.fillText(state, left + SWATCH_WIDTH + 5, line);
    left += Math.ceil(SWATCH_WIDTH + context.measureText(state).width + 20);
  }

  context.translate(LABELS, HEAD);
  context.clip(new Path2D(`M0 0h${scale.width}v${RULER_HEIGHT + height}H0z`));
  paintRuler(context, scale, palette);
  context.translate(0, RULER_HEIGHT);
  paintRows(context, scene);
  context.fillStyle = palette.color("--accent");
  context.fillRect(scale.x(playhead), -8, 1.5, height + 8);
  canvas.toBlob((picture) => picture && download("timeline.png", picture));
}

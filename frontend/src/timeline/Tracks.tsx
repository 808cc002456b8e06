import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { count } from "../format/names";
import { formatTime } from "../format/time";
import { valueAt } from "../run/series";
import { pointAt } from "../run/track";
import { useCanvas } from "../ui/canvas";
import { StateBadge } from "../ui/StateBadge";
import { inspect, useView } from "../view/store";
import { Scale } from "./axis";
import type { Course } from "./navigation";
import { paintRows, type Scene } from "./paint";
import { ROW_HEIGHT, type Row } from "./rows";
import { timeUnder } from "./Ruler";
import { layOut, stretchesOf, type Slice } from "./slices";

const DRAG_PIXELS = 4;

interface Hit {
  row: Row;
  slice?: Slice;
  at: number;
}

/** The row of the pods that have no PodGroup is no object, so one of them stands for it. */
function subjectAt({ row, at }: Hit): string | null {
  const pods = row.kind === "gang" && !row.ref ? [...row.gang.pods] : [];
  return row.ref || ((pods.find((pod) => pointAt(pod, at)) ?? pods[0])?.ref ?? null);
}

/** The canvas of the rows in view: click to ask why, drag to pan, Ctrl and the wheel to zoom. */
export function Tracks({ scene, course }: { scene: Scene; course: Course }) {
  const { scale } = scene;
  const canvas = useCanvas(scale.width, scene.height, (context) => paintRows(context, scene));

  useEffect(() => {
    const element = canvas.ref.current;
    function onWheel(event: WheelEvent) {
      const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
      if (!event.ctrlKey && !event.metaKey && !sideways) return;
      event.preventDefault();
      const now = new Scale(scale.axis, useView.getState().span, scale.width);
      const factor = Math.exp(Math.max(-40, Math.min(40, event.deltaY)) / 120);
      useView.setState({
        span: sideways ? now.panned(event.deltaX || event.deltaY) : now.zoomed(factor, event.offsetX),
      });
    }
    // React's own wheel listener is passive, and could not stop the page from zooming.
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, [canvas.ref, scale.axis, scale.width]);

  return (
    <Pointing scene={scene} course={course}>
      <canvas {...canvas} />
    </Pointing>
  );
}

/** Apart from the canvas, so that hovering does not repaint it. */
function Pointing({ scene, course, children }: { scene: Scene; course: Course; children: ReactNode }) {
  const drag = useRef<{ x: number; scale: Scale; moved: boolean }>(null);
  const [hover, setHover] = useState<Hit & { x: number; y: number }>();

  function hitOf({ nativeEvent: { offsetX: x, offsetY: y } }: PointerEvent): Hit | undefined {
    const row = scene.rows[Math.floor((y + scene.top) / ROW_HEIGHT)];
    if (!row) return undefined;
    const slice = layOut(stretchesOf(row), scene.scale).find(({ left, right }) => x >= left && x < right);
    const at = timeUnder(x, scene.scale, course);
    return { row, slice, at: slice && (at < slice.from || at >= slice.to) ? slice.from : at };
  }

  function onPointerMove(event: PointerEvent) {
    const start = drag.current;
    if (start && Math.abs(event.clientX - start.x) > DRAG_PIXELS) start.moved = true;
    if (start?.moved) useView.setState({ span: start.scale.panned(start.x - event.clientX) });
    const hit = start || event.pointerType === "touch" ? undefined : hitOf(event);
    setHover(hit && { ...hit, x: event.clientX, y: event.clientY });
  }

  function onPointerUp(event: PointerEvent) {
    const hit = hitOf(event);
    if (drag.current?.moved === false) inspect(hit ? subjectAt(hit) : null, hit?.at ?? null);
    drag.current = null;
    setHover(undefined);
  }

  return (
    <div
      className="tracks"
      aria-hidden
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { x: event.clientX, scale: scene.scale, moved: false };
      }}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => (drag.current = null)}
      onPointerLeave={() => setHover(undefined)}
    >
      {children}
      {hover && createPortal(<Tooltip scene={scene} {...hover} />, document.body)}
    </div>
  );
}

function lengthOf({ from, to }: Slice): string {
  if (to === Infinity) return `from ${formatTime(from)} on`;
  return to === from
    ? `for an instant at ${formatTime(from)}`
    : `${formatTime(from)} to ${formatTime(to)} (${formatTime(to - from)})`;
}

function Tooltip({ scene, row, slice, at, x, y }: Hit & { scene: Scene; x: number; y: number }) {
  const gauge = scene.gauges.of(row);
  if (!slice && !gauge) return null;
  const waiting = gauge ? valueAt(gauge.waiting, at) : 0;
  const place = x > innerWidth - 380 ? { right: innerWidth - x + 12 } : { left: x + 12 };
  return (
    <div className="tooltip stack tight" aria-hidden style={{ top: y + 16, ...place }}>
      <strong>{row.label}</strong>
      {slice && (
        <span className="row">
          <StateBadge state={slice.state} /> {slice.note} <span className="muted">{lengthOf(slice)}</span>
        </span>
      )}
      {gauge && (
        <span>
          {gauge.brief(at)} held at {formatTime(at)}
          {waiting > 0 && `; ${count(waiting, "job")} waiting`}
        </span>
      )}
      {slice?.reason?.text}
    </div>
  );
}

import type { KeyboardEvent, PointerEvent } from "react";
import { formatTime, SECOND } from "../format/time";
import { indexAt } from "../run/track";
import { useCanvas } from "../ui/canvas";
import { usePalette } from "../ui/palette";
import { seek, useView } from "../view/store";
import type { Scale } from "./axis";
import { FindingMarks } from "./FindingMarks";
import type { Course } from "./navigation";
import { paintRuler, RULER_HEIGHT } from "./paint";

export interface Marker {
  at: number;
  label: string;
}

const SNAP_PIXELS = 5;

/** The time under a pixel: a change if one is close, otherwise a round time. */
export function timeUnder(x: number, scale: Scale, { moments }: Course): number {
  const at = scale.time(Math.min(Math.max(0, x), scale.width));
  const index = indexAt(moments, at);
  const near = [moments[index], moments[index + 1]].find(
    (moment) => moment && Math.abs(scale.x(moment.at) - x) <= SNAP_PIXELS,
  );
  const grain = scale.span.to - scale.span.from > 10 * SECOND ? SECOND : 100;
  return near?.at ?? Math.max(Math.floor(at / grain) * grain, moments[index]?.at ?? 0);
}

export function Ruler({ scale, course, markers }: { scale: Scale; course: Course; markers: readonly Marker[] }) {
  const palette = usePalette();
  const canvas = useCanvas(scale.width, RULER_HEIGHT, (context) => paintRuler(context, scale, palette));
  return (
    <div className="ruler">
      <canvas {...canvas} aria-hidden />
      <Scrubber scale={scale} course={course} />
      <FindingMarks scale={scale} />
      {markers.map(({ at, label }, index) => (
        <button
          key={index}
          type="button"
          className="marker"
          hidden={at < scale.span.from || at > scale.span.to}
          style={{ left: scale.x(at) }}
          title={label}
          aria-label={`${index + 1}. At ${formatTime(at)}: ${label}`}
          onClick={() => seek(at)}
        >
          {index + 1}
        </button>
      ))}
    </div>
  );
}

function Scrubber({ scale, course }: { scale: Scale; course: Course }) {
  const playhead = useView((view) => view.playhead);
  const last = Math.floor(course.axis.whole.to);

  function scrub(event: PointerEvent) {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    seek(timeUnder(event.clientX - event.currentTarget.getBoundingClientRect().x, scale, course));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = Math.max(1, Math.round((scale.time(scale.x(playhead) + 8) - playhead) / SECOND)) * SECOND;
    const at = { ArrowLeft: playhead - step, ArrowRight: playhead + step, Home: 0, End: course.end }[event.key];
    if (at === undefined) return;
    event.preventDefault();
    seek(Math.min(at, last));
  }

  return (
    <div
      className="scrubber"
      role="slider"
      tabIndex={0}
      aria-label="Playhead"
      aria-valuemin={0}
      aria-valuemax={Math.max(last, playhead)}
      aria-valuenow={playhead}
      aria-valuetext={formatTime(playhead)}
      onPointerDown={scrub}
      onPointerMove={scrub}
      onKeyDown={onKeyDown}
    />
  );
}

export function PlayheadLine({ scale }: { scale: Scale }) {
  const x = scale.x(
    Math.min(
      useView((view) => view.playhead),
      scale.axis.whole.to,
    ),
  );
  return (
    <div className="playhead" hidden={x < -1 || x > scale.width + 1} style={{ translate: `${Math.round(x)}px` }} />
  );
}

import { useEffect } from "react";
import type { Shown } from "../run/feed";
import { indexAt } from "../run/track";
import { play, seek, useView } from "../view/store";
import { Axis, Scale } from "./axis";

/** The time that one or two timelines share. */
export interface Course {
  axis: Axis;
  moments: readonly { at: number }[];
  end: number;
}

export function courseOf(runs: readonly Shown[], even: boolean): Course {
  const times = runs.flatMap(({ model }) => model.moments).sort((a, b) => a.at - b.at);
  const ends = runs.map(({ run, model, complete }) => (complete ? run.progress.at : (model.moments.at(-1)?.at ?? 0)));
  const end = Math.max(times.at(-1)?.at ?? 0, ...ends);
  return {
    axis: new Axis(
      times.map(({ at }) => at),
      end,
      !even,
    ),
    moments: times,
    end,
  };
}

/** Here a width of 1 stands for the width of the timeline. */
function scaleNow(axis: Axis): Scale {
  return new Scale(axis, useView.getState().span, 1);
}

export function zoom({ axis }: Course, factor: number): void {
  const scale = scaleNow(axis);
  const x = scale.x(useView.getState().playhead);
  useView.setState({ span: scale.zoomed(factor, x >= 0 && x <= 1 ? x : 0.5) });
}

export function pan({ axis }: Course, share: number): void {
  useView.setState({ span: scaleNow(axis).panned(share) });
}

export function fit(): void {
  useView.setState({ span: null });
}

export function jump({ moments, end }: Course, direction: 1 | -1): void {
  const { playhead } = useView.getState();
  if (direction > 0) seek(moments[indexAt(moments, playhead) + 1]?.at ?? Math.max(end, playhead));
  else seek(moments[indexAt(moments, playhead - 1)]?.at ?? 0);
}

export function togglePlay({ end }: Course): void {
  const { playing, playhead } = useView.getState();
  if (playing) return seek(playhead);
  if (playhead >= end) seek(0);
  play();
}

/** Real milliseconds in which the span in view is played at normal speed, unless it is shorter. */
const PLAY_MS = 20_000;

/** Moves the playhead while playing, and the view after it whenever it leaves. */
export function usePlayback(course: Course, speed: number, complete: boolean): void {
  const playing = useView((view) => view.playing);

  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let at = useView.getState().playhead;
    let frame = requestAnimationFrame(function advance(now) {
      const scale = scaleNow(course.axis);
      const duration = Math.min(PLAY_MS, Math.max(scale.span.to - scale.span.from, 4000));
      at = Math.min(course.end, scale.time(scale.x(at) + (speed * (now - (last ?? now))) / duration));
      last = now;
      if (at >= course.end && complete) return seek(course.end);
      useView.setState({ playhead: Math.round(at) });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, course, speed, complete]);

  useEffect(
    () =>
      useView.subscribe(({ playhead, span }, before) => {
        if (!span || playhead === before.playhead) return;
        const x = scaleNow(course.axis).x(playhead);
        if (x < -0.01 || x > 1.01) pan(course, x - 0.2);
      }),
    [course],
  );
}

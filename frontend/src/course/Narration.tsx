import { useEffect, useRef } from "react";
import { formatTime } from "../format/time";
import { seek, select, useView } from "../view/store";
import type { Moment } from "./api";
import { Prose } from "./Prose";

export function visit({ at, select: selection }: Moment): void {
  seek(at);
  select(selection);
}

export function markersOf(moments: Moment[]) {
  return moments.map(({ at, say }) => ({ at, label: say.replace(/\[(.*?)\]\(.*?\)/g, "$1") }));
}

/** The index of the last moment that the playhead has reached; -1 before the first. */
export function useReached(moments: Moment[]): number {
  return useView(({ playhead }) => moments.findLastIndex(({ at }) => at <= playhead));
}

/** Moments on the timeline, in words. Playing stops at each, so that it can be read. */
export function Narration({ moments, upTo = Infinity }: { moments: Moment[]; upTo?: number }) {
  const reached = useReached(moments);
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: "nearest" }), [upTo]);

  useEffect(
    () =>
      useView.subscribe((view, before) => {
        const passed =
          before.playing && view.playing && moments.find(({ at }) => before.playhead < at && at <= view.playhead);
        if (passed) visit(passed);
      }),
    [moments],
  );

  return (
    <ol className="narration plain-list" aria-label="What happens" aria-live="polite">
      {moments.slice(0, upTo + 1).map((moment, index) => (
        <li
          key={index}
          ref={index === upTo ? current : undefined}
          aria-current={index === reached ? "step" : undefined}
        >
          <button type="button" title="Move the playhead here" onClick={() => visit(moment)}>
            <b>{index + 1}</b> {formatTime(moment.at)}
          </button>
          <Prose>{moment.say}</Prose>
        </li>
      ))}
    </ol>
  );
}

import { ChevronDown } from "lucide-react";
import { useEffect, useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { hasEnded, type Run } from "../api/types";
import { count } from "../format/names";
import { focusDrawer } from "../inspector/focus";
import { usePods, usePodsNamed, useShown } from "../run/current";
import { tidySearch } from "../run/search";
import { useSize } from "../ui/canvas";
import { Empty, Spinner } from "../ui/Notice";
import { usePalette } from "../ui/palette";
import { select, useView } from "../view/store";
import { Scale } from "./axis";
import { Gauges } from "./gauges";
import type { Course } from "./navigation";
import { rowsInView, type Scene } from "./paint";
import { RowLabel } from "./RowLabel";
import { findRow, ROW_HEIGHT } from "./rows";
import { PlayheadLine, Ruler, type Marker } from "./Ruler";
import "./timeline.css";
import { Tracks } from "./Tracks";
import { useGrouping, useRows } from "./useRows";

const NO_MARKERS: Marker[] = [];

interface TimelineProps {
  course: Course;
  /** How many rows it has room for, until its divider is moved. */
  room: number;
  markers?: readonly Marker[];
  /** Names it, where two are shown. */
  caption?: string;
  /** Of two, the one that the panels below are about. */
  active: boolean;
  onActivate: () => void;
  corner?: (scene: Scene) => ReactNode;
}

function whyNoRows(run: Run, narrowed: boolean): string {
  if (narrowed) return "No row matches the search and the filter.";
  if (run.stopped) return "The run stopped before there was anything to draw.";
  return hasEnded(run)
    ? "There is nothing to draw. A scenario needs a job, and nodes for it to run on."
    : "Rows appear as the run is computed.";
}

export function Timeline({ course, room, markers = NO_MARKERS, caption, active, onActivate, corner }: TimelineProps) {
  const shown = useShown();
  const { model } = shown;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [top, setTop] = useState(0);
  const [rows, toggle] = useRows(room, caption !== undefined);
  const selection = useView((view) => view.selection);
  const span = useView((view) => view.span);
  const narrowed = useView((view) => Boolean(view.search || view.filter));
  const [cursor, setCursor] = useState<string>();

  const labelWidth = Math.round(Math.min(232, Math.max(width < 440 ? 136 : 164, width * 0.24)));
  const scale = useMemo(
    () => new Scale(course.axis, span, Math.max(1, width - labelWidth)),
    [course, span, width, labelWidth],
  );
  const gauges = useMemo(() => new Gauges(shown.model), [shown]);
  const { outcome } = shown.run;
  const knownUntil = outcome?.ended === "settled" ? Infinity : (outcome?.at ?? course.end);
  const scene: Scene = { knownUntil, model, gauges, rows, scale, palette: usePalette(), top, height };
  const inView = rowsInView(scene);
  const opened = inView.flatMap(([row]) => (row.kind === "gang" && row.open ? [row.gang] : []));
  const sought = usePodsNamed(useView((view) => tidySearch(view.search).replace(/^pod\//, "")));
  const loading = usePods(useGrouping() === "node" ? scale.span : opened) || sought.loading;
  const below = rows.length - Math.round((top + height) / ROW_HEIGHT);

  // An object may have several rows, or a row no object, so the keyboard remembers the row that it is on.
  const selected = useMemo(() => {
    const under = rows.findIndex((row) => row.key === cursor && row.ref === (selection ?? ""));
    return under >= 0 ? under : findRow(rows, model, selection);
  }, [rows, model, selection, cursor]);

  const selectedKey = rows[selected]?.key;
  useEffect(() => {
    const element = scroller.current!;
    const y = selected * ROW_HEIGHT;
    if (y >= 0) element.scrollTop = Math.min(y, Math.max(element.scrollTop, y + ROW_HEIGHT - element.clientHeight));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- rows that come and go above it must not move the view
  }, [selectedKey, height]);

  function onKeyDown(event: KeyboardEvent) {
    const row = rows[selected];
    const target = { ArrowUp: selected - 1, ArrowDown: selected + 1, Home: 0, End: rows.length - 1 }[event.key];
    const next = rows[target ?? -1];
    if (next) {
      setCursor(next.key);
      select(next.ref || null);
    } else if (event.key === "Enter") focusDrawer();
    else if (row?.open !== undefined && event.key === (row.open ? "ArrowLeft" : "ArrowRight")) toggle(row);
    else return;
    event.preventDefault();
  }

  const name = caption ? `Timeline of ${caption}` : "Timeline";
  return (
    <section
      className="timeline"
      aria-label={name}
      aria-busy={loading}
      data-active={caption && active}
      onPointerDown={onActivate}
      onFocus={onActivate}
      style={{ "--labels": `${labelWidth}px` }}
    >
      {caption && (
        <strong className="caption truncate" title={caption}>
          {caption}
        </strong>
      )}
      <div className="timeline-head">
        <div className="corner">
          {loading && <Spinner />}
          <span className="grow truncate muted">{sought.more && "More pods match"}</span>
          {corner?.(scene)}
        </div>
        <Ruler scale={scale} course={course} markers={markers} />
      </div>
      <div
        ref={scroller}
        className="timeline-rows"
        role={rows.length ? "tree" : "group"}
        aria-label={`${name}: rows`}
        aria-activedescendant={inView.some(([, index]) => index === selected) ? id + selected : undefined}
        tabIndex={0}
        onScroll={(event) => setTop(event.currentTarget.scrollTop)}
        onKeyDown={onKeyDown}
      >
        {rows.length ? (
          <div className="timeline-extent" style={{ height: rows.length * ROW_HEIGHT }}>
            {inView.map(([row, index]) => (
              <RowLabel
                key={row.key}
                id={id + index}
                row={row}
                index={index}
                rowCount={rows.length}
                gauge={gauges.of(row)}
                selected={index === selected}
                onToggle={toggle}
              />
            ))}
            <Tracks scene={scene} course={course} />
          </div>
        ) : (
          <Empty>{sought.loading ? "Searching…" : whyNoRows(shown.run, narrowed)}</Empty>
        )}
      </div>
      {below > 0 && height > 0 && (
        <button
          type="button"
          className="more-rows"
          tabIndex={-1}
          onClick={() => scroller.current?.scrollBy(0, height - ROW_HEIGHT)}
        >
          <ChevronDown aria-hidden /> {count(below, "more row")}
        </button>
      )}
      <div className="playhead-lane">{rows.length > 0 && <PlayheadLine scale={scale} />}</div>
    </section>
  );
}

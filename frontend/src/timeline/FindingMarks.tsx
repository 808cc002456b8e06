import { TriangleAlert } from "lucide-react";
import { formatTime } from "../format/time";
import { useFindings } from "../run/findings";
import { inspect } from "../view/store";
import type { Scale } from "./axis";
import { spread } from "./spread";

const MARK_WIDTH = 16;

/** On the ruler, each finding that has a cost. A click goes to its moment and its object. */
export function FindingMarks({ scale }: { scale: Scale }) {
  const { from, to } = scale.span;
  const marks = (useFindings().data?.findings ?? [])
    .flatMap(({ id, at, title, object }) => (id && at !== null ? [{ id, at, title, object }] : []))
    .filter(({ at }) => at >= from && at <= to)
    .sort((one, other) => one.at - other.at);
  const lefts = spread(
    marks.map(({ at }) => scale.x(at)),
    MARK_WIDTH,
    scale.width,
  );
  return marks.map(({ id, at, title, object }, index) => (
    <button
      key={id}
      type="button"
      className="finding-mark"
      style={{ left: lefts[index], width: MARK_WIDTH }}
      title={`At ${formatTime(at)}: ${title}`}
      aria-label={`Finding at ${formatTime(at)}: ${title}`}
      onClick={() => inspect(object, at)}
    >
      <TriangleAlert aria-hidden />
    </button>
  ));
}

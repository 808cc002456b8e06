import { useMemo } from "react";
import { kindLabel, kindOf, nameOf } from "../format/names";
import { formatTime, SECOND } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, useShown } from "../run/current";
import { reasonOf, waitingAt } from "../run/figures";
import { DRAWN, entry, type RunModel } from "../run/model";
import { indexAt, subjectOf } from "../run/track";
import { StateBadge } from "../ui/StateBadge";

const MOST_WAITING = 5;
const MOST_MOMENTS = 6;
const MOST_NAMED = 2;

interface Line {
  state: string;
  refs: string[];
}

/** For each instant, the objects whose state it changed, by their kind and the state that it left them in. */
function linesByMoment(model: RunModel): Map<number, Map<string, Line>> {
  const moments = new Map<number, Map<string, Line>>();
  for (const track of DRAWN.flatMap((kind) => model.ofKind(kind))) {
    let before = track.kind === "queue" ? "Open" : undefined;
    track.points.forEach(({ at, state }, index) => {
      if (track.points[index + 1]?.at === at || state === before) return;
      before = state;
      const lines = entry(moments, at, () => new Map<string, Line>());
      entry(lines, `${track.kind} ${state}`, () => ({ state, refs: [] })).refs.push(subjectOf(track));
    });
  }
  return moments;
}

/** What waits at the playhead and what led up to it, in words. */
export function Activity() {
  const shown = useShown();
  const { model } = shown;
  const at = useMoment(100);
  const lines = useMemo(() => linesByMoment(shown.model), [shown]);
  const now = indexAt(model.moments, at) + 1;
  const recent = model.moments.slice(Math.max(0, now - MOST_MOMENTS), now).reverse();
  const waiting = waitingAt(model, at);
  const labelOf = (ref: string) => (kindOf(ref) === "podgroup" && model.gangOf(ref)?.label) || nameOf(ref);

  return (
    <aside className="activity stack" aria-label="What is happening">
      <section className="stack tight">
        <h3 className="eyebrow">Waiting at {formatTime(at - (at % SECOND))}</h3>
        {waiting.slice(0, MOST_WAITING).map((job) => (
          <p key={job.ref}>
            <ObjectLink to={job.ref} />: {reasonOf(model, job, at)?.text ?? "it has pods that are not yet placed."}
          </p>
        ))}
        {waiting.length > MOST_WAITING && <p className="muted">and {waiting.length - MOST_WAITING} more</p>}
        {!waiting.length && (
          <p className="muted">
            {model.figures ? "Nothing. Click a row or a node to read about it." : "Listed once the run has ended."}
          </p>
        )}
      </section>
      {recent.length > 0 && <h3 className="eyebrow">Latest changes</h3>}
      <dl className="facts">
        {recent.map(({ at: moment }) =>
          [...(lines.get(moment) ?? [])].map(([key, { state, refs }], index) => (
            <div key={`${moment} ${key}`}>
              <dt>{index === 0 && formatTime(moment)}</dt>
              <dd className="tenants">
                <StateBadge state={state} />
                {refs.length > MOST_NAMED ? `${refs.length} ${kindLabel(refs[0]!)}s` : kindLabel(refs[0]!)}
                {refs.length <= MOST_NAMED &&
                  refs.map((ref) => (
                    <ObjectLink key={ref} to={ref}>
                      {labelOf(ref)}
                    </ObjectLink>
                  ))}
              </dd>
            </div>
          )),
        )}
      </dl>
    </aside>
  );
}

import { formatTime } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useShown } from "../run/current";
import { GONE, indexAt } from "../run/track";

/** In place of an answer, for an object that is not there at the playhead or of which `why` knows nothing. */
export function Unanswered({ object, at }: { object: string; at: number }) {
  const { model } = useShown();
  const points = (model.tracks.get(object) ?? model.tracks.get(`refusal/${object}`))?.points ?? [];
  const index = indexAt(points, at);
  const now = points[index];

  if (now && now.state !== GONE) {
    return (
      <p className="answer">
        It is {now.state}. {now.reason?.text}
      </p>
    );
  }
  const last = now && points.findLast((point, place) => place < index && point.at < now.at);
  const next = points[index + 1]?.at ?? model.figures?.jobs.get(object)?.points.find((point) => point.at > at)?.at;
  return (
    <>
      <p className="answer">
        {now ? `It has been gone since ${formatTime(now.at)}.` : `It does not exist at ${formatTime(at)}.`}{" "}
        {now?.reason?.text}
      </p>
      <p className="row">
        {last && (
          <ObjectLink to={object} at={last.at}>
            Go to {formatTime(last.at)}, when it is {last.state}
          </ObjectLink>
        )}
        {next !== undefined && (
          <ObjectLink to={object} at={next}>
            Go to {formatTime(next)}, when it is created
          </ObjectLink>
        )}
      </p>
    </>
  );
}

import type { Plan, PlanAnswer, PlanGoal, PlanPoint, Point } from "../api/generated";
import { formatNumber } from "../format/resources";
import { formatTime } from "../format/time";
import { along, heights, type Placed } from "./placing";
import { Plot, type Place } from "./Plot";

const MARKS = {
  met: { name: "meets every goal", path: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0" },
  missed: { name: "misses a goal, or is ruled out", path: "M-4 -4L4 4M4 -4L-4 4" },
  "cannot-tell": { name: "cannot tell", path: "M0 -6L6 0L0 6L-6 0Z" },
};

export function isSame(one: Point | null | undefined, other: Point | null | undefined): boolean {
  return Boolean(one && other) && JSON.stringify(one) === JSON.stringify(other);
}

interface CurveProps {
  plan: Plan;
  answer: PlanAnswer;
  chosen?: Point;
  onChoose: (point: PlanPoint) => void;
}

/** A chart to each goal. The table beneath has the same points, for the keyboard and for screen readers. */
export function Curve({ plan: { goals, knobs }, answer, chosen, onChoose }: CurveProps) {
  const [knob, ...others] = knobs;
  if (!knob) return null;
  const { placed, x } = along(knob, answer.points);
  const fixed = others.map(({ label }, index) => `${label} ${placed[0]?.point.values[index + 1] || "unset"}`);

  function chart({ goal: { kind, limit = 0 }, label }: PlanGoal, goal: number) {
    const values = heights(placed, goal, limit);
    const y =
      kind === "wait"
        ? { unit: "time" as const, format: formatTime }
        : { unit: "amount" as const, format: formatNumber };
    const across = knob!.kind === "pool" ? `Nodes in ${knob!.label}` : knob!.label;
    return (
      <figure key={goal}>
        <figcaption className="eyebrow">Goal: {label}</figcaption>
        <Plot
          label={`The curve for ${label}`}
          across={across}
          x={x}
          y={{ values, ...y, ...(kind === "starved" && { unit: "count" }) }}
        >
          {(place) => {
            const top = (one: Placed) => [place.x(one.at), place.y(one.measures[goal]!.high ?? Infinity)];
            return (
              <g aria-hidden>
                <line
                  className="goal"
                  x1={place.x(-Infinity)}
                  x2={place.x(Infinity)}
                  y1={place.y(limit)}
                  y2={place.y(limit)}
                />
                <text x={place.x(Infinity)} y={place.y(limit) - 5} textAnchor="end">
                  goal
                </text>
                {knob!.kind !== "configuration" && <polyline className="through" points={placed.map(top).join(" ")} />}
                {placed.map((one) => (
                  <Mark
                    key={one.point.values[0]}
                    point={one}
                    goal={goal}
                    place={place}
                    isAnswer={isSame(one.point, answer.point)}
                    isChosen={isSame(one.point, chosen)}
                    onClick={() => onChoose(one)}
                  />
                ))}
              </g>
            );
          }}
        </Plot>
      </figure>
    );
  }

  return (
    <>
      <div className="plots">{goals.map(chart)}</div>
      <ul className="key plain-list plot">
        {Object.entries(MARKS).map(([verdict, { name, path }]) => (
          <li key={verdict}>
            <svg width={14} height={14} viewBox="-7 -7 14 14" aria-hidden>
              <path className={verdict} d={path} />
            </svg>
            {name}
          </li>
        ))}
        <li>A mark is the worst seed, and its bar reaches to the best. ↑ is off the scale, or a lower bound.</li>
        {placed.length > 0 && fixed.length > 0 && <li>All with {fixed.join(", ")}.</li>}
      </ul>
    </>
  );
}

interface MarkProps {
  point: Placed;
  goal: number;
  place: Place;
  isAnswer: boolean;
  isChosen: boolean;
  onClick: () => void;
}

function Mark({
  point: { at, label, verdict, measures, isCurrent },
  goal,
  place,
  isAnswer,
  isChosen,
  onClick,
}: MarkProps) {
  const { low, high, atLeast, text } = measures[goal]!;
  const y = place.y(high ?? Infinity);
  const name = [(high === null || high > place.top || atLeast) && "↑", isCurrent && "now", isAnswer && "answer"].filter(
    Boolean,
  );
  return (
    <g className="mark" data-chosen={isChosen} transform={`translate(${place.x(at)} ${y})`} onClick={onClick}>
      <title>{`${label}: ${text}`}</title>
      <circle className="halo" r={11} />
      <line className={verdict} y2={place.y(low ?? Infinity) - y} />
      <path className={verdict} d={MARKS[verdict].path} />
      <text y={-12} textAnchor="middle">
        {name.join(" ")}
      </text>
    </g>
  );
}

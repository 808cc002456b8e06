import { Play } from "lucide-react";
import { useState } from "react";
import type { PlanAnswer, PlanPoint, Point } from "../api/generated";
import { withoutFlags } from "../format/flags";
import { count } from "../format/names";
import { formatNumber } from "../format/resources";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Notice";
import { useOpenPoint, type StoredPlan } from "./api";
import { Curve, isSame } from "./Curve";
import { Refusal, Table } from "./Sentences";

const NEAR = 3; // rows on either side of the answer

function verdictOf({ verdict, isRuledOut, met, seeds }: PlanPoint): string {
  if (isRuledOut) return "Ruled out";
  if (verdict === "cannot-tell") return "Cannot tell";
  if (verdict === "met") return `Meets with ${count(seeds.length, "seed")}`;
  return met ? `Misses with ${seeds.length - met} of ${seeds.length} seeds` : "Misses";
}

/** The cluster as it is, and the answer with its neighbours; without an answer, some from all over. */
function nearest({ points, point }: PlanAnswer): PlanPoint[] {
  const line = points.filter(({ onCurve }) => onCurve);
  const place = line.findIndex((one) => isSame(one.point, point));
  const stride = Math.ceil(line.length / (2 * NEAR + 1));
  const near = line.filter((_, index) =>
    place < 0 ? (line.length - 1 - index) % stride === 0 : Math.abs(index - place) <= NEAR,
  );
  return points.filter((one) => one.isCurrent || near.includes(one));
}

/** All that was tried for one answer, as a curve and a table. */
export function Points({ plan, answer }: { plan: StoredPlan; answer: PlanAnswer }) {
  const { goals, knobs, priced } = plan.result;
  const [picked, setPicked] = useState<Point>();
  const [showsAll, setShowsAll] = useState(false);
  const open = useOpenPoint(plan);
  const now = answer.points.find(({ isCurrent }) => isCurrent)?.point;
  const chosen = answer.points.find(({ point }) => isSame(point, picked ?? answer.point ?? now));
  const near = nearest(answer);
  const rows = showsAll ? answer.points : answer.points.filter((one) => one === chosen || near.includes(one));

  return (
    <>
      <Curve plan={plan.result} answer={answer} chosen={chosen?.point} onChoose={({ point }) => setPicked(point)} />
      {rows.length > 0 && (
        <Table
          label="The points that were tried"
          note="Choose a point to see what holds it back, and to open it as a run."
        >
          <thead>
            <tr>
              {knobs.length ? knobs.map(({ label }) => <th key={label}>{label}</th>) : <th>Point</th>}
              {goals.map(({ label }, index) => (
                <th key={index}>{label.replace(/ at most \S+$/, "")}</th>
              ))}
              <th>Goals</th>
              {priced && <th className="number">Cost</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((one) => (
              <tr key={one.point.values.join("\n")} className={one === chosen ? "selected" : undefined}>
                <th scope="row">
                  <button
                    type="button"
                    className="link-button"
                    aria-pressed={one === chosen}
                    onClick={() => setPicked(one.point)}
                  >
                    {knobs.length ? one.point.values[0] || "unset" : "The cluster as it is"}
                  </button>{" "}
                  {one.isCurrent && <span className="tag">now</span>}{" "}
                  {isSame(one.point, answer.point) && <span className="tag">answer</span>}
                </th>
                {one.point.values.slice(1).map((value, index) => (
                  <td key={index}>{value || "unset"}</td>
                ))}
                {one.measures.map(({ text }, index) => (
                  <td key={index}>{text}</td>
                ))}
                <td className={one.verdict}>{verdictOf(one)}</td>
                {priced && <td className="number">{formatNumber(one.cost)}</td>}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {near.length < answer.points.length && (
        <div>
          <Button compact onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${answer.points.length} points`}
          </Button>
        </div>
      )}
      <div className="chosen stack tight" role="status">
        {chosen ? (
          <>
            <p>
              <strong className="initial">{chosen.label}.</strong> {verdictOf(chosen)}. {withoutFlags(chosen.why)}
            </p>
            <div className="row">
              <Button icon={Play} once onClick={() => open.isPending || open.mutate(chosen.point)}>
                Open as a run
              </Button>
              <span className="small muted">With its worst seed, {chosen.worstSeed}</span>
              {open.isPending && <Spinner />}
            </div>
          </>
        ) : (
          <p className="muted">No trial has ended.</p>
        )}
      </div>
      <Refusal error={open.error} />
    </>
  );
}

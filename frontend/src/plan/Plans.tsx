import { Link } from "wouter";
import { Delete } from "../mine/ScenarioCard";
import { More, usePages } from "../mine/pages";
import type { ListedPlan } from "./api";
import { Section } from "./Sentences";

/** The caller's own, of one run or of all. */
export function Plans({ runId }: { runId?: string }) {
  const plans = usePages<ListedPlan>("plans/", runId ? { run: runId } : {});
  if (!plans.data?.length) return null;
  return (
    <Section title="Your plans">
      <ul className="stack plain-list">
        {plans.data.map(({ id, title, summary, created, status }) => (
          <li key={id} className="row">
            <div className="grow">
              <Link href={`/p/${id}`}>{summary || title}</Link>
              <p className="small muted">
                {title} · {new Date(created).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                {status !== "done" && ` · ${status}`}
              </p>
            </div>
            <Delete name="this plan" kind="plans" id={id}>
              Its link stops working. Its run stays, as do the points that were opened as runs.
            </Delete>
          </li>
        ))}
      </ul>
      <More pages={plans} />
    </Section>
  );
}

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download, Pencil, Share2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { requestJson } from "../api/http";
import { useRun, useSession } from "../api/runs";
import { hasEnded } from "../api/types";
import { withoutFlags } from "../format/flags";
import { count } from "../format/names";
import { Button } from "../ui/Button";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Loaded } from "../ui/Loaded";
import Markdown from "../ui/Markdown";
import { Empty, Notice, Spinner } from "../ui/Notice";
import { Segmented } from "../ui/Tabs";
import { AccuracyReport } from "./Accuracy";
import { Answer, Headline } from "./Answer";
import { isGone, usePlan, type StoredPlan } from "./api";
import { Page } from "./Page";
import { inWords, Refusal, Section, Sentences } from "./Sentences";

const MOST_WARNINGS = 5;

export default function PlanPage({ planId }: { planId: string }) {
  const query = usePlan(planId);
  if (isGone(query.error))
    return (
      <Empty title="This plan cannot be shown">
        <p role="alert">It may have been deleted by its owner, or with its run.</p>
        <Link href="/plan">Start a new plan</Link>
      </Empty>
    );
  if (query.data) return <Shown plan={query.data} connected={!query.isError} />;
  return <Loaded query={query}>{() => null}</Loaded>;
}

function Shown({ plan, connected }: { plan: StoredPlan; connected: boolean }) {
  const { answers, goals } = plan.result;
  const [growth, setGrowth] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const answer = answers.find((one) => String(one.growth) === growth) ?? answers[0];

  return (
    <Page
      title={`A plan for ${plan.title}`}
      lede={
        <>
          {goals.length > 1 ? "Goals" : "Goal"}: {goals.map(({ label }) => label).join("; ")}.{" "}
          <Link href={`/r/${plan.run}`}>Open the run</Link>
        </>
      }
      tools={
        <>
          <Link href={`/r/${plan.run}/plan?like=${plan.id}`} className="button">
            <Pencil aria-hidden /> Change the question
          </Link>
          <Button variant="primary" icon={Share2} onClick={() => setSharing(true)}>
            Share
          </Button>
        </>
      }
    >
      {!hasEnded(plan) && <Progress plan={plan} connected={connected} />}
      <div className="stack" aria-live="polite">
        {plan.stopped && (
          <Notice tone={plan.status === "failed" ? "bad" : "warn"}>
            {plan.stopped.message} The search did not finish, so there is no answer, only the points below.
          </Notice>
        )}
        {answers.map((one) => (
          <Headline key={one.growth} answer={one} />
        ))}
      </div>
      {answer && answers.length > 1 && (
        <div className="sideways">
          <Segmented
            label="Growth"
            options={answers.map((one) => ({ id: String(one.growth), label: `${one.growth}% more jobs` }))}
            value={String(answer.growth)}
            onChange={setGrowth}
          />
        </div>
      )}
      {answer && <Sentences lines={answer.remarks} />}
      {plan.status === "done" && <Trust plan={plan} />}
      {answer && <Answer key={answer.growth} plan={plan} answer={answer} />}
      {sharing && <Share plan={plan} onClose={() => setSharing(false)} />}
    </Page>
  );
}

function Trust({ plan }: { plan: StoredPlan }) {
  const { error, notes, accuracy } = plan.result;
  const run = useRun(plan.run).data;
  const warnings = [...(run?.warnings ?? []), ...plan.warnings].filter(({ severity }) => severity === "warning");
  return (
    <Section title="How far to trust it">
      <Sentences lines={[...error, ...notes, ...warnings.slice(0, MOST_WARNINGS).map(inWords)]} />
      {warnings.length > MOST_WARNINGS && (
        <p>The run's page has {count(warnings.length - MOST_WARNINGS, "more warning")}.</p>
      )}
      {accuracy && (
        <details>
          <summary>The replay beside the real waits</summary>
          <div className="stack">
            <AccuracyReport runId={plan.run} report={accuracy} />
          </div>
        </details>
      )}
      {run?.description && (
        <details>
          <summary>What the scenario says of itself</summary>
          <Markdown>{withoutFlags(run.description)}</Markdown>
        </details>
      )}
    </Section>
  );
}

function Progress({ plan: { id, mine, status, progress }, connected }: { plan: StoredPlan; connected: boolean }) {
  const queries = useQueryClient();
  const cancel = useMutation({
    mutationFn: () => requestJson<StoredPlan>(`plans/${id}/cancel/`, { method: "POST" }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["plan", id] }),
  });
  const doing =
    status === "queued"
      ? "Waiting for a worker."
      : `${count(progress.done, "trial")} done, of about ${progress.most} at most. ${progress.running} running.`;
  return (
    <>
      <div className="card row">
        <Spinner />
        <p className="section-title">
          {connected ? doing : "The server cannot be reached. Trying again…"}{" "}
          <span className="muted">The search goes on if you leave this page.</span>
        </p>
        {mine && (
          <Button disabled={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel
          </Button>
        )}
      </div>
      <Refusal error={cancel.error} />
    </>
  );
}

function Share({ plan, onClose }: { plan: StoredPlan; onClose: () => void }) {
  const { loopback, user } = useSession().data ?? {};
  return (
    <Dialog title="Share" onClose={onClose}>
      {loopback && (
        <Notice tone="warn">
          <strong>Others cannot open this link.</strong> This playground listens on your machine only. Print the page,
          or send the result as a file.
        </Notice>
      )}
      <Copyable
        label="Link"
        hint={`Whoever has it${user ? " and can sign in here" : ""} can read the plan with its prices, and read and fork its run, but change neither.`}
        text={`${location.origin}/p/${plan.id}`}
      />
      <div>
        <Button icon={Download} onClick={() => download("plan.json", JSON.stringify(plan.result, null, 2))}>
          Download the result as JSON
        </Button>
      </div>
    </Dialog>
  );
}

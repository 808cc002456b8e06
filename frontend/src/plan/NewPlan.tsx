import { Link, useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Knobs } from "../api/generated";
import { useRun } from "../api/runs";
import type { Run } from "../api/types";
import { OlderEngine } from "../compare/OlderEngine";
import { titleOf } from "../result/Heading";
import { Loaded } from "../ui/Loaded";
import { Loading, Notice } from "../ui/Notice";
import { Accuracy } from "./Accuracy";
import { useKnobs, usePlan } from "./api";
import { ImportAccount } from "./Import";
import { Page } from "./Page";
import { Plans } from "./Plans";
import { firstQuestion, questionOf } from "./question";
import { QuestionForm } from "./QuestionForm";
import { Section } from "./Sentences";

/** First how far a run's replay can be trusted, and then what to ask of it. */
export default function NewPlan({ runId }: { runId: string }) {
  return (
    <Loaded query={useRun(runId)}>
      {(run) => (
        <Page
          title={`Plan for ${titleOf(run)}`}
          lede={
            <>
              Replays the jobs with one choice after another, and finds the cheapest that meets your goals.{" "}
              <Link href={`/r/${run.id}`}>Open the run</Link>
            </>
          }
        >
          <ImportAccount runId={run.id} />
          {run.mine && run.warnings.some(({ code }) => code === "masked") && (
            <Notice>
              Names are masked. <Link href={`/r/${run.id}`}>The run's page</Link> has the table to translate them back,
              in the browser that masked them.
            </Notice>
          )}
          {run.replayable ? (
            <Steps run={run} />
          ) : (
            <>
              <p>This needs a replay, which only a fork can have.</p>
              <OlderEngine run={run} onFork={(id) => navigate(`/r/${id}/plan`)} />
            </>
          )}
          {run.mine && <Plans runId={run.id} />}
        </Page>
      )}
    </Loaded>
  );
}

function Steps({ run }: { run: Run }) {
  return (
    <Loaded query={useKnobs(run.id)}>
      {(knobs) => (
        <>
          <Section title="The replay beside the real waits">
            {knobs.hasRealWaits ? (
              <>
                {run.parent && (
                  <Notice>
                    The real waits are those of the cluster as it was. If this run changes its nodes, queues or jobs,
                    plan on <Link href={`/r/${run.parent}/plan`}>the run that it was made from</Link>.
                  </Notice>
                )}
                <Accuracy runId={run.id} />
              </>
            ) : (
              <Notice tone="warn">
                No job here carries its real wait, so a plan cannot be checked against what happened.{" "}
                <Link href="/plan">Bring in a history</Link> from a dump, or from a CSV with submit and start times.
              </Notice>
            )}
          </Section>
          <Section title="What to plan for">
            <Asking run={run} knobs={knobs} />
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Asking({ run, knobs }: { run: Run; knobs: Knobs }) {
  const earlier = usePlan(useSearchParams()[0].get("like"));
  if (earlier.isLoading) return <Loading />;
  return (
    <QuestionForm
      run={run}
      knobs={knobs}
      first={earlier.data ? questionOf(earlier.data.request) : firstQuestion(knobs)}
    />
  );
}

import { useMutation } from "@tanstack/react-query";
import { ChartLine, CircleArrowUp, ExternalLink, GitCompareArrows, Share2, X } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Advised, openTool } from "../analysis/tools";
import { request } from "../api/http";
import { hasEnded, type Run } from "../api/types";
import { stopComparing } from "../compare/Differences";
import { describeCode } from "../compare/outsideCode";
import { formatTime, SECOND } from "../format/time";
import { useShown } from "../run/current";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Notice";
import { viewToQuery } from "../view/link";
import { useView } from "../view/store";
import { ShareDialog } from "./ShareDialog";

const ENDINGS = {
  settled: "Settled at",
  until: "Ran until",
  horizon: "Not settled by the horizon,",
  loop: "Loops; stopped at",
};

export function titleOf(run: Run): string {
  return run.title || "Untitled scenario";
}

interface HeadingProps {
  lead?: ReactNode;
  embedded: boolean;
  connected: boolean;
  /** The run that this one is compared with. */
  other?: Run;
}

export function Heading({ lead, embedded, connected, other }: HeadingProps) {
  const { run } = useShown();
  const [sharing, setSharing] = useState(false);
  const comparing = useView((view) => view.compareWith !== null);
  const advised = use(Advised);

  return (
    <div className="result-head">
      {lead}
      <h2 className="truncate" title={titleOf(run)}>
        {titleOf(run)}
      </h2>
      <div className="row grow small muted about-run">
        <span
          className="tag"
          title={`Seed ${run.seed}. Switches moved: ${Object.keys(run.release.moved).join(", ") || "none"}.`}
        >
          Volcano {run.release.name}
          {run.release.approximate && ", modelled from its source"}
        </span>
        {!other &&
          Object.entries(run.plugins).map(
            ([key, version]) =>
              version && (
                <span key={key} className="tag" title={`Version ${version}`}>
                  {describeCode(key)}
                </span>
              ),
          )}
        <span className="row" role="status">
          {connected ? (
            <Progress run={run} />
          ) : (
            <>
              <Spinner /> Reconnecting…
            </>
          )}
        </span>
        {run.mine && !hasEnded(run) && !embedded && <Cancel runId={run.id} />}
      </div>
      {embedded ? (
        <OpenElsewhere runId={run.id} />
      ) : (
        <>
          {!comparing && advised && (
            <Link href={`/r/${run.id}/plan`} className="button">
              <ChartLine aria-hidden /> <span className="terse">Plan</span>
            </Link>
          )}
          {!comparing && advised && (
            <Button icon={CircleArrowUp} onClick={() => openTool({ kind: "upgrade", runId: run.id })}>
              <span className="terse">Upgrade</span>
            </Button>
          )}
          <Button
            icon={comparing ? X : GitCompareArrows}
            onClick={comparing ? stopComparing : () => openTool({ kind: "compare", runId: run.id })}
          >
            <span className="terse">{comparing ? "Stop comparing" : "Compare"}</span>
          </Button>
          <Button variant="primary" icon={Share2} onClick={() => setSharing(true)}>
            Share
          </Button>
        </>
      )}
      {sharing && <ShareDialog run={run} other={other} onClose={() => setSharing(false)} />}
    </div>
  );
}

function Progress({ run }: { run: Run }) {
  const { at, until } = run.progress;
  if (run.outcome) return `${ENDINGS[run.outcome.ended]} ${formatTime(run.outcome.at)}`;
  if (hasEnded(run)) return `${run.status === "failed" ? "Failed" : "Cancelled"} at ${formatTime(at)}`;
  return (
    <>
      <Spinner />
      {run.status === "queued"
        ? "Waiting for a worker"
        : `Simulated ${formatTime(at - (at % SECOND))}${until ? ` of ${formatTime(until)}` : ""}`}
    </>
  );
}

function Cancel({ runId }: { runId: string }) {
  const cancel = useMutation({ mutationFn: () => request(`runs/${runId}/cancel/`, { method: "POST" }) });
  return (
    <Button compact disabled={cancel.isPending} onClick={() => cancel.mutate()}>
      Cancel the run
    </Button>
  );
}

function OpenElsewhere({ runId }: { runId: string }) {
  const query = useView((view) => viewToQuery(view));
  return (
    <a className="button compact" href={`/r/${runId}${query}`} target="_blank" rel="noopener">
      <ExternalLink aria-hidden /> <span className="terse">Open in the playground</span>
    </a>
  );
}

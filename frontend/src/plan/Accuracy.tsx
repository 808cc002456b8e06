import { useState } from "react";
import { Link } from "wouter";
import { Answered, useAnalysis } from "../analysis/useAnalysis";
import type { Accuracy as Report, QueueAccuracy, SeedRange, WaitPair } from "../api/generated";
import { withoutFlags } from "../format/flags";
import { asSentence, count, nameOf } from "../format/names";
import { formatTime, roughTime } from "../format/time";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Sentences, Table } from "./Sentences";
import { WaitCharts } from "./WaitCharts";

const MOST_CAUSES = 3;

export function Accuracy({ runId }: { runId: string }) {
  const [cancelled, setCancelled] = useState(false);
  if (!cancelled) return <Replaying runId={runId} onCancel={() => setCancelled(true)} />;
  return (
    <div>
      <Button autoFocus onClick={() => setCancelled(false)}>
        Replay the history
      </Button>
    </div>
  );
}

function Replaying({ runId, onCancel }: { runId: string; onCancel: () => void }) {
  const asked = useAnalysis<Report>(runId, "accuracy", {});
  return (
    <Answered asked={asked} doing="Replaying the history as it was…" onCancel={onCancel}>
      {(report) => <AccuracyReport runId={runId} report={report} />}
    </Answered>
  );
}

export function AccuracyReport({ runId, report }: { runId: string; report: Report }) {
  const [queue, setQueue] = useState<string | null>(null);
  const rows = report.overall ? [report.overall, ...report.queues] : [];
  const charted = rows.find((row) => row.queue === queue);
  const undetermined = Object.values(report.undetermined);
  const causes = [...new Set(undetermined.flat().map(({ text }) => asSentence(text)))];
  return (
    <>
      <p className="headline">{report.summary}</p>
      {causes.length > 0 && (
        <Notice tone="warn">
          Cannot tell what becomes of {count(undetermined.length, "job")}. {causes.slice(0, MOST_CAUSES).join(" ")}{" "}
          <Link href={`/r/${runId}`}>The run</Link> offers an assumption for each cause.
        </Notice>
      )}
      {charted && (
        <>
          <ByQueue rows={rows} chosen={queue} onChoose={setQueue} seeds={report.seeds.length} />
          <WaitCharts figures={charted} />
        </>
      )}
      {report.jobs.length > 0 && (
        <>
          <h3>Likely causes of the differences</h3>
          <Sentences
            lines={report.causes.map(
              ({ text, jobs, share }) => `${Math.round(100 * share)}%, in ${count(jobs, "job")}: ${text}`,
            )}
          />
          <details>
            <summary>The {count(report.jobs.length, "job")} with the largest difference</summary>
            <Differing runId={runId} jobs={report.jobs} />
          </details>
        </>
      )}
      {report.notes.map((note) => (
        <p key={note} className="small muted">
          {withoutFlags(note)}
        </p>
      ))}
    </>
  );
}

function Simulated({ least, mean, most, format = roughTime }: SeedRange & { format?: (value: number) => string }) {
  const [from, to] = [format(least), format(most)];
  return (
    <>
      {format(mean)}
      {from !== to && <span className="muted"> ({`${from} to ${to}`})</span>}
    </>
  );
}

function Pair({ real, simulated, format = roughTime }: WaitPair & { format?: (value: number) => string }) {
  return (
    <>
      <td className="number">{format(real)}</td>
      <td>
        <Simulated {...simulated} format={format} />
      </td>
    </>
  );
}

interface ByQueueProps {
  rows: QueueAccuracy[];
  seeds: number;
  chosen: string | null;
  onChoose: (queue: string | null) => void;
}

function ByQueue({ rows, seeds, chosen, onChoose }: ByQueueProps) {
  const unstarted = rows.some(({ neverStarted: { real, simulated } }) => real || simulated.most);
  const measures = ["Mean", "p95", ...(unstarted ? ["Never started"] : [])];
  return (
    <Table
      label="Waits by queue"
      note={`The error is that of the mean. A replayed figure is the mean of ${count(seeds, "seed")}, with their range. Choose a queue for the charts.`}
    >
      <thead>
        <tr>
          <th>Queue</th>
          <th className="number">Error</th>
          {measures.flatMap((name) => [
            <th key={name} className="number">
              {name}, real
            </th>,
            <th key={`${name}, replayed`}>replayed</th>,
          ])}
          <th className="number">Jobs</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ queue, jobs, mean, p95, error, neverStarted }) => (
          <tr key={queue ?? ""} className={queue === chosen ? "selected" : undefined}>
            <th scope="row">
              <button
                type="button"
                className="link-button"
                aria-pressed={queue === chosen}
                onClick={() => onChoose(queue)}
              >
                {queue ?? "All jobs"}
              </button>
            </th>
            <td className="number">{error === null ? "–" : SIGNED.format(error)}</td>
            <Pair {...mean} />
            <Pair {...p95} />
            {unstarted && <Pair {...neverStarted} format={String} />}
            <td className="number">{jobs.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

const SIGNED = new Intl.NumberFormat("en", { style: "percent", signDisplay: "exceptZero" });

function Differing({ runId, jobs }: { runId: string; jobs: Report["jobs"] }) {
  return (
    <Table label="The jobs that differ most">
      <thead>
        <tr>
          <th>Job</th>
          <th>Queue</th>
          <th className="number">Real wait</th>
          <th>Replayed</th>
          <th>Likely cause</th>
        </tr>
      </thead>
      <tbody>
        {jobs.map(({ object, queue, created, wait, cause }) => (
          <tr key={object}>
            <th scope="row">
              <Link href={`/r/${runId}?${new URLSearchParams({ select: object, t: formatTime(created + 2000) })}`}>
                {nameOf(object)}
              </Link>
            </th>
            <td>{queue}</td>
            <Pair {...wait} />
            <td className="prose">{asSentence(cause.text)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { closeTool } from "../analysis/tools";
import { Answered, useAnalysis } from "../analysis/useAnalysis";
import { apiUrl } from "../api/http";
import type { Run } from "../api/types";
import { formatNumber } from "../format/resources";
import { formatTime } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { DataTable, type Column } from "../ui/DataTable";
import { Notice } from "../ui/Notice";
import { useView } from "../view/store";
import "./compare.css";
import { movedSwitches, Switches } from "./Switches";

interface Metric {
  label: string;
  unit: string;
  queue: string | null;
  values: (number | null)[];
  ranges: ([number, number] | null)[] | null;
}

interface Fate {
  job: string;
  change: string;
  text: string;
  seeds: number;
}

interface Comparison {
  runs: { label: string }[];
  partings: { at: number; object: string; base: string; other: string }[];
  fates: Fate[];
  metrics: Metric[];

  luck: { seeds: number; jobs: { run: number; job: string; text: string }[] } | null;
}

export const SIDES = ["A", "B"] as const;
const SEED_COUNTS = [1, 5, 10, 25];

export function stopComparing(): void {
  useView.setState({ compareWith: null, panel: null });
}

export function Differences({ base, other }: { base: Run; other: Run }) {
  // Other seeds and single switches are tried by replaying.
  const replayable = base.replayable && other.replayable;
  const moved = replayable ? movedSwitches(base, other) : {};
  const [seeds, setSeeds] = useState(1);
  const asked = useAnalysis<Comparison>(base.id, "compare", { with: [other.id], seeds });
  return (
    <div className="stack padded">
      <Answered asked={asked} doing="Comparing…" onCancel={seeds > 1 ? () => setSeeds(1) : stopComparing}>
        {(comparison, id) => (
          <div className="comparison">
            <div className="stack">
              <Parting comparison={comparison} />
              <Fates comparison={comparison} />
              {comparison.partings.length > 0 && Object.keys(moved).length > 0 && (
                <Switches base={base} behaviour={moved} />
              )}
              <Luck comparison={comparison} />
            </div>
            <Metrics comparison={comparison} id={id}>
              {replayable && (
                <select aria-label="Seeds" value={seeds} onChange={(event) => setSeeds(Number(event.target.value))}>
                  {SEED_COUNTS.map((choice) => (
                    <option key={choice} value={choice}>
                      {choice === 1 ? "One seed" : `${choice} seeds`}
                    </option>
                  ))}
                </select>
              )}
            </Metrics>
          </div>
        )}
      </Answered>
    </div>
  );
}

/** One run against itself, with other seeds. */
export function Seeds({ runId }: { runId: string }) {
  const asked = useAnalysis<Comparison>(runId, "compare", { seeds: 10 });
  return (
    <Answered asked={asked} doing="Running it with other seeds…" onCancel={closeTool}>
      {(comparison, id) => (
        <>
          <Luck comparison={comparison} />
          <Metrics comparison={comparison} id={id} />
        </>
      )}
    </Answered>
  );
}

function Parting({
  comparison: {
    partings: [parting],
  },
}: {
  comparison: Comparison;
}) {
  if (!parting) return <Notice tone="good">The two runs make the same decisions throughout.</Notice>;
  return (
    <>
      <h3>
        They part at {formatTime(parting.at)}, over <ObjectLink to={parting.object} at={parting.at} />
      </h3>
      <dl className="facts">
        {[parting.base, parting.other].map((text, side) => (
          <div key={side}>
            <dt>{SIDES[side]}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Fates({ comparison: { fates, luck, partings } }: { comparison: Comparison }) {
  if (!fates.length) return partings.length > 0 && <p className="muted">No job's fate differs.</p>;
  const columns: Column<Fate>[] = [
    { title: "Job", value: ({ job }) => job, cell: ({ job }) => <ObjectLink to={job} /> },
    { title: "Change", value: ({ change }) => change.replaceAll("-", " ") },
    { title: "In B", kind: "prose", value: ({ text }) => text },
  ];
  if (luck) columns.push({ title: "Seeds", kind: "number", value: ({ seeds }) => `${seeds} of ${luck.seeds}` });
  return <DataTable label="Jobs whose fate differs" columns={columns} items={fates} empty="" />;
}

function Luck({ comparison: { luck, runs } }: { comparison: Comparison }) {
  if (!luck) return null;
  if (!luck.jobs.length)
    return <Notice tone="good">No luck is involved: each job has the same fate with all {luck.seeds} seeds.</Notice>;
  return (
    <Notice tone="warn">
      <strong>Luck decides for these jobs</strong>
      <ul className="plain-list">
        {luck.jobs.map(({ run, job, text }) => (
          <li key={`${run} ${job}`}>
            <ObjectLink to={job} />
            {runs.length > 1 && ` in ${SIDES[run]}`}: {text}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function formatMetric(unit: string, value: number): string {
  if (unit === "ms") return formatTime(value);
  return unit === "ratio" ? `${formatNumber(Math.round(value * 1000) / 10)}%` : formatNumber(value);
}

function Metrics({
  comparison: { metrics, runs },
  id,
  children,
}: {
  comparison: Comparison;
  id: string;
  children?: ReactNode;
}) {
  const side = (title: string, run: number): Column<Metric> => ({
    title,
    kind: "number",
    value: ({ values }) => values[run],
    cell: ({ unit, values, ranges }) => {
      const [value, range] = [values[run], ranges?.[run]];
      const spread =
        range && range[0] !== range[1] ? ` (${range.map((end) => formatMetric(unit, end)).join(" to ")})` : "";
      const text = value == null ? "–" : formatMetric(unit, value) + spread;
      return value === values[0] ? (
        text
      ) : (
        <strong>
          {value == null || values[0] == null ? "" : value > values[0] ? "▲ " : "▼ "}
          {text}
        </strong>
      );
    },
  });
  const columns: Column<Metric>[] = [
    {
      title: "Measure",
      value: ({ label, queue }) => (queue && !label.includes(queue) ? `${label}, queue ${queue}` : label),
    },
    ...runs.map((_, run) => side(runs.length > 1 ? SIDES[run]! : "Value", run)),
  ];
  return (
    <div className="stack tight">
      <div className="row">
        {children}
        <span className="grow" />
        {[
          ["csv", "CSV"],
          ["markdown", "Markdown"],
        ].map(([output, label]) => (
          <a key={output} className="button compact" download href={apiUrl(`analyses/${id}/report/`, { output })}>
            <Download aria-hidden /> {label}
          </a>
        ))}
      </div>
      <DataTable label="Measures" columns={columns} items={metrics} empty="There is nothing to measure." />
    </div>
  );
}

import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { closeTool } from "../analysis/tools";
import { Answered, useAnalysis } from "../analysis/useAnalysis";
import { apiUrl } from "../api/http";
import type { Run } from "../api/types";
import { withoutFlags } from "../format/flags";
import { asSentence, count } from "../format/names";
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
  bounds?: ("at-least" | "endless" | null)[];
  ranges: ([number | null, number | null] | null)[] | null;
}

interface Fate {
  job: string;
  change: string;
  text: string;
  harm: { kind: string; text: string }[];
  seeds: number;
}

interface Comparison {
  runs: { label: string; gaps: string[]; remarks: string[]; undetermined: Record<string, unknown> }[];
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
              <Conclusion comparison={comparison} />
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

/** That nothing changes is said only of what was read and simulated. */
function Conclusion({ comparison: { runs, fates, partings } }: { comparison: Comparison }) {
  const { gaps, remarks } = runs[1]!;
  const harmed = fates.filter(({ harm }) => harm.length).length;
  const same = partings.length ? "No job's fate differs." : "The two runs make the same decisions.";
  return (
    <>
      {harmed > 0 && (
        <Notice tone="warn">
          {count(harmed, "job")} {harmed === 1 ? "is" : "are"} worse off in B than in A.
        </Notice>
      )}
      {gaps.length > 0 && (
        <Notice tone="warn">
          <strong>Cannot tell all that differs</strong>
          <ul className="plain-list">
            {gaps.map((gap) => (
              <li key={gap}>{asSentence(gap)}</li>
            ))}
          </ul>
        </Notice>
      )}
      {!gaps.length && !fates.length && <Notice tone="good">{[same, ...remarks.map(withoutFlags)].join(" ")}</Notice>}
    </>
  );
}

function Parting({
  comparison: {
    partings: [parting],
  },
}: {
  comparison: Comparison;
}) {
  if (!parting) return null;
  return (
    <>
      <h3>
        The first difference is at {formatTime(parting.at)}, for <ObjectLink to={parting.object} at={parting.at} />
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

function Fates({ comparison: { fates, luck } }: { comparison: Comparison }) {
  if (!fates.length) return null;
  const columns: Column<Fate>[] = [
    { title: "Job", value: ({ job }) => job, cell: ({ job }) => <ObjectLink to={job} /> },
    {
      title: "Change",
      value: ({ change, harm }) => harm.map(({ text }) => text).join("; ") || change.replaceAll("-", " "),
    },
    { title: "In B", kind: "prose", value: ({ text }) => text },
  ];
  if (luck) columns.push({ title: "Seeds", kind: "number", value: ({ seeds }) => `${seeds} of ${luck.seeds}` });
  return <DataTable label="Jobs whose fate differs" columns={columns} items={fates} empty="" />;
}

function Luck({ comparison: { luck, runs } }: { comparison: Comparison }) {
  if (!luck) return null;
  const unknown = new Set(runs.flatMap(({ undetermined }) => Object.keys(undetermined))).size;
  if (!luck.jobs.length && unknown)
    return (
      <Notice tone="warn">
        Cannot tell for {count(unknown, "job")}, whose outcome is undetermined. No other job's fate depends on the seed.
      </Notice>
    );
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

function formatMetric(unit: string, value: number | null): string {
  if (value === null) return "endless";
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
    cell: ({ unit, values, bounds, ranges }) => {
      const figure = (side: number) => (bounds?.[side] === "endless" ? Infinity : values[side]);
      const [value, first, range] = [figure(run), figure(0), ranges?.[run]];
      const spread =
        range && range[0] !== range[1] ? ` (${range.map((end) => formatMetric(unit, end)).join(" to ")})` : "";
      const lead = bounds?.[run] === "at-least" ? "at least " : "";
      const text = value == null ? "–" : lead + formatMetric(unit, values[run] ?? null) + spread;
      const isExact = bounds?.[run] !== "at-least" && bounds?.[0] !== "at-least";
      return value === first || !isExact ? (
        text
      ) : (
        <strong>
          {value == null || first == null ? "" : value > first ? "▲ " : "▼ "}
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

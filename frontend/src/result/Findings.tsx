import { use, useState, type ReactNode } from "react";
import { Advised, openTool } from "../analysis/tools";
import type { Problem } from "../api/types";
import { withoutFlags } from "../format/flags";
import { asSentence, count } from "../format/names";
import { focusDrawer } from "../inspector/focus";
import { useShown } from "../run/current";
import { useFindings } from "../run/findings";
import { Button } from "../ui/Button";
import { ToneIcon, type Tone } from "../ui/Notice";
import { revealLine } from "../view/reveal";
import { inspect, seek, useView } from "../view/store";
import { Assume } from "./Assume";

const AT_FIRST = 3;
const TONES: Record<Problem["severity"], Tone> = { error: "bad", warning: "warn", note: "info" };

function askWhy(object: string, at: number | null): void {
  inspect(object, at);
  focusDrawer();
}

/** After the last comes the first again. */
function seekNext(moments: readonly number[]): void {
  seek(moments.find((at) => at > useView.getState().playhead) ?? moments[0]!);
}

/** What went wrong in the run, worst first; or that nothing did. */
export function Findings({ readOnly, onFork }: { readOnly: boolean; onFork: (runId: string) => void }) {
  const { run, model, truncated } = useShown();
  const [all, setAll] = useState(false);
  const runId = run.id;
  const query = useFindings();
  // Warnings are listed from the run itself, which has their lines and has them sooner.
  const findings = (!run.stopped && query.data?.findings.filter(({ kind }) => kind !== "not-simulated")) || [];
  const unmet = run.expectations.filter(({ met, undetermined }) => !met && !undetermined?.length);
  const unknown = run.expectations.filter(({ undetermined }) => undetermined?.length);

  const advised = use(Advised) && !readOnly;
  const lines = [
    truncated && (
      <Line
        key="truncated"
        tone="info"
        title="This is its start"
        text="A run of this size is drawn whole once it has ended."
      />
    ),
    run.stopped && <Line key="stopped" tone="bad" title="The run stopped early" text={run.stopped.message} />,
    query.error && !run.stopped && (
      <Line key="error" tone="bad" title="The findings did not load" text={query.error.message} />
    ),
    ...findings.map(({ id, severity, title, text, details, object, at, fixable, assume, cost, moments }, index) => (
      <Line
        key={index}
        tone={TONES[severity]}
        title={cost?.text ? `${title}: ${cost.text}` : title}
        text={withoutFlags([text, ...details].join(" "))}
      >
        {moments && moments.length > 1 && (
          <Button compact variant="quiet" aria-label={`Next moment: ${title}`} onClick={() => seekNext(moments)}>
            Next moment
          </Button>
        )}
        {object && (
          <Button compact aria-label={`Why: ${title}`} onClick={() => askWhy(object, at)}>
            Why
          </Button>
        )}
        {object && fixable && advised && (
          <Button
            compact
            aria-label={`Fix: ${title}`}
            onClick={() => openTool({ kind: "fixes", runId, object, finding: id ? { id, title } : undefined })}
          >
            Fix
          </Button>
        )}
        {assume && !readOnly && <Assume runId={runId} codes={assume} onFork={onFork} />}
      </Line>
    )),
    ...unmet.map(({ text, object, at, by }, index) => (
      <Line key={`unmet ${index}`} tone="bad" title="An expectation fails" text={text}>
        <Button compact onClick={() => askWhy(object, at ?? by ?? null)}>
          Why
        </Button>
        {index === 0 && advised && (
          <Button compact onClick={() => openTool({ kind: "shrink", runId })}>
            Shrink
          </Button>
        )}
      </Line>
    )),
    ...unknown.map(({ text }, index) => (
      <Line key={`unknown ${index}`} tone="warn" title="Cannot tell whether an expectation holds" text={text} />
    )),
    query.data && !findings.length && !unmet.length && !unknown.length && !run.stopped && model.gangs.size > 0 && (
      <Line
        key="good"
        tone="good"
        title="Every job started"
        text={`Nothing was evicted or refused${run.expectations.length ? `, and ${count(run.expectations.length, "expectation")} held` : ""}.`}
      />
    ),
    ...run.warnings
      .filter((problem) => problem.severity !== "note" && !(findings.length && problem.code === "step-names-nothing"))
      .map(({ severity, message, file, line }, index) => (
        <Line key={`warning ${index}`} tone={TONES[severity]} text={asSentence(message)}>
          {line !== null && !readOnly && (
            <Button compact variant="quiet" title={file ?? undefined} onClick={() => revealLine(file, line)}>
              Line {line}
            </Button>
          )}
        </Line>
      )),
  ].filter(Boolean);

  return (
    <ul className="findings plain-list" aria-label="Findings" data-all={all}>
      {all ? lines : lines.slice(0, AT_FIRST)}
      {lines.length > AT_FIRST && (
        <li>
          <button type="button" className="link-button small more" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show ${lines.length - AT_FIRST} more`}
          </button>
        </li>
      )}
    </ul>
  );
}

function Line({ tone, title, text, children }: { tone: Tone; title?: string; text: string; children?: ReactNode }) {
  return (
    <li className="finding">
      <ToneIcon tone={tone} />
      <p className="grow" title={text}>
        {title && <strong>{title}. </strong>}
        {text}
      </p>
      {children}
    </li>
  );
}

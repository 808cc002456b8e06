import { useMutation } from "@tanstack/react-query";
import { parsePatch } from "diff";
import { GitFork } from "lucide-react";
import { Fragment } from "react";
import type { ManualEdit } from "../api/generated";
import { reviseRun } from "../api/runs";
import type { SourceFile } from "../api/types";
import { asSentence, count } from "../format/names";
import { formatTime } from "../format/time";
import { useShown } from "../run/current";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { useView } from "../view/store";
import { closeTool } from "./tools";
import { Answered, useAnalysis } from "./useAnalysis";

interface Fix {
  title: string;
  summary: string;
  costs: { text: string }[];
  diff: string;
  files?: SourceFile[]; // absent until the search has ended
  kubectl: string | null;
  byHand: ManualEdit[];
  destroys: string[];
  note: string | null;
}

interface FixReport {
  stuck: boolean;
  text: string;
  tried: number;
  fixes: Fix[];
  undetermined?: { code: string }[]; // absent from an answer that an older engine stored
}

interface FixesProps {
  runId: string;
  object: string;
  at?: number;
  /** The id of a finding to mend, in place of starting the object. */
  finding?: string;
  onFork: (runId: string) => void;
}

export function Fixes({ runId, object, at, finding, onFork }: FixesProps) {
  const aim = finding ? { finding } : { object, at: at === undefined ? at : formatTime(at) };
  const asked = useAnalysis<FixReport>(runId, "fixes", aim);
  const verb = finding ? "mend" : "start";
  const apply = useMutation({
    mutationFn: (files: SourceFile[]) => reviseRun(runId, files),
    onSuccess: ({ run }) => {
      useView.setState({ pinned: false, span: null });
      onFork(run.id);
    },
  });

  const report = asked.query.isPending ? asked.resultSoFar : asked.query.data?.result;

  return (
    <>
      <Answered asked={asked} doing="Replaying the run with each edit that might help…" onCancel={closeTool}>
        {({ stuck, text, tried, fixes, undetermined = [] }) => (
          <>
            <Notice tone={stuck || undetermined.length ? "warn" : "info"}>{text}</Notice>
            {undetermined.length > 0 && (
              <p className="muted">
                With <code>assume: [{[...new Set(undetermined.map(({ code }) => code))].join(", ")}]</code> in the
                Scenario document, you get the answer under that assumption.
              </p>
            )}
            {tried > 0 && !undetermined.length && (
              <p className="muted">
                Replayed {count(tried, "edit")}.{" "}
                {fixes.length ? `These ${verb} it, smallest first.` : `None of them ${verb}s it.`}
              </p>
            )}
          </>
        )}
      </Answered>
      {report && asked.query.isPending && (
        <p className="muted">Found so far, smallest first. You can apply one once the search has ended.</p>
      )}
      {apply.error && <Notice tone="bad">{apply.error.message}</Notice>}
      {report?.fixes.map(({ files, ...fix }) => (
        <FixCard
          key={fix.title}
          fix={fix}
          busy={!files || apply.isPending || apply.isSuccess}
          onApply={() => files && apply.mutate(files)}
        />
      ))}
    </>
  );
}

export function FixCard({ fix, busy, onApply }: { fix: Fix; busy: boolean; onApply: () => void }) {
  const mine = useShown().run.mine;
  return (
    <article className="card stack" aria-label={fix.title}>
      <div className="row">
        <div className="fix-title">
          <h3>{fix.title}</h3>
          <p className="muted">{asSentence(fix.summary)}</p>
        </div>

        <Button variant="primary" icon={GitFork} disabled={busy} once onClick={onApply}>
          {mine ? "Apply" : "Apply as a fork"}
        </Button>
      </div>
      {fix.destroys.map((sentence) => (
        <Notice key={sentence} tone="warn">
          Destructive: {sentence}
        </Notice>
      ))}
      {fix.costs.length > 1 && (
        <details className="small">
          <summary>What it costs each job</summary>
          <ul>
            {fix.costs.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </details>
      )}
      <div className="side-by-side">
        <div className="stack tight">
          <h4 className="eyebrow">In your YAML</h4>
          <Diff text={fix.diff} />
        </div>
        <div className="stack tight">
          <h4 className="eyebrow">On the real cluster</h4>
          {fix.note && <p>{fix.note}</p>}
          {fix.kubectl && (
            <>
              <pre className="code wrapped" tabIndex={0}>
                {fix.kubectl}
              </pre>
              <div>
                <CopyButton compact text={fix.kubectl} />
              </div>
            </>
          )}
          {fix.byHand.map(({ text, lines }) => (
            <Fragment key={text}>
              <p>{text}</p>
              {lines.length > 0 && (
                <pre className="code wrapped" tabIndex={0}>
                  {lines.join("\n")}
                </pre>
              )}
            </Fragment>
          ))}
        </div>
      </div>
    </article>
  );
}

const LINE_KINDS: Record<string, string> = { "+": "added", "-": "removed" };

function Diff({ text }: { text: string }) {
  return (
    <pre className="code diff wrapped" tabIndex={0}>
      {parsePatch(text).flatMap(({ newFileName, hunks }) =>
        hunks.map(({ newStart, lines }) => (
          <Fragment key={`${newFileName}:${newStart}`}>
            <span className="muted">{`${newFileName}, line ${newStart}\n`}</span>
            {lines.map((line, index) => (
              <span key={index} className={LINE_KINDS[line.charAt(0)]}>{`${line}\n`}</span>
            ))}
          </Fragment>
        )),
      )}
    </pre>
  );
}

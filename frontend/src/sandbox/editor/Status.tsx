import { Play } from "lucide-react";
import { useRun } from "../../api/runs";
import type { Problem, Run } from "../../api/types";
import { Button } from "../../ui/Button";
import { Spinner, ToneIcon } from "../../ui/Notice";
import { revealLine } from "../../view/reveal";
import { discardChanges, runDraft, runsAsTyped } from "../draft/actions";
import { isBlank } from "../draft/files";
import type { Draft } from "../draft/machine";
import { useDraft } from "../draft/store";

const MOST_SHOWN = 50;

function wordsFor(draft: Draft, run: Run | undefined, errors: number): string {
  const { phase, runId, home, mask, busy, failure } = draft;
  const asked = !runsAsTyped(draft) && `${mask ? "Masked text" : "Large input"} runs when you ask.`;
  if (busy && (phase === "changed" || phase === "refused")) return "Running…";
  switch (phase) {
    case "blank":
      return asked || "It runs as you type.";
    case "held":
      return "It runs once you have chosen.";
    case "changed":
      return asked || "Running…";
    case "refused":
      if (!errors) return `${failure?.message} Your text is kept.`;
      return `${errors === 1 ? "One error" : `${errors} errors`}.${runId ? " The result is of the last text that ran." : ""}`;
    default:
      if (!home?.scenarioId) return "Editing makes your own copy; this link stays as it is.";
      return (
        asked || (run?.draft ? "Saved as a draft. Share it to keep it for good." : "Saved. It runs again as you type.")
      );
  }
}

/** Under the text: whether it has run, and if not, why. */
export function Status() {
  const draft = useDraft();
  const { phase, files, runId, busy, failure } = draft;
  const run = useRun(runId).data;
  if (!files) return null;
  const errors = failure?.problems.filter((problem) => problem.severity === "error") ?? [];
  const sendable = phase === "changed" || phase === "refused";
  const waits = sendable && (!runsAsTyped(draft) || (phase === "refused" && !errors.length));
  const stuck = waits || phase === "refused" || phase === "held" || (phase === "blank" && (runId || !isBlank(files)));

  return (
    <div className="draft-status" data-failed={Boolean(failure)}>
      {errors.length > 0 && (
        <ul className="plain-list" aria-label="Errors" tabIndex={0}>
          {errors.slice(0, MOST_SHOWN).map((problem, index) => (
            <ErrorLine key={index} problem={problem} named={files.length > 1} />
          ))}
        </ul>
      )}
      <div className="row">
        {busy && sendable && <Spinner />}
        <span className="grow small" role="status">
          {wordsFor(draft, run, errors.length)}
        </span>
        {stuck && (
          <Button compact variant="quiet" onClick={() => void discardChanges()}>
            {runId ? "Discard changes" : "Discard this text"}
          </Button>
        )}
        {waits && (
          <Button compact variant="primary" icon={Play} disabled={busy} onClick={() => void runDraft()}>
            {failure && !errors.length ? "Try again" : "Run"}
          </Button>
        )}
      </div>
    </div>
  );
}

function ErrorLine({ problem: { file, line, message }, named }: { problem: Problem; named: boolean }) {
  return (
    <li>
      <ToneIcon tone="bad" />
      <span>
        {line && (
          <button type="button" className="link-button" onClick={() => revealLine(file, line)}>
            {named ? `${file}:${line}` : `Line ${line}`}{" "}
          </button>
        )}
        {line && ": "}
        {message}
      </span>
    </li>
  );
}

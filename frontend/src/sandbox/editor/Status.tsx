import { Play } from "lucide-react";
import { useRun } from "../../api/runs";
import type { Problem } from "../../api/types";
import { Button } from "../../ui/Button";
import { Spinner, ToneIcon } from "../../ui/Notice";
import { revealLine } from "../../view/reveal";
import { discardChanges, runDraft, runsAsTyped } from "../draft/actions";
import { isBlank, useDraft } from "../draft/store";

const MOST_SHOWN = 50;

/** Under the text: whether it has run, and if not, why. */
export function Status() {
  const { files, runId, scenario, unsent, held, busy, failure } = useDraft();
  const run = useRun(runId).data;
  if (!files) return null;
  const errors = failure?.problems.filter((problem) => problem.severity === "error") ?? [];
  const manual = !runsAsTyped(files);

  let words = run?.draft ? "Saved as a draft. Share it to keep it for good." : "Saved. It runs again as you type.";
  if (!scenario) words = "Editing makes your own copy; this link stays as it is.";
  if (isBlank(files)) words = "It runs as you type.";
  else if (held) words = "It runs once you have chosen.";
  else if (unsent && (busy || !(failure || manual))) words = "Running…";
  else if (errors.length)
    words = `${errors.length === 1 ? "One error" : `${errors.length} errors`}.${runId ? " The result is of the last text that ran." : ""}`;
  else if (failure) words = `${failure.message} Your text is kept.`;
  else if (manual && (unsent || scenario)) words = "Large input runs when you ask.";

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
        {busy && unsent && <Spinner />}
        <span className="grow small" role="status">
          {words}
        </span>
        {unsent && runId && (failure || manual || held || isBlank(files)) && (
          <Button compact variant="quiet" onClick={discardChanges}>
            Discard changes
          </Button>
        )}
        {unsent && !held && (manual || (failure && !errors.length)) && (
          <Button compact variant="primary" icon={Play} disabled={busy} onClick={() => void runDraft({ keep: true })}>
            {failure ? "Try again" : "Run"}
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

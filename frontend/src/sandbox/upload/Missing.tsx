import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useRun } from "../../api/runs";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { editDraft } from "../draft/actions";
import { useDraft } from "../draft/store";

/** What the input names and lacks, and one click to add what can be guessed. */
export function Missing() {
  const { runId, unsent } = useDraft();
  const missing = useRun(runId).data?.missing ?? [];
  const fill = useMutation({ mutationFn: () => editDraft("add what is missing", [{ op: "fillMissing" }]) });
  if (!missing.length) return null;

  return (
    <Notice tone="warn">
      <div className="stack tight missing">
        <ul className="plain-list" aria-label="What is missing" tabIndex={0}>
          {missing.map(({ message, guess }) => (
            <li key={message}>
              {message.replace(/^the/, "The")}.{" "}
              <span className="muted">{guess ? `Can be added: ${guess}.` : "It cannot be guessed."}</span>
            </li>
          ))}
        </ul>
        {fill.error && <p role="alert">{fill.error.message}</p>}
        {missing.some(({ guess }) => guess) && (
          <div>
            <Button compact icon={Plus} disabled={unsent || fill.isPending} onClick={() => fill.mutate()}>
              Add what is missing
            </Button>
          </div>
        )}
      </div>
    </Notice>
  );
}

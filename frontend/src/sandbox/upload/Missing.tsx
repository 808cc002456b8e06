import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useRun } from "../../api/runs";
import { asSentence } from "../../format/names";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { editDraft } from "../draft/actions";
import { useDraft } from "../draft/store";

function useMissing() {
  const { runId, phase } = useDraft();
  const missing = useRun(runId).data?.missing ?? [];
  return phase === "refused" || phase === "blank" ? [] : missing;
}

/** What the input names and lacks. */
export function Missing() {
  const missing = useMissing();
  if (!missing.length) return null;
  return (
    <Notice tone="warn">
      <div className="stack tight missing">
        <ul className="plain-list" aria-label="What is missing" tabIndex={0}>
          {missing.map(({ message, guess }) => (
            <li key={message}>
              {asSentence(message).replace("/default/", "/")}{" "}
              <span className="muted">{guess ? `Can be added: ${guess}.` : "It cannot be guessed."}</span>
            </li>
          ))}
        </ul>
        <AddMissing />
      </div>
    </Notice>
  );
}

export function AddMissing() {
  const missing = useMissing();
  const fill = useMutation({ mutationFn: () => editDraft("add what is missing", [{ op: "fillMissing" }]) });
  if (!missing.some(({ guess }) => guess)) return null;
  return (
    <div className="row add-missing">
      <Button compact variant="primary" icon={Plus} disabled={fill.isPending} onClick={() => fill.mutate()}>
        Add what is missing
      </Button>
      {fill.error && <span role="alert">{fill.error.message}</span>}
    </div>
  );
}

import { VenetianMask } from "lucide-react";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { releaseDraft } from "../draft/actions";
import { isMasked } from "../draft/machine";
import { useDraft } from "../draft/store";

export function MaskChoice({ onChoose, disabled }: { onChoose: (mask: boolean) => void; disabled?: boolean }) {
  const stored = useDraft((draft) => draft.runId !== null);
  const masked = useDraft(isMasked);
  return (
    <div className="stack tight">
      {masked ? (
        <p>This scenario is masked, so the names in what you add go through the same table.</p>
      ) : (
        <p>
          Only what scheduling reads is stored. Masking also replaces names, labels, images and addresses
          {stored && " in a new copy of the whole scenario"}, and gives you a table to translate back.
        </p>
      )}
      <p>
        {masked ? "The" : "Either way the"} server receives the whole text, and blanks and masks it in memory. To do
        both on your own machine, use <code>volcano-playground share</code>.
      </p>
      <div className="row form-buttons">
        {!masked && (
          <Button disabled={disabled} onClick={() => onChoose(false)}>
            Run with real names
          </Button>
        )}
        <Button variant="primary" icon={VenetianMask} disabled={disabled} onClick={() => onChoose(true)}>
          Mask names and run
        </Button>
      </div>
    </div>
  );
}

/** Asks about the files or the dump that the draft holds back. */
export function Held() {
  if (!useDraft((draft) => draft.phase === "held")) return null;
  return (
    <Notice tone="warn">
      <div className="stack tight" role="alert">
        <strong>This has not left your browser. Mask its names?</strong>
        <MaskChoice onChoose={(mask) => void releaseDraft(mask)} />
      </div>
    </Notice>
  );
}

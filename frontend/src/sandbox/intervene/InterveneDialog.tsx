import { useState } from "react";
import { useRun } from "../../api/runs";
import { formatTime, SECOND } from "../../format/time";
import { Dialog } from "../../ui/Dialog";
import { useView } from "../../view/store";
import { editDraft } from "../draft/actions";
import "../forms/forms.css";
import type { Edit, Manifest } from "../types";
import { AddNodes, TakeStep, Reconfigure, ResizeQueue, SubmitJob } from "./choices";
import { INTERVENTIONS } from "./steps";

const FORMS = {
  "Submit a job": SubmitJob,
  "Add nodes": AddNodes,
  "Resize a queue": ResizeQueue,
  "Change the scheduler": Reconfigure,
};
const labelsOf = (kind: string) =>
  INTERVENTIONS.filter((intervention) => intervention.kind === kind).map(({ label }) => label);
const GROUPS = {
  Work: ["Submit a job", ...labelsOf("pod")],
  Nodes: [...labelsOf("node"), "Add nodes"],
  Policy: ["Resize a queue", ...labelsOf("queue"), "Change the scheduler"],
};
const TIME_TO_SEE = 30 * SECOND;

export default function InterveneDialog({ runId, onClose }: { runId: string; onClose: () => void }) {
  const { playhead, selection } = useView.getState();
  const [label, setLabel] = useState(labelsOf(selection?.split("/")[0] ?? "")[0] ?? "Submit a job");
  const until = useRun(runId).data?.progress.until;
  const at = formatTime(playhead);

  function take(steps: Manifest[]) {
    const edits: Edit[] = steps.map((step) => ({ op: "addStep", value: { at, ...step } }));
    // At the very end of a run there would be nothing to see.
    if (until != null && until - playhead < SECOND)
      edits.push({ op: "settings", value: { until: formatTime(playhead + Math.max(TIME_TO_SEE, playhead / 2)) } });
    return editDraft(`${label.toLowerCase()} at ${at}`, edits);
  }

  const intervention = INTERVENTIONS.find((each) => each.label === label);
  const Chosen = FORMS[label as keyof typeof FORMS];
  const props = { label, runId, take, onClose };

  return (
    <Dialog title={`Intervene at ${at}`} onClose={onClose}>
      <div className="interventions" role="radiogroup" aria-label="What happens">
        {Object.entries(GROUPS).map(([group, labels]) => (
          <div key={group}>
            <span className="eyebrow">{group}</span>
            {labels.map((each) => (
              <label key={each} className="check">
                <input type="radio" name="intervention" checked={each === label} onChange={() => setLabel(each)} />
                {each}
              </label>
            ))}
          </div>
        ))}
      </div>
      {intervention ? <TakeStep {...props} intervention={intervention} /> : <Chosen {...props} />}
    </Dialog>
  );
}

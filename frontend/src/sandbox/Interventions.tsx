import { useMutation } from "@tanstack/react-query";
import { Undo2, Zap } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useRun } from "../api/runs";
import { Button, IconButton } from "../ui/Button";
import { seek, useView } from "../view/store";
import { undoChange } from "./draft/actions";
import { useDraft } from "./draft/store";
import { AddMissing } from "./upload/Missing";

const InterveneDialog = lazy(() => import("./intervene/InterveneDialog"));

export default function Interventions({ runId }: { runId: string }) {
  const [open, setOpen] = useState(false);
  const run = useRun(runId).data;
  const label = useDraft((draft) => draft.label);
  const stuck = useDraft(({ phase }) => phase === "held" || phase === "refused");
  const undo = useMutation({ mutationFn: undoChange });

  function start() {
    seek(useView.getState().playhead);
    setOpen(true);
  }

  return (
    <>
      <Button compact icon={Zap} title="Make something happen at the playhead" onClick={start}>
        Intervene
      </Button>
      {run?.mine && run.parent && (
        <IconButton
          label="Undo"
          icon={Undo2}
          title={stuck ? "Mend or discard the text first" : `Undo: ${label || "the last change"}`}
          disabled={undo.isPending || stuck}
          onClick={() => undo.mutate()}
        />
      )}
      {undo.error && <span role="alert">{undo.error.message}</span>}
      <AddMissing />
      <Suspense>{open && <InterveneDialog runId={runId} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

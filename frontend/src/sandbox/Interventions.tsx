import { useMutation } from "@tanstack/react-query";
import { Undo2, Zap } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button } from "../ui/Button";
import { seek, useView } from "../view/store";
import { undoChange } from "./draft/actions";
import { useDraft } from "./draft/store";

import { AddMissing } from "./upload/Missing";

const InterveneDialog = lazy(() => import("./intervene/InterveneDialog"));

export default function Interventions({ runId }: { runId: string }) {
  const [open, setOpen] = useState(false);
  const last = useDraft((draft) => draft.undo.at(-1));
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
      {last && (
        <Button
          compact
          variant="quiet"
          icon={Undo2}
          title={`Undo: ${last.label}`}
          disabled={undo.isPending}
          onClick={() => undo.mutate()}
        >
          Undo
        </Button>
      )}
      <AddMissing />
      <Suspense>{open && <InterveneDialog runId={runId} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

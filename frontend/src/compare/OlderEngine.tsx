import { useMutation } from "@tanstack/react-query";
import { forkRun, useRun } from "../api/runs";
import type { Run } from "../api/types";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { compareWith } from "./ChooseComparison";

interface OlderEngineProps {
  run: Run;
  onFork: (runId: string) => void;
}

function wasCutShort(run: Run): boolean {
  return run.stopped?.code === "engine-changed";
}

/** Offers to show what has changed since a run was stored: on that run, and on one made from it. */
export function EngineChanged({ run, onFork }: OlderEngineProps) {
  const parent = useRun(run.replayable ? run.parent : null).data;
  if (!run.replayable || wasCutShort(run))
    return (
      <Notice>
        <OlderEngine run={run} onFork={onFork} />
      </Notice>
    );
  if (!parent || parent.replayable) return null;
  return (
    <Notice>
      <div className="row">
        <p className="grow">This was made from a run of another version of the engine.</p>
        <Button compact onClick={() => compareWith(parent.id)}>
          Compare with the stored run
        </Button>
      </div>
    </Notice>
  );
}

export function OlderEngine({ run, onFork }: OlderEngineProps) {
  const fork = useMutation({
    mutationFn: (comparing: boolean) => forkRun(run.id, [], { draft: String(comparing) }),
    onSuccess: (made, comparing) => (comparing ? compareWith : onFork)(made.run.id),
  });
  return (
    <div className="stack tight">
      <p>Another version of the engine or of a plugin made this run. Its link keeps showing what was stored.</p>
      {fork.error && <Notice tone="bad">{fork.error.message}</Notice>}
      <div className="row">
        {!wasCutShort(run) && (
          <Button compact disabled={fork.isPending} onClick={() => fork.mutate(true)}>
            Compare with today's engine
          </Button>
        )}
        <Button compact disabled={fork.isPending} onClick={() => fork.mutate(false)}>
          Fork it on today's engine
        </Button>
      </div>
    </div>
  );
}

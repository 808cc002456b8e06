import { useMutation } from "@tanstack/react-query";
import { forkRun } from "../api/runs";
import type { Run } from "../api/types";
import { ChooseComparison } from "../compare/ChooseComparison";
import { nameOf } from "../format/names";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import "./analysis.css";
import { CycleDebugger } from "./CycleDebugger";
import { Fixes } from "./Fixes";
import { Shrink } from "./Shrink";
import { closeTool, type Tool } from "./tools";

interface ToolDialogProps {
  tool: Tool;
  run: Run;
  onFork: (runId: string) => void;
}

function titleOf(tool: Tool): string {
  if (tool.kind === "fixes") return `Fixes for ${nameOf(tool.object)}`;
  return { shrink: "Shrink to a bug report", trace: "Cycle debugger", compare: "Compare" }[tool.kind];
}

export function ToolDialog({ tool, run, onFork }: ToolDialogProps) {
  return (
    <Dialog title={titleOf(tool)} onClose={closeTool} wide={tool.kind !== "compare" && run.replayable}>
      {run.replayable ? (
        <>
          {tool.kind === "fixes" && <Fixes runId={run.id} object={tool.object} onFork={onFork} />}
          {tool.kind === "shrink" && <Shrink runId={run.id} object={tool.object} onFork={onFork} />}
          {tool.kind === "trace" && <CycleDebugger runId={run.id} from={tool.at} />}
          {tool.kind === "compare" && <ChooseComparison run={run} />}
        </>
      ) : (
        <OlderEngine runId={run.id} onFork={onFork} />
      )}
    </Dialog>
  );
}

function OlderEngine({ runId, onFork }: { runId: string; onFork: (runId: string) => void }) {
  const fork = useMutation({ mutationFn: () => forkRun(runId), onSuccess: ({ run }) => onFork(run.id) });
  return (
    <>
      <p>
        This needs a replay, and the run was made by another version of the engine. Its link keeps showing what was
        stored.
      </p>
      {fork.error && <Notice tone="bad">{fork.error.message}</Notice>}
      <Button variant="primary" disabled={fork.isPending} onClick={() => fork.mutate()}>
        Fork it on today's engine
      </Button>
    </>
  );
}

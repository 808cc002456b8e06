import type { Run } from "../api/types";
import { ChooseComparison } from "../compare/ChooseComparison";
import { OlderEngine } from "../compare/OlderEngine";
import { nameOf } from "../format/names";
import { formatTime } from "../format/time";
import { Dialog } from "../ui/Dialog";
import "./analysis.css";
import { CycleDebugger } from "./CycleDebugger";
import { Fixes } from "./Fixes";
import { Shrink } from "./Shrink";
import { closeTool, type Tool } from "./tools";
import { Upgrade } from "./Upgrade";

interface ToolDialogProps {
  tool: Tool;
  run: Run;
  onFork: (runId: string) => void;
}

function titleOf(tool: Tool): string {
  if (tool.kind === "fixes" && tool.finding) return `Fixes: ${tool.finding.title}`;
  if (tool.kind === "fixes")
    return `Fixes for ${nameOf(tool.object)}${tool.at === undefined ? "" : ` at ${formatTime(tool.at)}`}`;
  return { shrink: "Shrink to a bug report", trace: "Cycle debugger", compare: "Compare", upgrade: "Check an upgrade" }[
    tool.kind
  ];
}

export function ToolDialog({ tool, run, onFork }: ToolDialogProps) {
  return (
    <Dialog title={titleOf(tool)} onClose={closeTool} wide={tool.kind !== "compare" && run.replayable}>
      {run.replayable ? (
        <>
          {tool.kind === "fixes" && (
            <Fixes runId={run.id} object={tool.object} at={tool.at} finding={tool.finding?.id} onFork={onFork} />
          )}
          {tool.kind === "shrink" && <Shrink runId={run.id} object={tool.object} at={tool.at} onFork={onFork} />}
          {tool.kind === "trace" && <CycleDebugger runId={run.id} from={tool.at} />}
          {tool.kind === "upgrade" && <Upgrade run={run} onFork={onFork} />}
          {tool.kind === "compare" && <ChooseComparison run={run} />}
        </>
      ) : (
        <>
          <p>This needs a replay, which only a fork can have.</p>
          <OlderEngine run={run} onFork={onFork} />
        </>
      )}
    </Dialog>
  );
}

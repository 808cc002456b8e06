import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useId, useState, type KeyboardEvent } from "react";
import type { Reason } from "../api/types";
import { count } from "../format/names";
import { formatNumber } from "../format/resources";
import { formatTime, SECOND } from "../format/time";
import { useShown } from "../run/current";
import { Button, IconButton } from "../ui/Button";
import { DataTable, type Column } from "../ui/DataTable";
import { Empty, Notice } from "../ui/Notice";
import { seek, useView } from "../view/store";
import { closeTool } from "./tools";
import { Answered, useAnalysis } from "./useAnalysis";

interface NodeVerdict {
  name: string;
  verdict: "idle" | "releasing" | "refused" | "unseen";
  cause?: string;
  scores?: Record<string, number>;
  total: number | null;
}

interface Step {
  kind: string;
  action: string;
  job?: string;
  task?: string;
  node?: string;
  text: string;
  choice?: string;
  reason?: Reason;
  nodes?: NodeVerdict[];
  nodeCount?: number;
}

const DEPTHS: Record<string, number> = { action: 0, queue: 1, job: 2, enqueue: 3, task: 3, commit: 3, rollback: 3 };
const VERDICTS = {
  idle: "Fits now",
  releasing: "Fits once pods have left",
  refused: "Refused",
  unseen: "Not looked at",
};
/** Steps listed on each side of the current one: a big cycle has tens of thousands. */
const REACH = 200;

export function CycleDebugger({ runId, from }: { runId: string; from: number }) {
  const [at, setAt] = useState(from);
  const asked = useAnalysis<{ at: number; actions: string[]; steps: Step[] }>(runId, "trace", { at: formatTime(at) });
  // The last cycle at or before the moment, and cycles may be more or less than a second apart.
  const cycle = asked.query.data?.result.at ?? at;
  const period = useShown().model.tracks.get("scheduler/volcano")?.points.at(-1)?.data.period ?? SECOND;

  function go(next: number) {
    setAt(next);
    seek(next);
  }

  return (
    <>
      <div className="row">
        <IconButton
          label="Previous cycle"
          icon={ChevronLeft}
          disabled={cycle <= 0}
          onClick={() => go(Math.max(0, cycle - period))}
        />
        <strong>The cycle at {formatTime(cycle)}</strong>
        <IconButton
          label="Next cycle"
          icon={ChevronRight}
          onClick={() => go(cycle + period > at ? cycle + period : at + period)}
        />
        <span className="muted">{asked.query.data?.result.actions.join(" → ")}</span>
      </div>
      <div className="debugger">
        <Answered asked={asked} doing="Replaying up to this cycle…" onCancel={closeTool}>
          {({ steps }) =>
            steps.length ? <Steps key={at} steps={steps} /> : <Empty>No cycle runs at this moment.</Empty>
          }
        </Answered>
      </div>
    </>
  );
}

function Steps({ steps }: { steps: Step[] }) {
  const { model } = useShown();
  const id = useId();
  const [current, setCurrent] = useState(() => {
    const selection = useView.getState().selection ?? "";
    const group = model.gangOf(selection)?.track?.ref;
    const decisions = steps.filter((step) => step.choice ?? step.reason);
    const ofPod = decisions.find((step) => step.task === selection);
    return Math.max(0, steps.indexOf((ofPod ?? decisions.find((step) => step.job === group) ?? decisions[0])!));
  });
  const move = (to: number) => setCurrent(Math.min(Math.max(0, to), steps.length - 1));
  const first = Math.max(0, current - (current % REACH) - REACH);
  useEffect(() => void document.getElementById(id + current)?.scrollIntoView({ block: "nearest" }), [id, current]);

  function onKeyDown(event: KeyboardEvent) {
    const to = {
      ArrowUp: current - 1,
      ArrowDown: current + 1,
      PageUp: current - 20,
      PageDown: current + 20,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(to);
  }

  return (
    <>
      <ol
        className="steps plain-list"
        role="listbox"
        aria-label="Steps"
        aria-activedescendant={id + current}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {steps.slice(first, first + 3 * REACH).map((step, offset) => (
          <li
            key={first + offset}
            id={id + (first + offset)}
            role="option"
            aria-selected={first + offset === current}
            className="truncate"
            data-kind={step.kind}
            style={{ "--depth": DEPTHS[step.kind] ?? (step.task ? 4 : 3) }}
            onClick={() => move(first + offset)}
          >
            {step.text}
          </li>
        ))}
      </ol>
      <div className="step stack" role="group" aria-label="This step" tabIndex={0}>
        <div className="row">
          <span className="grow eyebrow">
            Step {current + 1} of {steps.length}, in {steps[current]!.action}
          </span>
          <Button compact disabled={current === 0} onClick={() => move(current - 1)}>
            Back
          </Button>
          <Button compact disabled={current === steps.length - 1} onClick={() => move(current + 1)}>
            Step
          </Button>
        </div>
        <StepDetail steps={steps} index={current} />
      </div>
    </>
  );
}

function StepDetail({ steps, index }: { steps: Step[]; index: number }) {
  const step = steps[index]!;
  const weighing = steps.findLast(
    (earlier, place) => place <= index && earlier.nodes && earlier.task === step.task && earlier.action === step.action,
  );
  const nodes = weighing?.nodes ?? [];
  const plugins = [...new Set(nodes.flatMap((node) => Object.keys(node.scores ?? {})))];
  const score = (title: string, value: (node: NodeVerdict) => number | null | undefined): Column<NodeVerdict> => ({
    title,
    kind: "number",
    value,
    cell: (node) => (value(node) == null ? "–" : formatNumber(value(node)!)),
  });
  const columns: Column<NodeVerdict>[] = [
    {
      title: "Node",
      value: ({ name }) => name,
      cell: ({ name }) => (name === step.node ? <strong>{name} ✓</strong> : name),
    },
    {
      title: "Verdict",
      kind: "prose",
      value: ({ verdict, cause }) => [VERDICTS[verdict], cause].filter(Boolean).join(": "),
    },
    ...plugins.map((plugin) => score(plugin, (node) => node.scores?.[plugin])),
    ...(plugins.length ? [score("Total", (node) => node.total)] : []),
  ];

  return (
    <>
      <p aria-live="polite">{step.text}</p>
      {step.reason?.text && !step.text.includes(step.reason.text) && <Notice tone="warn">{step.reason.text}</Notice>}
      {step.choice && <Notice>{step.choice}</Notice>}
      {step.task && weighing && (
        <DataTable
          label="Each node's verdict and scores"
          columns={columns}
          items={nodes}
          empty="The cluster has no nodes."
          rowClass={({ name }) => name === step.node && "selected"}
        />
      )}
      {(weighing?.nodeCount ?? 0) > nodes.length && (
        <p className="muted small">
          {nodes.length} of {count(weighing!.nodeCount!, "node")} are listed.
        </p>
      )}
    </>
  );
}

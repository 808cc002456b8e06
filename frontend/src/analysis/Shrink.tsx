import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { requestJson } from "../api/http";
import type { Scenario } from "../api/types";
import { count } from "../format/names";
import { formatTime } from "../format/time";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { Notice } from "../ui/Notice";
import { resetView } from "../view/store";
import { useExport } from "./Export";
import { closeTool } from "./tools";
import { Answered, useAnalysis } from "./useAnalysis";

interface Shrunk {
  text: string;
  before: { objects: number };
  after: { objects: number };
  replays: number;
  scenario: string;
  report: string;
}

interface ShrinkProps {
  runId: string;
  object?: string;
  at?: number;
  onFork: (runId: string) => void;
}

export function Shrink({ runId, object, at, onFork }: ShrinkProps) {
  const asked = useAnalysis<Shrunk>(runId, "shrink", { object, at: at === undefined ? at : formatTime(at) });
  return (
    <Answered asked={asked} doing="Taking away all that makes no difference…" onCancel={closeTool}>
      {(shrunk) => <Result shrunk={shrunk} onFork={onFork} />}
    </Answered>
  );
}

function Result({ shrunk, onFork }: { shrunk: Shrunk; onFork: (runId: string) => void }) {
  const { text, before, after, replays, scenario, report } = shrunk;
  // A new scenario and no fork, so that its link does not lead back to the whole cluster.
  const store = async () => (await requestJson<Scenario>("scenarios/", { body: scenario })).run.id;
  const open = useMutation({
    mutationFn: store,
    onSuccess: (runId) => {
      resetView();
      onFork(runId);
    },
  });
  const exported = useExport(store);

  return (
    <>
      <p>
        <strong>
          {count(after.objects, "object")} of {before.objects.toLocaleString("en")} are enough
        </strong>
        , as {count(replays, "replay")} showed. {text}
      </p>
      <div className="row">
        <Button variant="primary" disabled={open.isPending || open.isSuccess} once onClick={() => open.mutate()}>
          Open as a new scenario
        </Button>
        <CopyButton text={report}>Copy the bug report</CopyButton>
        <Button icon={Download} onClick={() => download("report.md", report)}>
          Bug report
        </Button>
        <Button icon={Download} onClick={() => download("shrunk.yaml", scenario)}>
          YAML
        </Button>
        {exported.button}
      </div>
      {open.error && <Notice tone="bad">{open.error.message}</Notice>}
      {exported.verdict}
      <pre className="code wrapped" tabIndex={0}>
        {report}
      </pre>
    </>
  );
}

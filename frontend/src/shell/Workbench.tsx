import { PanelLeftClose, PanelLeftOpen } from "lucide-react";
import { lazy, Suspense, useCallback, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { Result } from "../result/Result";
import { useDraft } from "../sandbox/draft/store";
import { IconButton } from "../ui/Button";
import { Empty, Loading } from "../ui/Notice";
import { Split } from "../ui/Split";
import { Segmented } from "../ui/Tabs";
import { useViewInAddress, viewToQuery } from "../view/link";
import { useRevealed } from "../view/reveal";
import { useView } from "../view/store";
import { PageTitle } from "./PageTitle";

const Sandbox = lazy(() => import("../sandbox/Sandbox"));
const Interventions = lazy(() => import("../sandbox/Interventions"));

const SIDES = [
  { id: "input", label: "Scenario" },
  { id: "result", label: "Result" },
] as const;

/** The input on the left and its result on the right; one at a time on a narrow screen. */
export function Workbench({ runId }: { runId: string | null }) {
  const [side, setSide] = useState<"input" | "result">(runId ? "result" : "input");
  const [folded, setFolded] = useState(false);
  const emptied = useDraft((draft) => draft.runId === runId && draft.phase === "blank");
  useViewInAddress(runId);

  useEffect(
    () =>
      useRevealed.subscribe(({ place }) => {
        if (!place) return;
        setSide("input");
        setFolded(false);
      }),
    [],
  );

  const showRun = useCallback((id: string, { replace = true } = {}) => {
    navigate(`/r/${id}${viewToQuery(useView.getState())}`, { replace });
  }, []);

  const fold = (
    <IconButton
      label={folded ? "Show the scenario" : "Hide the scenario"}
      icon={folded ? PanelLeftOpen : PanelLeftClose}
      className="icon fold"
      onClick={() => setFolded(!folded)}
    />
  );

  return (
    <div className="workbench" data-side={side} data-folded={folded && runId !== null}>
      <PageTitle runId={runId} />
      <Segmented label="Side" options={SIDES} value={side} onChange={setSide} />
      <Split label="Width of the scenario" direction="row" share={30}>
        <Suspense fallback={<Loading />}>
          <Sandbox runId={runId} onRun={showRun} />
        </Suspense>
        {runId && !emptied ? (
          <Result
            runId={runId}
            onFork={(id) => showRun(id, { replace: false })}
            lead={fold}
            tools={
              <Suspense>
                <Interventions runId={runId} />
              </Suspense>
            }
          />
        ) : (
          <Empty title={runId ? "There is nothing to run" : "Nothing has run yet"}>
            <p>
              Paste your manifests, drop files on the editor, or add nodes and jobs with the forms. The timeline appears
              here as you type.
            </p>
          </Empty>
        )}
      </Split>
    </div>
  );
}

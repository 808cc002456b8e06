import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { request, requestJson } from "../api/http";
import { hasEnded, type Status, type Stopped } from "../api/types";
import { HOUR } from "../format/time";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Loading } from "../ui/Notice";

interface Analysis<Result> {
  id: string;
  status: Status;
  progress: { done: number; total: number; note: string } | null;
  result: Result;
  resultSoFar: Result | null;
  stopped: Stopped | null;
}

export interface Asked<Result> {
  query: UseQueryResult<Analysis<Result>>;
  progress: Analysis<Result>["progress"];
  resultSoFar: Result | null;
}

const POLL = { wait: "1s" };

/** Has the workers replay a run. They stop when the component that asked goes away. */
export function useAnalysis<Result>(runId: string, kind: string, json: object, enabled = true): Asked<Result> {
  const [running, setRunning] = useState<Analysis<Result> | null>(null);

  async function ask(signal: AbortSignal): Promise<Analysis<Result>> {
    setRunning(null);
    let analysis = await requestJson<Analysis<Result>>(`runs/${runId}/${kind}/`, { json, query: POLL });
    while (!hasEnded(analysis) && !signal.aborted) {
      setRunning(analysis);
      analysis = await requestJson(`analyses/${analysis.id}/`, { query: POLL });
    }
    if (!hasEnded(analysis)) await request(`analyses/${analysis.id}/cancel/`, { method: "POST" });
    if (analysis.status !== "done") throw new Error(analysis.stopped?.message ?? "It was cancelled.");
    return analysis;
  }

  const query = useQuery({
    queryKey: [kind, runId, json],
    queryFn: ({ signal }) => ask(signal),
    staleTime: HOUR,
    enabled,
  });
  return { query, progress: running?.progress ?? null, resultSoFar: running?.resultSoFar ?? null };
}

interface AnsweredProps<Result> {
  asked: Asked<Result>;
  doing: string;
  onCancel: () => void;
  children: (result: Result, id: string) => ReactNode;
}

export function Answered<Result>({ asked: { query, progress }, doing, onCancel, children }: AnsweredProps<Result>) {
  if (!query.isPending) return <Loaded query={query}>{({ result, id }) => children(result, id)}</Loaded>;
  return (
    <Loading>
      {doing}
      {progress && progress.total > 0 && <progress aria-label="Progress" value={progress.done} max={progress.total} />}
      <span className="small">{progress?.note}</span>
      <Button onClick={onCancel}>Cancel</Button>
    </Loading>
  );
}

import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import type { Knobs, Plan, PlanRequest, Point } from "../api/generated";
import { requestJson } from "../api/http";
import { forkRun, keepingMask } from "../api/runs";
import { hasEnded, type Problem, type Run, type Scenario, type Status, type Stopped } from "../api/types";
import { SECOND } from "../format/time";
import { resetView } from "../view/store";

export interface ListedPlan {
  id: string;
  run: string;
  title: string;
  summary: string;
  mine: boolean;
  created: string;
  status: Status;
  progress: { done: number; running: number; most: number };
  stopped: Stopped | null;
}

export interface StoredPlan extends ListedPlan {
  request: PlanRequest;
  warnings: Problem[];
  result: Plan;
}

export function usePlan(id: string | null) {
  return useQuery({
    queryKey: ["plan", id],
    queryFn: id ? () => requestJson<StoredPlan>(`plans/${id}/`) : skipToken,
    refetchInterval: ({ state }) => (state.data && !hasEnded(state.data) && !isGone(state.error) ? SECOND : false),
  });
}

export function isGone(error: Error | null): boolean {
  return error !== null && "status" in error && error.status === 404;
}

export function useKnobs(runId: string) {
  return useQuery({
    queryKey: ["knobs", runId],
    queryFn: () => requestJson<Knobs>(`runs/${runId}/knobs/`),
    staleTime: Infinity,
  });
}

/** A plan is its run's owner's, so anyone else plans on a fork, which is made once. */
export function useStartPlan(run: Run) {
  const queries = useQueryClient();
  const fork = { queryKey: ["fork for plans", run.id], queryFn: () => forkRun(run.id), staleTime: Infinity };
  return useMutation({
    async mutationFn(json: PlanRequest) {
      const { id } = run.mine ? run : (await queries.fetchQuery(fork)).run;
      return requestJson<StoredPlan>(`runs/${id}/plans/`, { json });
    },
    onSuccess(plan) {
      queries.setQueryData(["plan", plan.id], plan);
      navigate(`/p/${plan.id}`);
    },
  });
}

/** Coming back to a point opens the same run, not another copy. */
export function useOpenPoint(plan: StoredPlan) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json: Point) =>
      queries.fetchQuery({
        queryKey: ["point", plan.id, json],
        queryFn: () => keepingMask(plan.run, () => requestJson<Scenario>(`plans/${plan.id}/fork/`, { json })),
        staleTime: Infinity,
      }),
    onSuccess({ run }) {
      resetView();
      navigate(`/r/${run.id}`);
    },
  });
}

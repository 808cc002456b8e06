import { skipToken, useQuery } from "@tanstack/react-query";
import { requestJson } from "./http";
import type { Run, Scenario, Session } from "./types";

/** The socket of a run that is on screen keeps this current. */
export function useRun(id: string | null) {
  return useQuery({
    queryKey: ["run", id],
    queryFn: id ? () => requestJson<Run>(`runs/${id}/`) : skipToken,
    staleTime: Infinity,
  });
}

export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: () => requestJson<Session>("session/"), staleTime: Infinity });
}

export function forkRun(id: string, text?: string): Promise<Scenario> {
  return requestJson<Scenario>(`runs/${id}/fork/`, { method: "POST", body: text });
}

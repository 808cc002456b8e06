import { skipToken, useQuery } from "@tanstack/react-query";
import { withOwnText } from "../mine/ownText";
import { requestJson } from "./http";
import type { Run, Scenario, Session, SourceFile } from "./types";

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

/** A new scenario of the caller's, from a run's stored files or from an edit of them. */
export function forkRun(id: string, files: SourceFile[] = [], query: Record<string, string> = {}): Promise<Scenario> {
  const form = new FormData();
  for (const { name, text } of files) form.append("files", new Blob([text]), name);
  const body = files.length ? form : undefined;
  return withOwnText(id, () => requestJson<Scenario>(`runs/${id}/fork/`, { method: "POST", body, query }));
}

import { skipToken, useQuery } from "@tanstack/react-query";
import { keepMaskTable, keptMaskTable } from "../mine/masking";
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

/** Placeholder data for a query whose key has the run's id: its last answer, unless that was about another run. */
export function lastOfRun(id: string) {
  return <Data>(last: Data | undefined, query?: { queryKey: readonly unknown[] }) =>
    query?.queryKey.includes(id) ? last : undefined;
}

export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: () => requestJson<Session>("session/"), staleTime: Infinity });
}

function asForm(files: SourceFile[]): FormData | undefined {
  const form = new FormData();
  for (const { name, text } of files) form.append("files", new Blob([text]), name);
  return files.length ? form : undefined;
}

/** A new scenario of the caller's, from a run's stored files or from an edit of them. */
export function forkRun(id: string, files: SourceFile[] = [], query: Record<string, string> = {}): Promise<Scenario> {
  const fork = () => requestJson<Scenario>(`runs/${id}/fork/`, { method: "POST", body: asForm(files), query });
  return keepingMask(id, () => withOwnText(id, fork));
}

/** Gives a scenario that is made from a masked run that run's table of names. */
export async function keepingMask(runId: string, make: () => Promise<Scenario>): Promise<Scenario> {
  const table = await keptMaskTable((await requestJson<Run>(`runs/${runId}/`)).scenario);
  const fork = await make();
  if (table) await keepMaskTable(fork.id, table);
  return fork;
}

/** The next version of the run's scenario, which its followers get; a fork of a run that is someone else's. */
export async function reviseRun(
  id: string,
  files: SourceFile[],
  query: Record<string, string> = {},
): Promise<Scenario> {
  const { scenario } = await requestJson<Run>(`runs/${id}/`);
  if (!scenario) return forkRun(id, files, query);
  return withOwnText(id, () =>
    requestJson<Scenario>(`scenarios/${scenario}/`, {
      method: "PUT",
      body: asForm(files),
      query: { ...query, base: id },
    }),
  );
}

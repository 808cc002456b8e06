import { keepPreviousData, queryOptions, skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useLayoutEffect } from "react";
import { requestJson } from "../../api/http";
import { useRun } from "../../api/runs";
import type { Problem } from "../../api/types";
import { hasLeft } from "../../mine/storage";
import type { Catalogue, Contents, Manifest } from "../types";
import { listenForRuns, openDraft } from "./actions";
import { isBlank, LARGE, sizeOf } from "./files";
import { keptDraft } from "./keeping";
import { isUnsent } from "./machine";
import { asUpload } from "./sending";
import { useDraft } from "./store";

/** Makes the draft that of `runId`, and tells `onRun` of each run that editing makes. */
export function useDraftOf(runId: string | null, onRun: (id: string, options: { replace: boolean }) => void): void {
  const queries = useQueryClient();

  useLayoutEffect(() => {
    const draft = useDraft.getState();
    if (runId !== draft.runId || (!runId && isBlank(draft.files))) openDraft(runId);
  }, [runId]);

  useEffect(() => {
    listenForRuns((run, replace) => {
      queries.setQueryData(["run", run.id], run);
      onRun(run.id, { replace });
    });
    return () => listenForRuns(null);
  }, [onRun, queries]);

  useEffect(() => {
    // Text that did not fit in the browser's storage would be lost.
    function warn(event: Event) {
      const draft = useDraft.getState();
      if (isUnsent(draft) && !isBlank(draft.files) && !keptDraft(draft.runId) && !hasLeft()) event.preventDefault();
    }
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
}

const NO_PROBLEMS: Problem[] = [];

/** The errors of text that was refused; otherwise the warnings of its run. */
export function useProblems(): Problem[] {
  const failure = useDraft((draft) => draft.failure);
  const run = useRun(useDraft((draft) => draft.runId)).data;
  return failure?.problems ?? run?.warnings ?? NO_PROBLEMS;
}

/** The documents of the text that last ran. Never fetched for large input. */
export function useContents() {
  const { runId, files, phase } = useDraft();
  const readable = files && phase === "current" && sizeOf(files) <= LARGE;
  return useQuery({
    queryKey: ["contents", runId],
    queryFn: readable ? () => requestJson<Contents>("check/", { body: asUpload(files) }) : skipToken,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}

/** What a run's Scenario documents add up to, however large its text. */
export function specOf(runId: string) {
  return queryOptions({
    queryKey: ["spec", runId],
    queryFn: async () => (await requestJson<{ spec: Manifest }>(`runs/${runId}/spec/`)).spec,
    staleTime: Infinity,
  });
}

export const CATALOGUE = queryOptions({
  queryKey: ["catalogue"],
  queryFn: () => requestJson<Catalogue>("catalogue/"),
  staleTime: Infinity,
});

import { ApiError, request, requestJson } from "../../api/http";
import type { Scenario, SourceFile } from "../../api/types";
import type { Edit, MaskTable } from "../types";
import type { Draft } from "./store";

export type Saved = Scenario & { mask?: { table: MaskTable } };

export function asUpload(files: SourceFile[]): FormData {
  const form = new FormData();
  for (const { name, text } of files) form.append("file", new Blob([text]), name);
  return form;
}

/** Tries the next way when the scenario or run is no longer there to be changed, so that no edit is lost. */
async function firstOpen(ways: (false | null | "" | (() => Promise<Saved>))[]): Promise<Saved> {
  let refusal: unknown;
  for (const way of ways) {
    try {
      if (way) return await way();
    } catch (error) {
      if (!(error instanceof ApiError && [403, 404, 409].includes(error.status))) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** Into one's own scenario; else into a fork of the run; else into a new one. Masked text is always a new one. */
export function sendFiles({ scenario, runId, mask }: Draft, files: SourceFile[], draft: boolean): Promise<Saved> {
  const body = asUpload(files);
  const query = { draft, mask: mask || undefined };
  return firstOpen([
    !mask &&
      scenario &&
      (() =>
        requestJson(`scenarios/${scenario.id}/`, {
          method: "PUT",
          body,
          query: { draft, revision: scenario.revision },
        })),
    !mask && runId && (() => requestJson(`runs/${runId}/fork/`, { body, query })),
    () => requestJson("scenarios/", { body, query }),
  ]);
}

export async function sendEdits(draft: Draft, edits: Edit[]): Promise<Saved> {
  const { scenario, runId, files } = draft;
  if (!runId) {
    const edited = await requestJson<{ files: SourceFile[] }>("edit/", { json: { files, edits } });
    return sendFiles(draft, edited.files, false);
  }
  const json = { edits };
  return firstOpen([
    scenario &&
      (() => requestJson(`scenarios/${scenario.id}/edits/`, { json, query: { revision: scenario.revision } })),
    () => requestJson(`runs/${runId}/fork/`, { json, query: { edits: true } }),
  ]);
}

/** Runs `write` on the rows of a scenario that holds this run's text, forking first if there is none. */
export function sendToRows(
  { scenario, runId }: Draft,
  write: (path: string, revision: number) => Promise<unknown>,
): Promise<Saved> {
  async function into({ id, revision }: { id: string; revision: number }) {
    await write(`scenarios/${id}/`, revision);
    return requestJson<Saved>(`scenarios/${id}/`);
  }

  async function intoFork() {
    const fork = await requestJson<Saved>(`runs/${runId}/fork/`, { method: "POST", query: { draft: true } });
    return into(fork).catch(async (error: unknown) => {
      // A refused form must not leave an unasked-for copy among the user's scenarios.
      if (error instanceof ApiError && error.status === 400)
        await request(`scenarios/${fork.id}/`, { method: "DELETE" });
      throw error;
    });
  }

  return firstOpen([scenario && (() => into(scenario)), intoFork]);
}

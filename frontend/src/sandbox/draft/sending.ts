import { ApiError, requestJson } from "../../api/http";
import type { Run, Scenario, SourceFile } from "../../api/types";
import { keepMaskTable, keptMaskTable } from "../../mine/masking";
import { keepOwnText, withOwnText } from "../../mine/ownText";
import type { Edit, MaskTable } from "../types";
import { freeName } from "./files";
import type { Home } from "./machine";

/** Its `files` are those to show: the user's own, secrets and all, unless they were masked. */
export type Saved = Scenario & { mask?: { table: MaskTable } };

/** A new run's place in the history of a scenario; docs/api.md describes `base` and `change`. */
export interface Version extends Home {
  base: string | null;
  change: "edit" | "amend" | "restore";
  draft: boolean;
  mask: boolean;
}

export function asUpload(files: SourceFile[]): FormData {
  const form = new FormData();
  for (const { name, text } of files) form.append("file", new Blob([text]), name);
  return form;
}

export async function homeOf({ scenario }: Run): Promise<Home> {
  return { scenarioId: scenario, table: await keptMaskTable(scenario) };
}

/** Tries the next way when the scenario or run is no longer there to be changed, so that no edit is lost. */
async function firstOpen(ways: (false | null | "" | (() => Promise<Saved>))[]): Promise<Saved> {
  let refusal: unknown;
  for (const way of ways) {
    try {
      if (way) return await way();
    } catch (error) {
      if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/** Into one's own scenario; else into a fork of the run; else into a new one, as newly masked text always goes. */
export async function sendFiles(version: Version, files: SourceFile[]): Promise<Saved> {
  const { scenarioId, table, base, change, draft, mask } = version;
  const tableFile = table && { name: freeName(files, "masked-names.json"), text: JSON.stringify(table) };
  const body = asUpload(tableFile ? [...files, tableFile] : files);
  const query = { draft, mask: mask || undefined, maskTable: tableFile?.name };
  const goesOn = (!mask || table) && base;
  const saved = await firstOpen([
    goesOn &&
      scenarioId &&
      (() => requestJson(`scenarios/${scenarioId}/`, { method: "PUT", body, query: { ...query, base, change } })),
    goesOn && (() => requestJson(`runs/${base}/fork/`, { body, query })),
    () => requestJson("scenarios/", { body, query }),
  ]);
  await (saved.mask ? keepMaskTable(saved.id, saved.mask.table) : keepOwnText(saved, files));
  return saved.mask ? saved : { ...saved, files };
}

export async function withEdits(files: SourceFile[], edits: Edit[]): Promise<SourceFile[]> {
  return (await requestJson<{ files: SourceFile[] }>("edit/", { json: { files, edits } })).files;
}

/** For text that is too large to send to and fro: the server edits what it has stored. */
export function sendEdits({ scenarioId }: Home, base: string, edits: Edit[]): Promise<Saved> {
  const json = { edits };
  return withOwnText(base, () =>
    firstOpen([
      scenarioId && (() => requestJson(`scenarios/${scenarioId}/edits/`, { json, query: { base } })),
      () => requestJson(`runs/${base}/fork/`, { json, query: { edits: true } }),
    ]),
  );
}

import { ApiError, request, requestJson } from "../../api/http";
import { changeDraft } from "../draft/actions";
import { sendEdits, sendToRows } from "../draft/sending";
import type { Manifest, SourceDocument } from "../types";
import { annotation, NAME, textAt } from "./manifest";

export type Collection = "nodes" | "priorityClasses" | "queues" | "jobs";

type Row = { id: number; file: string; line: number; manifest: Manifest } & Record<
  "nodes" | "priorityClasses",
  Manifest[]
>;

// A later manifest of the same name updates the object, so the name alone does not tell them apart.
const IDENTITY = [["kind"], ["metadata", "namespace"], NAME, ["metadata", "uid"], annotation("at")];
const identity = (manifest: Manifest) => IDENTITY.map((path) => textAt(manifest, path)).join("/");

/** The user's own text need not have the stored text's lines, so these only tell apart jobs with generated names. */
function rowOf(document: SourceDocument | null, rows: Row[]): Row | undefined {
  const alike = rows.filter(({ manifest }) => document && identity(manifest) === identity(document.manifest));
  return alike.length === 1
    ? alike[0]
    : alike.find(({ file, line }) => file === document?.file && line === document.line);
}

/** Adds, replaces or (with no manifest) removes a document, through the cluster, queue and job API. */
export function saveDocument(
  collection: Collection,
  old: SourceDocument | null,
  manifest: Manifest | null,
): Promise<void> {
  async function write(scenario: string, revision: number) {
    const inCluster = collection === "nodes" || collection === "priorityClasses";
    const path = `${scenario}${inCluster ? "clusters" : collection}/`;
    const rows = await requestJson<Row[]>(path);
    const row = inCluster ? rows[0] : rowOf(old, rows);
    const query = { revision };
    if (old && !row) throw new ApiError(`${old.name} is no longer in the scenario.`, 409);

    if (inCluster) {
      const listed = row?.[collection] ?? [];
      const index = listed.findIndex((other) => old && identity(other) === identity(old.manifest));
      const json = {
        [collection]: listed.toSpliced(index < 0 ? listed.length : index, 1, ...(manifest ? [manifest] : [])),
      };
      return row ? request(`${path}${row.id}/`, { method: "PATCH", json, query }) : request(path, { json, query });
    }
    if (!row) return request(path, { json: { manifest }, query });
    return request(
      `${path}${row.id}/`,
      manifest ? { method: "PUT", json: { manifest }, query } : { method: "DELETE", query },
    );
  }

  const label = old ? `${manifest ? "edit" : "remove"} ${old.name}` : `add ${textAt(manifest, NAME)}`;
  // Rows belong to a scenario, and the first document is what makes one.
  return changeDraft(label, (draft) =>
    draft.runId ? sendToRows(draft, write) : sendEdits(draft, [{ op: "add", value: manifest }]),
  );
}

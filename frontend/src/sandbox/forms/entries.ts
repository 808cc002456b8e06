// What the forms list, and the edits that make a form's change take effect.
import type { Edit, Manifest, Path, SourceDocument } from "../types";
import { mergePatch, patched } from "./manifest";

/** One object: a manifest, or what a dump holds together with the manifest that updates it at the start. */
export interface Entry extends SourceDocument {
  update?: SourceDocument;
}

const refOf = ({ target }: SourceDocument) => target.slice(0, target.lastIndexOf("@"));

export function entriesOf(documents: SourceDocument[]): Entry[] {
  const byTarget = new Map(documents.map((document) => [document.target, document]));
  return documents.flatMap((document) => {
    const [dumped, update] = [byTarget.get(`${refOf(document)}@dump`), byTarget.get(`${refOf(document)}@0s`)];
    if (!dumped || !update || ![dumped, update].includes(document)) return [document];
    return document === dumped ? [{ ...dumped, manifest: patched(dumped.manifest, update.manifest), update }] : [];
  });
}

/** What Volcano's admission lets an update change. */
const MUTABLE_IN_A_JOB = /^spec\.(minAvailable|priorityClassName|tasks\.\d+\.(replicas|minAvailable))$/;

/** Whether a field of an object from a cluster is past changing. */
export function isFixedInDump(kind: string, path: Path): boolean {
  const field = path.join(".");
  return kind === "vcjob" ? !MUTABLE_IN_A_JOB.test(field) : /^metadata\.(name|annotations\.playground\/)/.test(field);
}

export function editsToSave(entry: Entry, manifest: Manifest): Edit[] {
  const { kind, target, dumped, update } = entry;
  if (!dumped) return [{ op: "replace", target, value: manifest }];
  const patch = (mergePatch(entry.manifest, manifest) ?? {}) as Manifest;
  if (kind !== "vcjob")
    return [entry, ...(update ? [update] : [])].map(({ target }) => ({ op: "patch", target, value: patch }));

  // Its pods and PodGroup exist already, and follow only a change that its controller sees.
  const spec = { ...(patch.spec as Manifest | undefined) };
  if (spec.minAvailable === null) throw new Error("A job on a cluster keeps a gang minimum. Give it a number.");
  if (spec.priorityClassName === null) spec.priorityClassName = "";
  if (update) return [{ op: "patch", target: update.target, value: { spec } }];
  const metadata = { name: entry.name, namespace: entry.namespace };
  return [{ op: "add", value: { apiVersion: manifest.apiVersion, kind: manifest.kind, metadata, spec } }];
}

export function editsToRemove(entry: Entry): Edit[] {
  return [entry, ...(entry.update ? [entry.update] : [])].map(({ target }) => ({ op: "remove", target }));
}

// Text that the server has not taken yet waits in the browser, under the run that it was typed over.
import type { SourceFile } from "../../api/types";
import { readStored, writeStored } from "../../mine/storage";
import { hasFile, isBlank, LARGE, sizeOf } from "./files";
import type { Draft, Unsent } from "./machine";

export interface Kept extends Unsent {
  /** The files that are as the run has them, and whose text is left out for want of room. */
  unchanged?: string[];
}

const keyOf = (runId: string | null) => `draft:${runId ?? "new"}`;
const SET_ASIDE = "draft:aside";

export function keepDraft({ runId, files, ran, mask, phase, amends }: Draft): void {
  const left = files && sizeOf(files) > LARGE ? files.filter((file) => hasFile(ran, file)) : [];
  const kept = files?.map((file) => (left.includes(file) ? { ...file, text: "" } : file));
  const unchanged = left.map(({ name }) => name);
  const fits = kept && sizeOf(kept) <= LARGE && (unchanged.length || !isBlank(kept));
  writeStored(keyOf(runId), fits ? { files: kept, mask, held: phase === "held", amends, unchanged } : null);
}

export function keptDraft(runId: string | null): Kept | null {
  return readStored<Kept>(keyOf(runId));
}

export function withUnchanged(kept: Kept, ran: SourceFile[]): Unsent {
  const whole = (file: SourceFile) => kept.unchanged?.includes(file.name) && ran.find(({ name }) => name === file.name);
  return { ...kept, files: kept.files.map((file) => whole(file) || file) };
}

export function dropDraft(runId: string | null): void {
  writeStored(keyOf(runId), null);
}

/** Makes room for another new scenario. */
export function setNewDraftAside(): void {
  const kept = keptDraft(null);
  if (kept) writeStored(SET_ASIDE, [...(readStored<Kept[]>(SET_ASIDE) ?? []), kept]);
}

/** The last that was set aside comes back once there is no other. */
export function keptNewDraft(): Kept | null {
  const aside = readStored<Kept[]>(SET_ASIDE) ?? [];
  if (!keptDraft(null) && aside.length) {
    writeStored(SET_ASIDE, aside.length > 1 ? aside.slice(0, -1) : null);
    writeStored(keyOf(null), aside.at(-1));
  }
  return keptDraft(null);
}

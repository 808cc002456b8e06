import { readStored, writeStored } from "../../mine/storage";
import { LARGE, sizeOf, type Draft } from "./store";

type Kept = Pick<Draft, "files" | "mask">;

const keyOf = (runId: string | null) => `draft:${runId ?? "new"}`;

/** Text that the server has not taken yet waits in the browser, under the run that it was typed over. */
export function keepDraft({ runId, files, mask }: Draft): void {
  writeStored(keyOf(runId), files && sizeOf(files) <= LARGE ? { files, mask } : null);
}

export function keptDraft(runId: string | null): Kept | null {
  return readStored<Kept>(keyOf(runId));
}

export function dropDraft(runId: string | null): void {
  writeStored(keyOf(runId), null);
}

import { readStored, writeStored } from "../../mine/storage";
import type { MaskTable } from "../types";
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

// A dump's table may not fit in storage, and must still be there to save.
const maskTables = new Map<string, MaskTable>();

/** The server keeps no copy. */
export function keepMaskTable(scenarioId: string, table: MaskTable): void {
  maskTables.set(scenarioId, table);
  writeStored(`mask:${scenarioId}`, table);
}

export function keptMaskTable(scenarioId: string): MaskTable | null {
  return maskTables.get(scenarioId) ?? readStored<MaskTable>(`mask:${scenarioId}`);
}

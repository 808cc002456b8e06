import { dropLarge, readLarge, readStored, writeLarge, writeStored } from "../../mine/storage";
import type { MaskTable } from "../types";
import { LARGE, sizeOf, type Draft } from "./store";

type Kept = Pick<Draft, "files" | "mask" | "held">;

const keyOf = (runId: string | null) => `draft:${runId ?? "new"}`;

/** Text that the server has not taken yet waits in the browser, under the run that it was typed over. */
export function keepDraft({ runId, files, mask, held }: Draft): void {
  writeStored(keyOf(runId), files && sizeOf(files) <= LARGE ? { files, mask, held } : null);
}

export function keptDraft(runId: string | null): Kept | null {
  return readStored<Kept>(keyOf(runId));
}

export function dropDraft(runId: string | null): void {
  writeStored(keyOf(runId), null);
}

const tableKeyOf = (scenarioId: string) => `mask:${scenarioId}`;

/** The server keeps no copy. */
export function keepMaskTable(scenarioId: string, table: MaskTable): Promise<void> {
  return writeLarge(tableKeyOf(scenarioId), table);
}

/** Tables that earlier releases kept are in the small storage. */
export async function keptMaskTable(scenarioId: string): Promise<MaskTable | null> {
  return readStored<MaskTable>(tableKeyOf(scenarioId)) ?? readLarge<MaskTable>(tableKeyOf(scenarioId));
}

export function dropMaskTable(scenarioId: string): Promise<void> {
  writeStored(tableKeyOf(scenarioId), null);
  return dropLarge([tableKeyOf(scenarioId)]);
}

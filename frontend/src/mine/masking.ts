// What only this browser has of a masked scenario: the table of names, and the text as it was before.
import type { SourceFile } from "../api/types";
import { freeName, hasFile } from "../sandbox/draft/files";
import type { MaskTable } from "../sandbox/types";
import { dropLarge, readLarge, readStored, writeLarge, writeStored } from "./storage";

const tableKey = (scenarioId: string) => `mask:${scenarioId}`;
const textKey = (scenarioId: string) => `mask:text:${scenarioId}`;

/** Tables that earlier releases kept are in the small storage. */
export async function keptMaskTable(scenarioId: string | null): Promise<MaskTable | null> {
  if (!scenarioId) return null;
  return (await readLarge<MaskTable>(tableKey(scenarioId))) ?? readStored<MaskTable>(tableKey(scenarioId));
}

export function keepMaskTable(scenarioId: string, table: MaskTable): Promise<void> {
  return writeLarge(tableKey(scenarioId), table);
}

export async function keptUnmasked(scenarioId: string): Promise<SourceFile[]> {
  return (await readLarge<SourceFile[]>(textKey(scenarioId))) ?? [];
}

/** Masked text takes the place of these in the editor, and has none of their comments or commands. */
export async function keepUnmasked(scenarioId: string, files: SourceFile[]): Promise<void> {
  const kept = [...(await keptUnmasked(scenarioId))];
  for (const file of files) if (!hasFile(kept, file)) kept.push({ ...file, name: freeName(kept, file.name) });
  await writeLarge(textKey(scenarioId), kept);
}

export function dropMasking(scenarioId: string): Promise<void> {
  writeStored(tableKey(scenarioId), null);
  return dropLarge([tableKey(scenarioId), textKey(scenarioId)]);
}

import type { SourceFile } from "../../api/types";
import { loadFiles, releaseDraft, replaceFiles } from "../draft/actions";
import { ADDED_FILE, hasFile, TYPED_FILE, withAdded } from "../draft/files";
import { isMasked } from "../draft/machine";
import { useDraft } from "../draft/store";

/** Without a choice of `mask`, they wait for one, unless the scenario is masked already. */
export async function addFiles(added: SourceFile[], mask?: boolean): Promise<void> {
  if (!useDraft.getState().files) await loadFiles();
  const draft = useDraft.getState();
  if (!draft.files) return;

  function replaces(old: SourceFile): boolean {
    const isEarlierUpload = ![TYPED_FILE, ADDED_FILE].includes(old.name) && hasFile(draft.ran, old);
    return isEarlierUpload || confirm(`Replace the text that is in ${old.name}? Cancel keeps both.`);
  }

  replaceFiles(withAdded(draft.files, added, replaces), { hold: true });
  if (mask !== undefined || isMasked(draft)) await releaseDraft(mask ?? true);
}

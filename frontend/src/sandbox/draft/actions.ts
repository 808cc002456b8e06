import { ApiError, requestJson } from "../../api/http";
import type { Run, Scenario, SourceFile } from "../../api/types";
import { keepOwnText, textOf, withOwnText } from "../../mine/ownText";
import type { Edit } from "../types";
import { dropDraft, keepDraft, keepMaskTable, keptDraft } from "./keeping";
import { sendEdits, sendFiles, type Saved } from "./sending";
import { EMPTY_DRAFT, isBlank, LARGE, sizeOf, useDraft, type Draft } from "./store";

const TYPING_PAUSE = 100;
const ERROR_PAUSE = 600;
const RUNS_AS_TYPED = 200_000;
const { getState, setState } = useDraft;

let timer: number | undefined;
let queue: Promise<unknown> = Promise.resolve();
// Counts the drafts opened, so that a late answer for one does not land in the next.
let generation = 0;
let listener: ((run: Run, replace: boolean) => void) | null = null;

export function listenForRuns(onRun: typeof listener): void {
  listener = onRun;
}

export function runsAsTyped(files: SourceFile[]): boolean {
  return sizeOf(files) <= RUNS_AS_TYPED;
}

/** One request at a time, each from the revision that the one before left. */
function inTurn(work: (draft: Draft, update: (change: Partial<Draft>) => boolean) => Promise<void>): Promise<void> {
  const mine = generation;
  const update = (change: Partial<Draft>) => mine === generation && (setState(change), true);
  const turn = queue.then(async () => {
    if (update({ busy: true })) await work(getState(), update).finally(() => update({ busy: false }));
  });
  queue = turn.catch(() => undefined);
  return turn;
}

function begin(draft: Partial<Draft>): void {
  clearTimeout(timer);
  generation += 1;
  queue = Promise.resolve();
  setState({ ...EMPTY_DRAFT, ...draft });
}

function accept(saved: Saved, sent: Draft, files: SourceFile[] | null): void {
  const typedSince = getState().files !== sent.files;
  const scenario = { id: saved.id, revision: saved.revision };
  dropDraft(sent.runId);
  setState({ runId: saved.run.id, scenario, failure: null });
  if (typedSince) keepDraft(getState());
  else setState({ files, unsent: false, mask: false });
  // A fork is a page of its own, so that Back returns to the link that was opened.
  listener?.(saved.run, !sent.runId || saved.id === sent.scenario?.id);
}

/** Starts from text that has no run yet. */
export function startDraft(files: SourceFile[], choice: Pick<Draft, "mask" | "held">): Promise<void> {
  begin({ files, ...choice, unsent: true });
  keepDraft(getState());
  return runDraft({ keep: true });
}

/** Starts from a run, or from nothing; text that was typed over it and never taken comes back. */
export function openDraft(runId: string | null): void {
  const kept = keptDraft(runId);
  begin({ runId, ...(runId && { files: null }), ...(kept && { ...kept, unsent: true }) });
  if (runId) void loadFiles(LARGE);
  if (kept) void runDraft();
}

export function loadFiles(limit = Infinity): Promise<void> {
  return inTurn(async ({ runId, files }, update) => {
    try {
      const run = await requestJson<Run>(`runs/${runId}/`);
      if (run.scenario) {
        const { id, revision, run: newest } = await requestJson<Scenario>(`scenarios/${run.scenario}/`);
        if (newest.id === runId) update({ scenario: { id, revision } });
      }
      if (!files && run.size <= limit) update({ files: await textOf(run.id) });
      update({ failure: null });
    } catch (error) {
      update({ failure: error as ApiError });
    }
  });
}

export function discardChanges(): void {
  const { runId } = getState();
  dropDraft(runId);
  openDraft(runId);
}

export function typeFiles(files: SourceFile[]): void {
  setState(({ held }) => ({ files, unsent: true, undo: [], held: held && !isBlank(files) }));
  keepDraft(getState());
  clearTimeout(timer);
  if (runsAsTyped(files)) timer = window.setTimeout(() => void runDraft({ typing: true }), TYPING_PAUSE);
}

/** Takes text that must not leave the browser until `releaseDraft`. */
export function holdFiles(files: SourceFile[]): void {
  setState({ held: true, failure: null });
  typeFiles(files);
}

export function releaseDraft(mask: boolean): Promise<void> {
  setState({ mask, held: false });
  keepDraft(getState());
  return runDraft({ keep: true });
}

/** Runs the text if it has changed. A failure stays in the draft, beside the text that met it. */
export function runDraft({ keep = false, typing = false } = {}): Promise<void> {
  clearTimeout(timer);
  return inTurn(async (draft, update) => {
    if (!draft.unsent || !draft.files || draft.held) return;
    if (isBlank(draft.files)) return void update({ failure: null });
    try {
      const saved = await sendFiles(draft, draft.files, !keep);
      await (saved.mask ? keepMaskTable(saved.id, saved.mask.table) : keepOwnText(saved, draft.files));
      // The user's own text stays on screen, secrets and all, unless it was masked.
      if (update({})) accept(saved, draft, draft.mask ? saved.files : draft.files);
    } catch (error) {
      const show = () => update({ failure: error as ApiError });
      if (!typing || draft.failure) show();
      // Text is often wrong in the middle of a word, so its first error waits for a longer pause.
      else if (getState().files === draft.files) timer = window.setTimeout(show, ERROR_PAUSE);
    }
  });
}

/** Has the server change the text, in a way that can be undone. Throws what the server refuses. */
export function changeDraft(label: string, send: (draft: Draft) => Promise<Saved>): Promise<void> {
  void runDraft();
  return inTurn(async (draft, update) => {
    if (draft.held) throw new ApiError("Choose first whether to mask the names in what you added.", 0);
    if (draft.unsent && isBlank(draft.files)) draft = { ...draft, runId: null };
    else if (draft.unsent) throw draft.failure ?? new ApiError("The text has not been run yet.", 0);
    const saved = await withOwnText(draft.runId, () => send(draft));
    const { runId, files } = draft;
    if (update({ undo: runId ? [...draft.undo, { label, runId, files }] : [] })) accept(saved, draft, saved.files);
  });
}

export function editDraft(label: string, edits: Edit[]): Promise<void> {
  return changeDraft(label, (draft) => sendEdits(draft, edits));
}

export async function undoChange(): Promise<void> {
  const { undo } = getState();
  const last = undo.at(-1);
  if (!last) return;
  const files = last.files ?? (await textOf(last.runId));
  setState({ files, unsent: true, undo: undo.slice(0, -1) });
  await runDraft({ keep: true });
}

// What the user can do with the draft. Each asks the server, and tells the machine what came of it.
import { ApiError, requestJson } from "../../api/http";
import type { Run, SourceFile } from "../../api/types";
import { keepUnmasked } from "../../mine/masking";
import { textOf } from "../../mine/ownText";
import type { Edit } from "../types";
import { fileForAdditions, hasFile, LARGE, saysNothing, sizeOf } from "./files";
import { dropDraft, keepDraft, keptDraft, keptNewDraft, setNewDraftAside, withUnchanged } from "./keeping";
import { isUnsent, type Draft, type DraftEvent, type Home } from "./machine";
import { homeOf, sendEdits, sendFiles, withEdits, type Saved, type Version } from "./sending";
import { dispatch, useDraft } from "./store";

const TYPING_PAUSE = 100;
const ERROR_PAUSE = 600;
const RUNS_AS_TYPED = 200_000;
const { getState } = useDraft;

let timer: number | undefined;
let queue: Promise<unknown> = Promise.resolve();
let listener: ((run: Run, replace: boolean) => void) | null = null;

export function listenForRuns(onRun: typeof listener): void {
  listener = onRun;
}

/** Masking replaces the text, and would put every half-typed word into the table. */
export function runsAsTyped({ files, mask }: Draft): boolean {
  return !mask && sizeOf(files ?? []) <= RUNS_AS_TYPED;
}

/** Tells the machine, unless another draft has been opened meanwhile. */
type Tell = (event: DraftEvent) => boolean;

/** One request at a time, each from the run that the one before left. */
function inTurn(work: (draft: Draft, tell: Tell) => Promise<void>): Promise<void> {
  const { opening } = getState();
  const tell: Tell = (event) => opening === getState().opening && (dispatch(event), true);
  const turn = queue.then(async () => {
    if (tell({ type: "busy", busy: true }))
      await work(getState(), tell).finally(() => tell({ type: "busy", busy: false }));
  });
  queue = turn.catch(() => undefined);
  return turn;
}

function begin(runId: string | null): void {
  clearTimeout(timer);
  queue = Promise.resolve();
  dispatch({ type: "opened", runId });
}

/** Nothing is sent until this is known: the scenario may be masked. */
async function locate({ runId, home }: Draft, tell: Tell): Promise<Home> {
  if (home) return home;
  const found = await requestJson<Run>(`runs/${runId}/`).then(homeOf, (error: ApiError) => {
    if (error.status !== 404) throw error;
    return { scenarioId: null, table: null };
  });
  tell({ type: "located", home: found });
  return found;
}

async function versionAfter(draft: Draft, tell: Tell): Promise<Version> {
  const home = await locate(draft, tell);
  return { ...home, base: draft.runId, change: "edit", draft: false, mask: draft.mask || home.table !== null };
}

function accept(saved: Saved, sent: Draft, tell: Tell, label: string): void {
  const home = { scenarioId: saved.id, table: saved.mask?.table ?? null };
  const { id: runId, draft: typed } = saved.run;
  if (!tell({ type: "ran", from: sent.files, runId, home, files: saved.files, label, typed })) return;
  dropDraft(sent.runId);
  if (isUnsent(getState())) keepDraft(getState());
  // A fork is a page of its own, so that Back returns to the link that was opened.
  listener?.(saved.run, !sent.runId || saved.id === sent.home?.scenarioId);
}

/** Starts from text that has no run yet. */
export function startDraft(files: SourceFile[], choice: { mask: boolean; held: boolean }): Promise<void> {
  setNewDraftAside();
  begin(null);
  dispatch({ type: "resumed", unsent: { files, ...choice } });
  keepDraft(getState());
  return runDraft();
}

/** Starts from a run, or from nothing; text that was typed over it and never taken comes back. */
export function openDraft(runId: string | null): void {
  begin(runId);
  const kept = runId ? keptDraft(runId) : keptNewDraft();
  const partial = kept?.unchanged?.length;
  if (kept && !partial) dispatch({ type: "resumed", unsent: kept });
  if (runId) void loadFiles(partial ? Infinity : LARGE);
  void inTurn(async ({ ran }, tell) => {
    if (partial && ran) tell({ type: "resumed", unsent: withUnchanged(kept, ran) });
    if (runsAsTyped(getState())) await send(getState(), tell, true);
  });
}

export function loadFiles(limit = Infinity): Promise<void> {
  return inTurn(async ({ runId, ran }, tell) => {
    try {
      const run = await requestJson<Run>(`runs/${runId}/`);
      tell({ type: "located", home: await homeOf(run) });
      if (!ran && run.size <= limit) tell({ type: "loaded", files: await textOf(run.id) });
    } catch (error) {
      tell({ type: "failed", failure: error as ApiError });
    }
  });
}

export async function discardChanges(): Promise<void> {
  clearTimeout(timer);
  await inTurn(({ runId }, tell) => {
    dropDraft(runId);
    tell({ type: "discarded" });
    return Promise.resolve();
  });
  const { runId, phase } = getState();
  if (phase === "unloaded" || (!runId && keptNewDraft())) openDraft(runId);
}

function change(files: SourceFile[], typed: boolean, hold: boolean): void {
  dispatch({ type: "changed", files, typed, hold });
  keepDraft(getState());
  clearTimeout(timer);
  if (runsAsTyped(getState())) timer = window.setTimeout(() => void inTurn(sendAtPause), TYPING_PAUSE);
}

/** With `hold`, the text does not leave the browser until `releaseDraft`. */
export function typeFiles(files: SourceFile[], { hold = false } = {}): void {
  change(files, true, hold);
}

/** Likewise, for a change that is no part of what is being typed. */
export function replaceFiles(files: SourceFile[], { hold = false } = {}): void {
  change(files, false, hold);
}

export function releaseDraft(mask: boolean): Promise<void> {
  dispatch({ type: "choseMask", mask });
  keepDraft(getState());
  return runDraft();
}

/** Runs the text if it has changed, and ends the edit. A failure stays in the draft, beside the text that met it. */
export function runDraft(): Promise<void> {
  clearTimeout(timer);
  dispatch({ type: "leftEditor" });
  return inTurn((draft, tell) => send(draft, tell, false));
}

function sendAtPause(draft: Draft, tell: Tell): Promise<void> {
  return send(draft, tell, true, (failure) => {
    const show = () => tell({ type: "failed", failure });
    if (draft.failure) show();
    // Text is often wrong in the middle of a word, so its first error waits for a longer pause.
    else if (getState().files === draft.files) timer = window.setTimeout(show, ERROR_PAUSE);
  });
}

async function send(
  draft: Draft,
  tell: Tell,
  typed: boolean,
  fail: (failure: ApiError) => unknown = (failure) => tell({ type: "failed", failure }),
): Promise<void> {
  const { phase, files, ran, amends } = draft;
  if (!files || (phase !== "changed" && phase !== "refused")) return;
  try {
    const version = await versionAfter(draft, tell);
    const saved = await sendFiles({ ...version, change: amends ? "amend" : "edit", draft: typed }, files);
    const replaced = files.filter((file) => version.table === null || !hasFile(ran, file));
    if (saved.mask) await keepUnmasked(saved.id, replaced);
    accept(saved, draft, tell, "change the text");
  } catch (error) {
    fail(error as ApiError);
  }
}

/** Makes a version from the text as it stands, once that has run. Throws what the server refuses. */
function revise(label: string, make: (draft: Draft, version: Version) => Promise<Saved | void>): Promise<void> {
  void runDraft();
  return inTurn(async (draft, tell) => {
    if (draft.phase === "held") throw new ApiError("Choose first whether to mask the names in what you added.", 0);
    if (draft.phase === "refused" || draft.phase === "changed")
      throw draft.failure ?? new ApiError("The text has not been run yet.", 0);
    const saved = await make(draft, await versionAfter(draft, tell));
    if (saved) accept(saved, draft, tell, label);
  });
}

export function editDraft(label: string, given: Edit[]): Promise<void> {
  return revise(label, async ({ runId, files }, version) => {
    const edits = given.map((edit) => ({ ...edit, file: fileForAdditions(files) }));
    if (runId && !version.mask && (!files || sizeOf(files) > LARGE)) return sendEdits(version, runId, edits);
    const edited = await withEdits(files ?? (await textOf(runId!)), edits);
    return saysNothing(edited) ? replaceFiles(edited) : sendFiles(version, edited);
  });
}

/** Goes back to the version before, as a new run: the one that is left stays in the history. */
export function undoChange(): Promise<void> {
  return revise("", async ({ runId }, version) => {
    const { parent } = await requestJson<Run>(`runs/${runId}/`);
    if (!parent) throw new ApiError("The version before this one has been deleted.", 404);
    return sendFiles({ ...version, base: parent, change: "restore" }, await textOf(parent));
  });
}

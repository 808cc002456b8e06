// The text being edited, and how far the server has got with it: its states, and all that leads from one to another.
import type { ApiError } from "../../api/http";
import type { SourceFile } from "../../api/types";
import type { MaskTable } from "../types";
import { BLANK, saysNothing } from "./files";

export type Phase =
  /** The run's text is on its way, or is large and has not been asked for. */
  | "unloaded"
  /** The text is the run's. */
  | "current"
  /** There is nothing to run. */
  | "blank"
  /** It waits for a pause in typing, for Run, or for the server's answer. */
  | "changed"
  /** It has files or a dump about whose masking the user has not chosen, so none of it may be sent. */
  | "held"
  /** The server did not take it; `failure` says why, until the next answer. */
  | "refused";

/** Where the next version goes. */
export interface Home {
  /** Null for someone else's link, whose first edit forks it. */
  scenarioId: string | null;
  /** If the scenario is masked, and this browser has its table. */
  table: MaskTable | null;
}

export interface Draft {
  phase: Phase;
  /** New each time that a draft is opened, so that a late answer for one does not land in the next. */
  opening: object;
  /** The run that the text came from, or last made. */
  runId: string | null;
  /** Null until the server has been asked. */
  home: Home | null;
  /** Null only while unloaded. */
  files: SourceFile[] | null;
  /** The run's own, if they are loaded. */
  ran: SourceFile[] | null;
  /** Names are to be masked before anything is stored. */
  mask: boolean;
  /** The user has typed, and not left the editor since. */
  typing: boolean;
  /** The run is part of an edit that is still being typed, so the next one takes its place in the history. */
  amends: boolean;
  /** What made the run, if that was done on this page. */
  label: string | null;
  /** A request is under way. */
  busy: boolean;
  failure: ApiError | null;
}

/** Text that the server has not taken, as the browser keeps it. */
export interface Unsent {
  files: SourceFile[];
  mask: boolean;
  held: boolean;
  amends?: boolean;
}

export type DraftEvent =
  | { type: "opened"; runId: string | null }
  | { type: "resumed"; unsent: Unsent }
  | { type: "located"; home: Home }
  | { type: "loaded"; files: SourceFile[] }
  | { type: "changed"; files: SourceFile[]; typed: boolean; hold: boolean }
  | { type: "leftEditor" }
  | { type: "choseMask"; mask: boolean }
  | { type: "discarded" }
  | { type: "busy"; busy: boolean }
  | { type: "failed"; failure: ApiError }
  | Ran;

export interface Ran {
  type: "ran";
  /** The draft's files when the request left. */
  from: SourceFile[] | null;
  runId: string;
  home: Home;
  files: SourceFile[] | null;
  label: string;
  /** Made at a pause in typing. */
  typed: boolean;
}

export function opened(runId: string | null): Draft {
  return {
    phase: runId ? "unloaded" : "blank",
    opening: {},
    runId,
    home: runId ? null : { scenarioId: null, table: null },
    files: runId ? null : BLANK,
    ran: null,
    mask: false,
    typing: false,
    amends: false,
    label: null,
    busy: false,
    failure: null,
  };
}

export function next(draft: Draft, event: DraftEvent): Draft {
  switch (event.type) {
    case "opened":
      return opened(event.runId);

    case "resumed": {
      const { files, mask, held, amends = false } = event.unsent;
      return withText({ ...draft, mask: mask || draft.mask, amends }, files, held);
    }

    case "located": {
      const masked = event.home.table !== null;
      return { ...draft, home: event.home, mask: draft.mask || masked, failure: null };
    }

    case "loaded":
      if (draft.phase !== "unloaded") return { ...draft, ran: event.files };
      return { ...draft, phase: "current", files: event.files, ran: event.files, failure: null };

    case "changed": {
      // An edit is over once its author has left the editor and all of it has run.
      const goesOn = event.typed && (draft.typing || draft.phase !== "current");
      const changed = { ...draft, typing: event.typed, amends: draft.amends && goesOn };
      return withText(changed, event.files, event.hold || draft.phase === "held");
    }

    case "leftEditor":
      return { ...draft, typing: false };

    case "choseMask":
      return { ...draft, mask: event.mask || isMasked(draft), phase: draft.phase === "held" ? "changed" : draft.phase };

    case "discarded": {
      const settled = { ...draft, mask: isMasked(draft), typing: false, failure: null };
      if (!draft.runId) return { ...settled, phase: "blank", files: BLANK };
      return { ...settled, phase: draft.ran ? "current" : "unloaded", files: draft.ran };
    }

    case "busy":
      return { ...draft, busy: event.busy };

    case "failed":
      if (draft.phase === "changed") return { ...draft, phase: "refused", failure: event.failure };
      return draft.phase === "refused" || draft.phase === "unloaded" ? { ...draft, failure: event.failure } : draft;

    case "ran": {
      const { runId, home, files, label, typed } = event;
      const after = { ...draft, runId, home, ran: files, label, amends: typed, failure: null };
      if (draft.files === event.from) return { ...after, phase: files ? "current" : "unloaded", files };
      return { ...after, phase: draft.phase === "refused" ? "changed" : draft.phase };
    }
  }
}

/** Its scenario is, so whatever is added goes through the same table without a question. */
export function isMasked({ home }: Draft): boolean {
  return Boolean(home?.table);
}

/** The text differs from the run's. */
export function isUnsent({ phase }: Draft): boolean {
  return phase !== "unloaded" && phase !== "current";
}

function withText(draft: Draft, files: SourceFile[], hold: boolean): Draft {
  if (saysNothing(files)) return { ...draft, files, phase: "blank", failure: null };
  if (hold && !isMasked(draft)) return { ...draft, files, phase: "held", failure: null };
  return { ...draft, files, phase: draft.phase === "refused" ? "refused" : "changed" };
}

import { create } from "zustand";
import type { ApiError } from "../../api/http";
import type { SourceFile } from "../../api/types";

/** Text past this many characters is run on request, is not shown, and is kept in the browser only once it has run. */
export const LARGE = 1_000_000;
export const BLANK: SourceFile[] = [{ name: "scenario.yaml", text: "" }];

/** How things stood before a form or an intervention changed them. */
export interface Undo {
  label: string;
  runId: string;
  files: SourceFile[] | null;
}

/** The text being edited, and how far the server has got with it. */
export interface Draft {
  /** The run that the text came from, or last made. */
  runId: string | null;
  /** Null until the first edit of a link, which forks it. */
  scenario: { id: string; revision: number } | null;
  /** Null while loading, and for large input until it is asked for. */
  files: SourceFile[] | null;
  /** The text differs from the run's. */
  unsent: boolean;
  /** Names are to be masked before anything is stored. */
  mask: boolean;
  /** It has files or a dump about whose masking the user has not chosen, so none of it may be sent. */
  held: boolean;
  busy: boolean;
  failure: ApiError | null;
  undo: Undo[];
}

export const EMPTY_DRAFT: Draft = {
  runId: null,
  scenario: null,
  files: BLANK,
  unsent: false,
  mask: false,
  held: false,
  busy: false,
  failure: null,
  undo: [],
};

export const useDraft = create<Draft>(() => EMPTY_DRAFT);

export function sizeOf(files: SourceFile[]): number {
  return files.reduce((size, file) => size + file.text.length, 0);
}

export function isBlank(files: SourceFile[] | null): boolean {
  return files?.every((file) => !/\S/.test(file.text)) ?? false;
}

import { create } from "zustand";

export const GROUPINGS = ["job", "queue", "node"] as const;
export const PANELS = ["cluster", "queues", "charts", "jobs", "pods", "changes", "events", "differences"] as const;

export type Grouping = (typeof GROUPINGS)[number];
export type Panel = (typeof PANELS)[number];

export interface Span {
  from: number;
  to: number;
}

/** What the viewer is looking at. Every part of the result reads the same one. */
export interface View {
  /** Milliseconds of simulated time. */
  playhead: number;
  /** False until someone moves the playhead; till then it rests on the run's most telling moment. */
  pinned: boolean;
  playing: boolean;
  /** A reference, such as pod/default/train-worker-0. */
  selection: string | null;
  /** The stretch of time in view; null fits the run. */
  span: Span | null;
  /** Draws time evenly, however long nothing happens. */
  even: boolean;
  /** Null, like `panel`, leaves the choice to what suits the run. */
  grouping: Grouping | null;
  panel: Panel | null;
  search: string;
  /** Only rows that were ever in this state. */
  filter: string;
  /** The id of a run to show side by side with this one. */
  compareWith: string | null;
}

export const FRESH_VIEW: View = {
  playhead: 0,
  pinned: false,
  playing: false,
  selection: null,
  span: null,
  even: false,
  grouping: null,
  panel: null,
  search: "",
  filter: "",
  compareWith: null,
};

export const useView = create<View>(() => FRESH_VIEW);

export function seek(at: number): void {
  useView.setState({ playhead: Math.max(0, Math.round(at)), pinned: true, playing: false });
}

export function play(): void {
  useView.setState({ playing: true, pinned: true });
}

export function select(selection: string | null): void {
  useView.setState({ selection });
}

/** Goes to an object at a moment. */
export function inspect(selection: string | null, at: number | null): void {
  if (at !== null) seek(at);
  select(selection);
}

export function resetView(): void {
  useView.setState(FRESH_VIEW);
}

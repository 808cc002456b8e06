import { create } from "zustand";
import { next, opened, type Draft, type DraftEvent } from "./machine";

export const useDraft = create<Draft>(() => opened(null));

export function dispatch(event: DraftEvent): void {
  useDraft.setState((draft) => next(draft, event), true);
}

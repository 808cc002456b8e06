import { create } from "zustand";
import { readStored, writeStored } from "../mine/storage";

interface Progress {
  /** The option predicted, from 1. */
  guess?: number;
  /** The id of the latest run of the challenge. */
  attempt?: string;
  passed?: boolean;
}

type ByLesson = Record<string, Progress | undefined>;

/** Kept in this browser alone. */
export const useProgress = create<ByLesson>(() => ({}));

export function loadProgress(): void {
  useProgress.setState(readStored<ByLesson>("course") ?? {});
}

export function noteProgress(slug: string, change: Progress): void {
  const stored = { ...useProgress.getState(), ...readStored<ByLesson>("course") };
  useProgress.setState({ ...stored, [slug]: { ...stored[slug], ...change } });
  writeStored("course", useProgress.getState());
}

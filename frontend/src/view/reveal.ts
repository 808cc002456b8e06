import { create } from "zustand";

/** Where the result asks the editor to look. A new object each time, so that asking twice works twice. */
export const useRevealed = create<{ place: { file: string | null; line: number } | null }>(() => ({ place: null }));

export function revealLine(file: string | null, line: number): void {
  useRevealed.setState({ place: { file, line } });
}

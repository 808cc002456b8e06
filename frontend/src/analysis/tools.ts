import { createContext } from "react";
import { create } from "zustand";

/** The dialogs that can be opened from anywhere in a result. `at` says which of a job's waits is meant. */
export type Tool =
  | { kind: "fixes"; runId: string; object: string; at?: number; finding?: { id: string; title: string } }
  | { kind: "shrink"; runId: string; object?: string; at?: number }
  | { kind: "trace"; runId: string; at: number }
  | { kind: "compare"; runId: string }
  | { kind: "upgrade"; runId: string };

/** False in a lesson that withholds its solution, where the server refuses the tools that suggest edits. */
export const Advised = createContext(true);

export const useTool = create<{ tool: Tool | null }>(() => ({ tool: null }));

export function openTool(tool: Tool): void {
  useTool.setState({ tool });
}

export function closeTool(): void {
  useTool.setState({ tool: null });
}

import { create } from "zustand";

/** The dialogs that can be opened from anywhere in a result. */
export type Tool =
  | { kind: "fixes"; runId: string; object: string }
  | { kind: "shrink"; runId: string; object?: string }
  | { kind: "trace"; runId: string; at: number }
  | { kind: "compare"; runId: string }
  | { kind: "upgrade"; runId: string };

export const useTool = create<{ tool: Tool | null }>(() => ({ tool: null }));

export function openTool(tool: Tool): void {
  useTool.setState({ tool });
}

export function closeTool(): void {
  useTool.setState({ tool: null });
}

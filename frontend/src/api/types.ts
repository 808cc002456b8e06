import type { Finding, SourceFile } from "./generated";

export type { Change, Data, Reason, SourceFile } from "./generated";

/** Amounts by resource name, in natural units: cores, bytes, devices. */
export type Resources = Record<string, number>;

export interface Problem {
  severity: Finding["severity"];
  code: string;
  message: string;
  file: string | null;
  line: number | null;
}

export type Status = "queued" | "running" | "done" | "failed" | "cancelled";

export interface Stopped {
  code: string;
  message: string;
}

export interface Expectation {
  text: string;
  met: boolean;
  /** Why it cannot be told. An older run has none. */
  undetermined?: { code: string; text: string }[];
  object: string;
  at?: number;
  by?: number;
}

export interface Run {
  id: string;
  url: string;
  status: Status;
  title: string;
  description: string;
  created: string;
  parent: string | null;
  scenario: string | null;
  mine: boolean;
  draft: boolean;
  /** Whether its owner wrote any, and who sees them. */
  comments: "none" | "private" | "shared";
  release: { name: string; approximate: boolean; switches: string[]; moved: Record<string, boolean> };
  seed: number;
  /** The versions of its outside plugins, actions and stand-ins. */
  plugins: Record<string, string | null>;
  replayable: boolean;
  progress: { at: number; changes: number; until: number | null };
  outcome: { ended: "settled" | "until" | "horizon" | "loop"; at: number; looping: string[] } | null;
  stopped: Stopped | null;
  warnings: Problem[];
  expectations: Expectation[];
  revision: number;
  size: number;
  missing: { message: string; guess: string }[];
}

export interface Scenario {
  id: string;
  title: string;
  revision: number;
  mine: boolean;
  created: string;
  updated: string;
  files: SourceFile[] | null;
  warnings: Problem[];
  run: Run;
}

export interface Session {
  user: string | null;
  login: "off" | "accounts" | "proxy";
  loopback: boolean;
}

export function hasEnded({ status }: { status: Status }): boolean {
  return status !== "queued" && status !== "running";
}

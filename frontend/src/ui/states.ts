import {
  Ban,
  Bookmark,
  Check,
  ChevronsRight,
  CircleHelp,
  Clock,
  Ghost,
  Link2,
  ListEnd,
  LogOut,
  Minus,
  Play,
  X,
  type LucideIcon,
} from "lucide-react";

export type Pattern =
  "solid" | "hatch" | "backhatch" | "cross" | "dots" | "bars" | "dashes" | "rails" | "grid" | "thin";

/** How a state looks, wherever it is shown: never by its colour alone. */
export interface Look {
  color: `--state-${string}`;
  pattern: Pattern;
  icon: LucideIcon;
}

const GONE: Look = { color: "--state-done", pattern: "thin", icon: Minus };

const FAMILIES: [string[], Look][] = [
  [["Pending", "Waiting"], { color: "--state-pending", pattern: "hatch", icon: Clock }],
  [["Inqueue"], { color: "--state-inqueue", pattern: "dots", icon: ListEnd }],
  [["Allocated"], { color: "--state-pipelined", pattern: "dashes", icon: Bookmark }],
  [["Pipelined"], { color: "--state-pipelined", pattern: "bars", icon: ChevronsRight }],
  [["Bound"], { color: "--state-bound", pattern: "rails", icon: Link2 }],
  [["Running"], { color: "--state-running", pattern: "solid", icon: Play }],
  [["Ready", "Open", "Active"], { color: "--state-running", pattern: "solid", icon: Check }],
  [
    ["Releasing", "Restarting", "Completing", "Aborting", "Terminating", "Closing"],
    { color: "--state-releasing", pattern: "backhatch", icon: LogOut },
  ],
  [["ReleasingFailed"], { color: "--state-stuck", pattern: "grid", icon: Ghost }],
  [["Unknown", "Undetermined"], { color: "--state-stuck", pattern: "bars", icon: CircleHelp }],
  [["Cordoned", "Closed", "Aborted", "Terminated"], { color: "--state-done", pattern: "backhatch", icon: Ban }],
  [["Succeeded", "Completed", "Complete"], { color: "--state-done", pattern: "thin", icon: Check }],
  [["Failed", "NotReady", "Refused"], { color: "--state-failed", pattern: "cross", icon: X }],
];

const LOOKS = new Map(FAMILIES.flatMap(([states, look]) => states.map((state) => [state, look] as const)));

export const STATES = [...LOOKS.keys()];

export function lookOf(state: string): Look {
  return LOOKS.get(state) ?? GONE;
}

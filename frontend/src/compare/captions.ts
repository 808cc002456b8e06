import type { Run } from "../api/types";
import { codeCaptions } from "./outsideCode";
import { movedSwitches } from "./Switches";

/** The earlier of two runs is the base of their comparison, whichever was opened: so "before" has one meaning. */
export function cameBefore(run: Run, other: Run): boolean {
  return Date.parse(run.created) < Date.parse(other.created);
}

/** What tells a run from the one beside it. */
export function captionOf(run: Run, other: Run): string {
  const { name } = run.release;
  const sameRelease = name === other.release.name;
  const moved = sameRelease ? Object.entries(movedSwitches(other, run)) : [];
  const code = codeCaptions(run.plugins, other.plugins);
  const differences = [
    // Where outside code has changed since, the captions below tell the two apart.
    !code.length && run.replayable !== other.replayable && (run.replayable ? "today's engine" : "as stored"),
    !sameRelease && name,
    ...moved.map(([which, on]) => `${which} ${on ? "on" : "off"}`),
    ...code,
    run.seed !== other.seed && `seed ${run.seed}`,
    run.title !== other.title && run.title,
  ].filter(Boolean);
  return differences.join(", ") || (cameBefore(run, other) ? "before" : "after");
}

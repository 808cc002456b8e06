import type { Gang, RunModel } from "../run/model";
import { allocatedBy, capacityOf, flatten, peak, queueTree, shareOf, waitingIn, type Step } from "../run/series";

const MOST_LINES = 8;

export interface QueueLines {
  name: string;
  waiting: Step[];
  share: Step[];
}

/** Of many queues, those that at some time hold or keep waiting the most, and one line for all the others. */
export function queueLines(model: RunModel, resource: string): QueueLines[] {
  const capacity = capacityOf(model.ofKind("node"), resource);
  const gangsOf = new Map<string, Gang[]>(flatten(queueTree(model)).map(({ name, own }) => [name, own]));
  gangsOf.set(
    "",
    [...model.gangs.values()].filter((gang) => !gang.track),
  );
  const linesOf = (name: string, queues: string[]) => {
    const gangs = queues.flatMap((queue) => gangsOf.get(queue) ?? []);
    return { name, queues, waiting: waitingIn(model, queues), share: shareOf(allocatedBy(gangs, resource), capacity) };
  };

  const used = [...gangsOf].flatMap(([queue, gangs]) => (gangs.length ? [queue] : []));
  const all = [...new Set([...used, ...(model.figures?.byQueue.keys() ?? [])])]
    .map((queue) => linesOf(queue || "no queue", [queue]))
    .filter(({ queues: [queue], waiting, share }) => queue || peak(waiting) || peak(share));
  if (all.length <= MOST_LINES) return all;

  const byPeak = (key: "share" | "waiting") => {
    const peaks = new Map(all.map((lines) => [lines, peak(lines[key])]));
    return all.toSorted((a, b) => peaks.get(b)! - peaks.get(a)!);
  };
  const byWaiting = byPeak("waiting");
  const ranked = [...new Set(byPeak("share").flatMap((lines, rank) => [lines, byWaiting[rank]!]))];
  const others = ranked.splice(MOST_LINES - 1).flatMap(({ queues }) => queues);
  return [...ranked, linesOf(`${others.length} other queues`, others)];
}

import type { Reason } from "../api/types";
import type { Gang } from "../run/model";
import { placedAt } from "../run/series";
import { GONE, itemAt, placeKept, type Point, type Track } from "../run/track";
import { UNDETERMINED } from "../run/undetermined";
import type { Scale } from "./axis";
import type { Row } from "./rows";

/** The width given to a state that passes within an instant. */
const SLIVER = 7;
/** How far slivers may push later states from their time. */
const MOST_DRIFT = 6 * SLIVER;

/** A stretch in which an object looks the same. */
export interface Stretch {
  from: number;
  to: number;
  state: string;
  note: string;
  reason?: Reason;
}

export interface Slice extends Stretch {
  left: number;
  right: number;
}

function stretches(points: readonly Point[], noteOf: (point: Point) => string | undefined): Stretch[] {
  const found: Stretch[] = [];
  let open: Stretch | undefined;
  for (const point of points) {
    const note = point.state === GONE ? undefined : noteOf(point);
    if (open && open.state === point.state && open.note === note) {
      open.reason = point.reason;
      continue;
    }
    if (open) open.to = point.at;
    open =
      note === undefined ? undefined : { from: point.at, to: Infinity, state: point.state, note, reason: point.reason };
    if (open) found.push(open);
  }
  return found;
}

/** When a node is not in the cluster: before it joins, and once it has gone. */
function absences(points: readonly Point[]): Stretch[] {
  const [first] = points;
  const before = first && first.at > 0 ? [{ from: 0, to: first.at, state: "Not there yet", note: "" }] : [];
  const after = points.flatMap(({ at, state, reason }, index) =>
    state === GONE ? [{ from: at, to: points[index + 1]?.at ?? Infinity, state, note: "", reason }] : [],
  );
  return [...before, ...after];
}

export function gangCount(gang: Gang, point: Point, at: number): string {
  return `${placedAt(gang, at)}/${point.data.minMember ?? 0}`;
}

/** Its phases, cut again wherever the number of placed pods changes. */
function gangStretches(gang: Gang, track: Track): Stretch[] {
  const recounts = [...gang.usage, ...gang.releasing].flatMap(({ at }) => {
    const point = itemAt(track.points, at);
    return point && point.at < at ? [{ ...point, at }] : [];
  });
  const points = [...track.points, ...recounts].sort((a, b) => a.at - b.at);
  return stretches(points, (point) => (point.data.withinCycle ? "within the cycle" : gangCount(gang, point, point.at)));
}

export function stretchesOf(row: Row): Stretch[] {
  const simulated = simulatedStretches(row);
  const [first] = simulated;
  if (!first || row.undeterminedSince === undefined) return simulated;
  const since = Math.max(first.from, row.undeterminedSince);
  const known = simulated.filter(({ from }) => from < since).map((one) => ({ ...one, to: Math.min(one.to, since) }));
  return [...known, { from: since, to: Infinity, state: UNDETERMINED, note: "" }];
}

function simulatedStretches(row: Row): Stretch[] {
  switch (row.kind) {
    case "gang":
      return row.gang.track ? gangStretches(row.gang, row.gang.track) : [];
    case "pod":
      return stretches(row.track.points, (point) => {
        const node = point.data.node ?? placeKept(point);
        if (row.node) return node === row.node ? "" : undefined;
        return node ? `on ${node}` : "";
      });
    case "refusal":
      return stretches(row.track.points, () => "by admission");
    case "node":
      return [
        ...absences(row.track.points),
        ...stretches(row.track.points, ({ state }) => (state === "Ready" ? undefined : "")),
      ].sort((a, b) => a.from - b.from);
    case "queue":
      return stretches(row.queue.track?.points ?? [], ({ state }) => (state === "Open" ? undefined : ""));
  }
}

/** Places stretches in pixels, widening those too short to see while there is room. */
export function layOut(found: readonly Stretch[], scale: Scale): Slice[] {
  const slices: Slice[] = [];
  let edge = -Infinity;
  for (const stretch of found) {
    if (stretch.to < scale.span.from) continue;
    if (stretch.from > scale.span.to) break;
    const start = Math.max(scale.x(stretch.from), -SLIVER);
    const left = Math.max(start, edge);
    const end = scale.x(Math.min(stretch.to, scale.span.to));
    edge = Math.max(end, left - start < MOST_DRIFT ? left + SLIVER : left);
    if (edge > left) slices.push({ ...stretch, left, right: edge });
  }
  return slices;
}

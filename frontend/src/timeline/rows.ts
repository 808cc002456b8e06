import { compareNames, nameOf } from "../format/names";
import type { Gang, RunModel } from "../run/model";
import { isFound, tidySearch } from "../run/search";
import { queueOf, queueTree, type QueueNode } from "../run/series";
import { GONE, subjectOf, type Track } from "../run/track";
import { undeterminedSince } from "../run/undetermined";
import type { Grouping, Span } from "../view/store";

export const ROW_HEIGHT = 26;
/** A job with more pods than this, or a cluster with more nodes and pods, does not open by itself. */
const MOST_OPENED = 24;
const MOST_LISTED_BY_QUEUE = 50;

type Subject =
  | { kind: "gang"; gang: Gang }
  | { kind: "pod"; track: Track; node?: string }
  | { kind: "refusal" | "node"; track: Track }
  | { kind: "queue"; queue: QueueNode };

export type Row = Subject & {
  key: string;
  /** What selecting the row selects; empty where there is no such object. */
  ref: string;
  label: string;
  depth: number;
  /** Undefined for a row that cannot open. */
  open?: boolean;
  /** From then on, what it shows would be a guess. */
  undeterminedSince?: number;
};

export interface RowOptions {
  grouping: Grouping;
  search: string;
  filter: string;
  /** Rows that the viewer has opened or closed. */
  toggled: ReadonlyMap<string, boolean>;
  /** Leaves out gangs and pods that do nothing in this span. */
  within: Span | null;
  /** False while the model holds only some of the pods. */
  hasAllPods: boolean;
  /** How many rows can be seen without scrolling. */
  room: number;
  /** Beside another run, where the same gangs should open on both sides. */
  compared?: boolean;
  /** Its queue opens by itself. */
  selected?: Gang;
}

const ENDED = [GONE, "Completed", "Succeeded", "Failed"];

/** The gangs whose pods push no other gang out of sight: first those whose pods do not all fare alike. */
function openAtFirst(model: RunModel, { room, compared }: RowOptions): Set<Gang> {
  const open = new Set<Gang>();
  const gangs = [...model.gangs.values()].filter((gang) => gang.track ?? gang.pods.size);
  const refusals = model.ofKind("refusal").length;
  let left = room - gangs.length - refusals;
  if (left <= 0) return open;
  const fates = (gang: Gang) => new Set([...gang.pods].map((pod) => pod.points.at(-1)?.state)).size;
  for (const gang of compared ? gangs : gangs.toSorted((a, b) => fates(b) - fates(a))) {
    if (gang.pods.size > left) continue;
    left -= gang.pods.size;
    open.add(gang);
  }
  const last = gangs.at(-1);
  if (last && !open.size && !refusals && last.pods.size <= MOST_OPENED) open.add(last);
  return open;
}

export function buildRows(model: RunModel, options: RowOptions): Row[] {
  const { grouping, filter, toggled, within, hasAllPods, selected } = options;
  const search = tidySearch(options.search);
  const narrowed = Boolean(search || filter);
  const roomy = hasAllPods ? openAtFirst(model, options) : new Set<Gang>();
  const nodesOpen = hasAllPods && model.ofKind("node").length + model.ofKind("pod").length <= MOST_OPENED;
  const rows: Row[] = [];

  const named = (ref = "") => !search || isFound(ref, search);
  const wasInState = (track?: Track) => !filter || Boolean(track?.points.some((point) => point.state === filter));
  const inSpan = (track?: Track) => {
    const [first, last] = [track?.points[0], track?.points.at(-1)];
    return (
      !within || !first || !last || (first.at <= within.to && (last.at >= within.from || !ENDED.includes(last.state)))
    );
  };
  const matching = (pods: Iterable<Track>, found: boolean) =>
    [...pods].filter((pod) => (found || named(subjectOf(pod))) && wasInState(pod));

  function addPods(pods: Track[], depth: number, node?: string): void {
    for (const track of pods) {
      rows.push({
        kind: "pod",
        track,
        node,
        key: `${node} ${track.ref}`,
        ref: track.ref,
        label: nameOf(track.ref),
        depth,
      });
    }
  }

  function addGang(gang: Gang, depth: number, foundAbove: boolean): void {
    if (!inSpan(gang.track) || !(gang.track ?? (gang.pods.size || gang.usage.at(-1)?.placed))) return;
    const found =
      foundAbove ||
      named(gang.ref) ||
      named(gang.job) ||
      named(`queue/${queueOf(gang)}`) ||
      (search.startsWith("podgroup/") && named(gang.track?.ref));
    const itself = found && wasInState(gang.track);
    if (!itself && !matching(gang.pods, found).length) return;
    const key = `gang ${gang.name}`;
    const open = hasAllPods && !gang.pods.size ? undefined : (toggled.get(key) ?? (roomy.has(gang) || !itself));
    rows.push({ kind: "gang", gang, key, ref: gang.ref, label: gang.label, depth, open });
    if (open) addPods(matching(gang.pods, found), depth + 1);
  }

  function addQueue(queue: QueueNode, depth: number, foundAbove: boolean): void {
    if (!queue.gangs.length) return;
    // Every queue is under root, so a row for it says nothing.
    if (queue.name === "root" && !queue.own.length)
      return queue.children.forEach((child) => addQueue(child, depth, false));
    const found = foundAbove || named(`queue/${queue.name}`);
    const key = `queue/${queue.name}`;
    const wanted = narrowed || (selected !== undefined && queueOf(selected) === queue.name);
    const open = toggled.get(key) ?? (wanted || model.gangs.size <= MOST_LISTED_BY_QUEUE || queue.children.length > 0);
    const length = rows.push({ kind: "queue", queue, key, ref: key, label: queue.name, depth, open });
    if (!open) return;
    for (const child of queue.children) addQueue(child, depth + 1, found);
    for (const gang of queue.own) addGang(gang, depth + 1, found);
    if (narrowed && rows.length === length) rows.pop();
  }

  function addNode(track: Track): void {
    const stays = model.stays.get(track.name) ?? [];
    const found = named(track.ref);
    const itself = found && !filter;
    const open = hasAllPods && !stays.length ? undefined : (toggled.get(track.ref) ?? (nodesOpen || !itself));
    const pods = open || !itself ? matching(new Set(stays.map((stay) => stay.pod)), found).filter(inSpan) : [];
    if (!itself && !pods.length) return;
    rows.push({ kind: "node", track, key: track.ref, ref: track.ref, label: track.name, depth: 0, open });
    if (open) addPods(pods, 1, track.name);
  }

  if (grouping === "node")
    model
      .ofKind("node")
      .toSorted((a, b) => compareNames(a.name, b.name))
      .forEach(addNode);
  if (grouping === "queue") for (const queue of queueTree(model)) addQueue(queue, 0, false);
  if (grouping === "job") {
    for (const gang of model.gangs.values()) addGang(gang, 0, false);
    for (const track of matching(model.ofKind("refusal"), false)) {
      rows.push({ kind: "refusal", track, key: track.ref, ref: subjectOf(track), label: nameOf(track.name), depth: 0 });
    }
  }
  for (const row of rows) {
    const since = row.kind === "gang" || row.kind === "pod" ? undeterminedSince(model, row.ref) : Infinity;
    if (since < Infinity) row.undeterminedSince = since;
  }
  return rows;
}

export function trackOf(row: Row): Track | undefined {
  if (row.kind === "gang") return row.gang.track;
  return row.kind === "queue" ? row.queue.track : row.track;
}

/** The row of an object; for a pod whose row is folded away, its gang's. */
export function findRow(rows: readonly Row[], model: RunModel, ref: string | null): number {
  if (!ref) return -1;
  const exact = rows.findIndex((row) => row.ref === ref);
  const gang = model.gangOf(ref);
  return exact >= 0 || !gang ? exact : rows.findIndex((row) => row.kind === "gang" && row.gang === gang);
}

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { requestJson } from "../api/http";
import type { Change } from "../api/types";
import { kindLabel, nameOf } from "../format/names";
import { formatResources } from "../format/resources";
import { formatTime, MINUTE } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, usePods, useShown } from "../run/current";
import type { Gang } from "../run/model";
import { queueOf } from "../run/series";
import { itemAt, placeKept, pointAt, subjectOf, transitions, type Point } from "../run/track";

import { DataTable, type Column } from "../ui/DataTable";
import { Loaded } from "../ui/Loaded";
import { StateBadge } from "../ui/StateBadge";
import { useView } from "../view/store";

interface Listed {
  ref: string;
  point: Point;
}

const STATE: Column<Listed> = {
  title: "State",
  value: ({ point }) => point.state,
  cell: ({ point }) => <StateBadge state={point.state} />,
};
const REASON: Column<Listed> = { title: "Reason", kind: "prose", value: ({ point }) => point.reason?.text };

function timeColumn<Item>(title: string, value: (item: Item) => number | undefined): Column<Item> {
  const cell = (item: Item) => {
    const time = value(item);
    return time === undefined ? "–" : formatTime(time);
  };
  return { title, kind: "number", value, cell };
}

/** Tables narrow by the timeline's search, and mark the selection. */
function useNarrowing() {
  const search = useView((view) => view.search.trim().toLowerCase());
  const selection = useView((view) => view.selection);
  return {
    matches: (...names: string[]) => !search || names.some((name) => name.toLowerCase().includes(search)),
    rowClass: ({ ref }: { ref: string }) => ref === selection && "selected",
  };
}

/** When its minimum was first placed; for a gang whose pods take turns, when its PodGroup first ran. */
function startOf({ usage, track }: Gang, minimum: number, until: number): number | undefined {
  const start = usage.find(({ placed }) => placed >= minimum) ?? track?.points.find(({ state }) => state === "Running");
  return start && start.at <= until ? start.at : undefined;
}

export function JobsTable() {
  const { model } = useShown();
  const at = useMoment();
  const { matches, rowClass } = useNarrowing();
  const jobs = [...model.gangs.values()].flatMap((gang) => {
    // The PodGroup of a finished job is deleted; the job's own state is then the one to show.
    const point = pointAt(gang.track, at) ?? pointAt(model.tracks.get(gang.ref), at);
    const first = gang.track?.points[0];
    if (!point || !first || first.at > at || !matches(gang.label, queueOf(gang))) return [];
    const minimum = point.data.minMember ?? first.data.minMember ?? 0;
    const started = startOf(gang, minimum, at);
    return [{ ref: gang.ref, point, gang, minimum, created: first.at, started }];
  });
  const columns: Column<(typeof jobs)[number]>[] = [
    {
      title: "Job",
      value: ({ gang }) => gang.label,
      cell: ({ gang }) => <ObjectLink to={gang.ref}>{gang.label}</ObjectLink>,
    },
    { title: "Queue", value: ({ gang }) => queueOf(gang) },
    STATE,
    {
      title: "Placed/min",
      kind: "number",
      value: ({ gang, minimum }) => `${itemAt(gang.usage, at)?.placed ?? 0}/${minimum}`,
    },
    { title: "Holds", value: ({ gang }) => formatResources(itemAt(gang.usage, at)?.held) },
    timeColumn("Created", (job) => job.created),
    timeColumn("Started", (job) => job.started),
    timeColumn("Waited", (job) => (job.started ?? at) - job.created),
    REASON,
  ];
  return (
    <DataTable
      label="Jobs"
      columns={columns}
      items={jobs}
      rowClass={rowClass}
      empty={`No job is here at ${formatTime(at)}.`}
    />
  );
}

export function PodsTable() {
  const { model } = useShown();
  const at = useMoment(300);
  const loading = usePods({ from: at, to: at });
  const { matches, rowClass } = useNarrowing();
  const pods = model.ofKind("pod").flatMap((track) => {
    const point = pointAt(track, at);
    return point && matches(track.name, point.data.node ?? "") ? [{ ref: track.ref, point }] : [];
  });
  const columns: Column<Listed>[] = [
    { title: "Pod", value: ({ ref }) => nameOf(ref), cell: ({ ref }) => <ObjectLink to={ref} /> },
    { title: "Job", value: ({ ref, point }) => point.data.group && model.gangOf(ref)?.label },
    STATE,
    {
      title: "Node",
      value: ({ point }) => point.data.node,
      cell: ({ point: { data } }) => data.node && <ObjectLink to={`node/${data.node}`} />,
    },
    { title: "Requests", value: ({ point }) => formatResources(point.data.request) || "nothing" },
    REASON,
  ];
  const empty = loading ? "Loading…" : `No pod is here at ${formatTime(at)}.`;
  return <DataTable label="Pods" columns={columns} items={pods} rowClass={rowClass} empty={empty} />;
}

/** The timeline as a table: every change of state, with those after the playhead set apart. */
export function ChangesTable() {
  const shown = useShown();
  const at = useMoment();
  const span = useView((view) => view.span);
  const filter = useView((view) => view.filter);
  const { matches, rowClass } = useNarrowing();
  const all = useMemo(() => {
    const { model } = shown;
    const changes = [...model.tracks.values()].flatMap((track) =>
      transitions(track)
        .filter((point) => point.at > 0 || !["Ready", "Open", "Active"].includes(point.state))
        .map((point) => ({ ref: subjectOf(track), point })),
    );
    return changes.sort((a, b) => a.point.at - b.point.at || a.point.seq - b.point.seq);
  }, [shown]);
  const changes = all.filter(
    ({ ref, point }) =>
      (!span || (point.at >= span.from && point.at <= span.to)) && (!filter || point.state === filter) && matches(ref),
  );
  const columns: Column<Listed>[] = [
    timeColumn("Time", ({ point }) => point.at),
    { title: "Kind", value: ({ ref }) => kindLabel(ref) },
    {
      title: "Object",
      value: ({ ref }) => nameOf(ref),
      cell: ({ ref, point }) => <ObjectLink to={ref} at={point.at} />,
    },
    STATE,
    { title: "Node", value: ({ point }) => point.data.node ?? placeKept(point) },
    REASON,
  ];
  return (
    <DataTable
      label="Changes"
      columns={columns}
      items={changes}
      rowClass={(item) => (item.point.at > at ? "ahead" : rowClass(item))}
      empty="Nothing changes in the span in view."
    />
  );
}

const EVENT_COLUMNS: Column<Change>[] = [
  timeColumn("Time", (event) => event.at),
  { title: "Type", value: (event) => event.state },
  { title: "Reason", value: (event) => event.data?.reason },
  { title: "Object", value: (event) => event.name, cell: (event) => <ObjectLink to={event.name} at={event.at} /> },
  { title: "Message", kind: "prose", value: (event) => event.data?.message },
];

const RECENT = 2 * MINUTE;

export function EventsTable() {
  const { run, model, detail } = useShown();
  const at = useMoment(300);
  const { matches } = useNarrowing();
  const recent = useQuery({
    queryKey: ["events", run.id, at],
    queryFn: ({ signal }) =>
      requestJson<{ changes: Change[] }>(`runs/${run.id}/changes/`, {
        query: { from: formatTime(Math.max(0, at - RECENT)), to: formatTime(at), kind: "event" },
        signal,
      }),
    select: ({ changes }) => changes,
    enabled: Boolean(detail),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const table = (events: Change[], empty: string) => (
    <DataTable
      label="Events"
      columns={EVENT_COLUMNS}
      items={events.filter((event) => event.at <= at && matches(event.name)).reverse()}
      empty={empty}
    />
  );
  if (!detail) return table(model.events, `No event up to ${formatTime(at)}.`);
  return (
    <Loaded query={recent}>
      {(events) => table(events, `No event in the ${formatTime(RECENT)} before the playhead.`)}
    </Loaded>
  );
}

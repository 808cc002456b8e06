import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { requestJson } from "../api/http";
import { lastOfRun } from "../api/runs";
import type { Change } from "../api/types";
import { kindLabel, nameOf } from "../format/names";
import { formatResources } from "../format/resources";
import { formatTime, MINUTE } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, usePods, useShown } from "../run/current";
import { placeKept, pointAt, subjectOf, transitions, type Point } from "../run/track";

import { UNDETERMINED, undeterminedSince } from "../run/undetermined";
import { DataTable, type Column } from "../ui/DataTable";
import { Loaded } from "../ui/Loaded";
import { StateBadge } from "../ui/StateBadge";
import { useView } from "../view/store";
import { timeColumn, useNarrowing } from "./columns";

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

/** A big run with no more pages of pods than this has all of them loaded for the table. */
const MOST_PAGES_LISTED = 12;

function withoutGuesses(point: Point): Point {
  return { ...point, state: UNDETERMINED, reason: undefined, data: { ...point.data, node: undefined } };
}

export function PodsTable() {
  const { model, detail } = useShown();
  const at = useMoment(300);
  const { searching, matches, rowClass } = useNarrowing();
  const whole = (detail?.pageCount ?? 0) <= MOST_PAGES_LISTED;
  const loading = usePods({ from: whole ? 0 : at, to: at });
  const isListed = ({ state }: Point) => whole || searching || !["Succeeded", "Failed"].includes(state);
  const pods = model.ofKind("pod").flatMap((track) => {
    const point = pointAt(track, at);
    return point && isListed(point) && matches(track.ref, `node/${point.data.node ?? ""}`)
      ? [{ ref: track.ref, point: at >= undeterminedSince(model, track.ref) ? withoutGuesses(point) : point }]
      : [];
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
    ...(detail ? [] : [REASON]),
  ];
  const empty = loading ? "Loading…" : `No pod is here at ${formatTime(at)}.`;
  return (
    <>
      {!whole && !searching && (
        <p className="panel-note">In a run of this size, a pod that has finished is listed when you search for it.</p>
      )}
      <DataTable label="Pods" columns={columns} items={pods} rowClass={rowClass} empty={empty} />
    </>
  );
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
    ...(shown.detail ? [] : [REASON]),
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
    placeholderData: lastOfRun(run.id),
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

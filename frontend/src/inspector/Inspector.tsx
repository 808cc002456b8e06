import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { request } from "../api/http";
import { kindLabel, nameOf } from "../format/names";
import { formatTime } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, usePods, useShown } from "../run/current";
import { indexAt, pointAt, transitions, type Track } from "../run/track";
import { IconButton } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Loaded } from "../ui/Loaded";
import { Empty } from "../ui/Notice";
import { StateBadge } from "../ui/StateBadge";
import { Tabs } from "../ui/Tabs";
import { select } from "../view/store";
import "./inspector.css";
import { Why } from "./Why";

const TABS = [
  { id: "why", label: "Why" },
  { id: "history", label: "History" },
  { id: "yaml", label: "YAML" },
] as const;
/** Changes listed on each side of the playhead. */
const REACH = 100;

/** The drawer about the selected object, at the playhead. */
export function Inspector({ object, readOnly }: { object: string; readOnly: boolean }) {
  const { model } = useShown();
  const at = useMoment(250);
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("why");
  usePods(object.startsWith("pod/") && !model.tracks.has(object) ? { from: at, to: at } : []);
  // A workload's row shows the phases of its PodGroup, and so does its drawer.
  const gang = model.gangOf(object);
  const track = (gang?.ref === object ? gang.track : model.tracks.get(object)) ?? model.tracks.get(`refusal/${object}`);
  const point = pointAt(track, at);
  const absent = track && !point && !object.startsWith("pod/") ? !pointAt(model.tracks.get(object), at) : false;
  const created = track?.points[0]?.at ?? 0;

  return (
    <aside className="inspector" aria-label="Selection">
      <div className="row inspector-head">
        <span className="tag">{kindLabel(object)}</span>
        <h2 className="truncate" title={object}>
          {nameOf(object)}
        </h2>
        {point && <StateBadge state={point.state} />}
        <span className="grow muted small">at {formatTime(at)}</span>
        <IconButton label="Close the selection" icon={X} onClick={() => select(null)} />
      </div>
      <Tabs label="About the selection" options={TABS} value={tab} onChange={setTab}>
        <div className="stack padded">
          {tab === "history" ? (
            <History object={object} track={track} at={at} />
          ) : absent || at < created ? (
            <Empty>
              It does not exist at {formatTime(at)}.
              <ObjectLink to={object} at={created}>
                Go to {formatTime(created)}, when it is created
              </ObjectLink>
            </Empty>
          ) : tab === "why" ? (
            <Why key={object} object={object} at={at} readOnly={readOnly} />
          ) : (
            <Yaml key={object} object={object} at={at} />
          )}
        </div>
      </Tabs>
    </aside>
  );
}

function History({ object, track, at }: { object: string; track?: Track; at: number }) {
  const points = track ? transitions(track) : [];
  const now = indexAt(points, at);
  const first = Math.max(0, now - REACH);
  if (!points.length) return <Empty>It has no history in this run.</Empty>;
  return (
    <ol className="history plain-list">
      {points.slice(first, now + REACH).map((point, offset) => (
        <li key={first + offset} aria-current={first + offset === now}>
          <ObjectLink to={object} at={point.at}>
            {formatTime(point.at)}
          </ObjectLink>
          <div>
            <StateBadge state={point.state} /> {point.data.node && `on ${point.data.node}`}
            {point.data.withinCycle && "within the cycle only"}
            <p>{point.reason?.text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Yaml({ object, at }: { object: string; at: number }) {
  const { run, complete } = useShown();
  const yaml = useQuery({
    queryKey: ["yaml", run.id, object, at, complete],
    queryFn: async ({ signal }) =>
      (
        await request(`runs/${run.id}/objects/`, { query: { object, at: formatTime(at), output: "yaml" }, signal })
      ).text(),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return (
    <Loaded query={yaml}>
      {(text) => (
        <div className="yaml">
          <CopyButton compact text={text} />
          <pre className="code" tabIndex={0}>
            {text}
          </pre>
        </div>
      )}
    </Loaded>
  );
}

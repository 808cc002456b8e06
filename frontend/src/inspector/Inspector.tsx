import { X } from "lucide-react";
import { useState } from "react";
import { kindLabel, nameOf } from "../format/names";
import { formatTime } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, usePodsNamed, useShown } from "../run/current";
import { figuresAt } from "../run/figures";
import { indexAt, pointAt, transitions, type Track } from "../run/track";
import { UNDETERMINED, undeterminedSince } from "../run/undetermined";
import { IconButton } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Loaded } from "../ui/Loaded";
import { Empty } from "../ui/Notice";
import { StateBadge } from "../ui/StateBadge";
import { Tabs } from "../ui/Tabs";
import { select } from "../view/store";
import { useAbout } from "./asking";
import "./inspector.css";
import { Unanswered } from "./Unanswered";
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
  const { run, model } = useShown();
  const at = useMoment(250);
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("why");
  usePodsNamed(object.startsWith("pod/") && !model.tracks.has(object) ? object.slice("pod/".length) : "");
  // A workload's row shows the phases of its PodGroup, and so does its history.
  const gang = model.gangOf(object);
  const track =
    (gang?.ref === object || (gang?.job === object && !model.tracks.has(object))
      ? gang.track
      : model.tracks.get(object)) ?? model.tracks.get(`refusal/${object}`);
  const job = object.startsWith("pod/") ? undefined : model.figures?.jobs.get(object);
  const simulated = (job ? figuresAt(job, at) : pointAt(track, at))?.state;
  const state = simulated && at >= undeterminedSince(model, object) ? UNDETERMINED : simulated;

  return (
    <aside className="inspector" aria-label="Selection">
      <div className="row inspector-head">
        <span className="tag">{kindLabel(object)}</span>
        <h2 title={object}>{nameOf(object)}</h2>
        {state && <StateBadge state={state} />}
        <span className="grow muted small">at {formatTime(at)}</span>
        <IconButton label="Close the selection" icon={X} onClick={() => select(null)} />
      </div>
      <Tabs label="About the selection" options={TABS} value={tab} onChange={setTab}>
        <div className="stack padded">
          {tab === "history" ? (
            <History object={object} track={track} at={at} />
          ) : tab === "why" ? (
            <Why key={`${run.id} ${object}`} object={object} at={at} readOnly={readOnly} />
          ) : (
            <Yaml key={`${run.id} ${object}`} object={object} at={at} />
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
  const yaml = useAbout("yaml", object, at, (response) => response.text());
  return (
    <Loaded query={yaml}>
      {(text) =>
        text === null || /^items: \[\]$/m.test(text) ? (
          <Unanswered object={object} at={at} />
        ) : (
          <div className="yaml">
            <CopyButton compact text={text} />
            <pre className="code" tabIndex={0}>
              {text}
            </pre>
          </div>
        )
      }
    </Loaded>
  );
}

import { ImageDown } from "lucide-react";
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { ToolDialog } from "../analysis/ToolDialog";
import { closeTool, useTool } from "../analysis/tools";
import { hasEnded } from "../api/types";
import { cameBefore, captionOf } from "../compare/captions";
import { SIDES } from "../compare/Differences";
import { EngineChanged } from "../compare/OlderEngine";
import { Inspector } from "../inspector/Inspector";
import { Panels } from "../panels/Panels";
import { ShownRun } from "../run/current";
import type { FeedState, Shown } from "../run/feed";
import { busiestMoment } from "../run/series";
import { useFeed } from "../run/useFeed";
import { Legend } from "../timeline/Legend";
import { courseOf } from "../timeline/navigation";
import { savePicture } from "../timeline/picture";
import type { Marker } from "../timeline/Ruler";
import { Shortcuts } from "../timeline/Shortcuts";
import { Timeline } from "../timeline/Timeline";
import { Transport } from "../timeline/Transport";
import { useSize } from "../ui/canvas";
import { IconButton } from "../ui/Button";
import { Empty, Loading, Notice } from "../ui/Notice";
import { Split } from "../ui/Split";
import { useView } from "../view/store";
import { Heading, titleOf } from "./Heading";
import "./result.css";
import { roomForRows, useTimelineInSight } from "./room";
import { Summary } from "./Summary";

export interface ResultProps {
  runId: string;
  /** Numbered flags on the ruler, for narration. */
  markers?: readonly Marker[];
  /** Goes beside the playhead's controls. */
  tools?: ReactNode;
  /** Goes before the title. */
  lead?: ReactNode;
  /** Shows a run made from this one, such as a fix. By default its link is opened. */
  onFork?: (runId: string) => void;
  /** Read-only, for a frame on another page; it has the panels only if its link names one. */
  embedded?: boolean;
}

/** All that is shown of a run. It fills a flex column. */
export function Result(props: ResultProps) {
  const { shown, connected, error } = useFeed(props.runId);
  const other = useFeed(useView((view) => view.compareWith));

  if (error && shown?.run.id !== props.runId) {
    return (
      <Empty title="This run cannot be shown">
        <p role="alert">{error}</p>
        {!props.embedded && <Link href="/new">Start a new scenario</Link>}
      </Empty>
    );
  }
  if (!shown)
    return <Loading>{connected ? "Loading the run…" : "The server cannot be reached. Trying again…"}</Loading>;
  if (hasEnded(shown.run) && !shown.complete && !shown.model.seq && !error) return <Loading>Loading the run…</Loading>;
  return <Dashboard {...props} main={{ shown, connected, error }} other={other} />;
}

interface DashboardProps extends ResultProps {
  main: FeedState & { shown: Shown };
  other: FeedState;
}

function Dashboard({ main, other, markers, tools, lead, onFork, embedded = false }: DashboardProps) {
  const { shown } = main;
  const selection = useView((view) => view.selection);
  const pinned = useView((view) => view.pinned);
  const even = useView((view) => view.even);
  const panelAsked = useView((view) => view.panel !== null);
  const tool = useTool((state) => state.tool);
  const [lookingAt, setLookingAt] = useState<string>();

  const sides = useMemo(() => {
    if (!other.shown) return [shown];
    return cameBefore(other.shown.run, shown.run) ? [other.shown, shown] : [shown, other.shown];
  }, [shown, other.shown]);
  const course = useMemo(() => courseOf(sides, even), [sides, even]);
  const active = sides.find(({ run }) => run.id === lookingAt) ?? shown;
  const [base, beside] = sides;
  const toolRun = sides.find(({ run }) => run.id === tool?.runId)?.run;
  const error = main.error ?? other.error;
  const showFork = onFork ?? ((id: string) => navigate(`/r/${id}`));

  const resting = (shown.complete ? busiestMoment(shown.model) : undefined) ?? course.end;
  useLayoutEffect(() => void (pinned || useView.setState({ playhead: resting })), [pinned, resting]);
  useEffect(() => closeTool, [shown.run.id]);

  const stage = useRef<HTMLDivElement>(null);
  const panels = !embedded || panelAsked;
  const room = roomForRows(useSize(stage), sides.length, panels);
  useTimelineInSight(stage, selection);

  const timelines = (
    <>
      {sides.map((side, index) => (
        <ShownRun key={index} value={side}>
          <Timeline
            course={course}
            room={room}
            markers={index === 0 ? markers : undefined}
            caption={beside && `${SIDES[index]} · ${captionOf(side.run, sides[1 - index]!.run)}`}
            active={side === active}
            onActivate={() => setLookingAt(side.run.id)}
            corner={(scene) => (
              <IconButton
                label="Download a picture of the timeline"
                icon={ImageDown}
                onClick={() => savePicture(scene, titleOf(side.run), useView.getState().playhead)}
              />
            )}
          />
        </ShownRun>
      ))}
      <div className="timeline-foot">
        <Legend axis={course.axis} models={sides.map((side) => side.model)} />
        <Shortcuts course={course} />
      </div>
    </>
  );

  return (
    <ShownRun value={shown}>
      <div className="result" data-run={shown.run.id} aria-busy={!shown.complete || !(shown.model.figures ?? error)}>
        <div className="result-body">
          <Heading lead={lead} embedded={embedded} connected={main.connected} other={other.shown?.run} />
          {error && <Notice tone="bad">{error}</Notice>}
          {!beside && !embedded && <EngineChanged run={shown.run} onFork={showFork} />}
          {!beside && <Summary readOnly={embedded} onFork={showFork} />}
          <Transport course={course} tools={tools} />
          <div ref={stage} className="stage" data-pair={Boolean(beside)}>
            <ShownRun value={active}>
              <Split label="Height of the timeline" direction="column">
                {timelines}
                {panels && (
                  <Panels
                    course={course}
                    pair={base && beside && !embedded ? { base: base.run, other: beside.run } : undefined}
                  />
                )}
              </Split>
              {selection && <Inspector object={selection} readOnly={embedded} />}
              {tool && toolRun && <ToolDialog tool={tool} run={toolRun} onFork={showFork} />}
            </ShownRun>
          </div>
        </div>
      </div>
    </ShownRun>
  );
}

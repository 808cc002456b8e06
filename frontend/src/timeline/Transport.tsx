import { Maximize2, Pause, Play, SkipBack, SkipForward, UnfoldHorizontal, ZoomIn, ZoomOut } from "lucide-react";
import { useState, type ReactNode } from "react";
import { formatTime, parseTime, SECOND } from "../format/time";
import { useShown } from "../run/current";
import { IconButton } from "../ui/Button";
import { STATES } from "../ui/states";
import { Segmented } from "../ui/Tabs";
import { seek, useView } from "../view/store";
import { fit, jump, togglePlay, usePlayback, zoom, type Course } from "./navigation";
import { useGrouping } from "./useRows";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const GROUPING_OPTIONS = [
  { id: "job", label: "Jobs" },
  { id: "queue", label: "Queues" },
  { id: "node", label: "Nodes" },
] as const;

/** The bar above the timeline: the playhead on the left, what is in view on the right. */
export function Transport({ course, tools }: { course: Course; tools?: ReactNode }) {
  const { model, complete } = useShown();
  const [speed, setSpeed] = useState(1);
  const playing = useView((view) => view.playing);
  const search = useView((view) => view.search);
  const filter = useView((view) => view.filter);
  const even = useView((view) => view.even);
  const fitted = useView((view) => view.span === null);
  usePlayback(course, speed, complete);

  return (
    <div className="transport">
      <div className="row" role="group" aria-label="Playhead">
        <IconButton
          label={playing ? "Pause" : "Play"}
          icon={playing ? Pause : Play}
          variant="primary"
          onClick={() => togglePlay(course)}
        />
        <IconButton label="Previous change" icon={SkipBack} onClick={() => jump(course, -1)} />
        <IconButton label="Next change" icon={SkipForward} onClick={() => jump(course, 1)} />
        <Clock />
        <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        {tools}
      </div>
      <div className="row" role="group" aria-label="View">
        <Segmented
          label="Rows"
          options={GROUPING_OPTIONS}
          value={useGrouping()}
          onChange={(grouping) => useView.setState({ grouping })}
        />
        <input
          type="search"
          aria-label="Search by name"
          placeholder="Search"
          value={search}
          onChange={(event) => useView.setState({ search: event.target.value })}
        />
        <select
          aria-label="Only what was ever in a state"
          className={filter ? undefined : "wide-only"}
          value={filter}
          onChange={(event) => useView.setState({ filter: event.target.value })}
        >
          <option value="">Any state</option>
          {STATES.filter((state) => model.states.has(state) || state === filter).map((state) => (
            <option key={state}>{state}</option>
          ))}
        </select>
        <IconButton label="Zoom out" icon={ZoomOut} disabled={fitted} onClick={() => zoom(course, 2)} />
        <IconButton label="Zoom in" icon={ZoomIn} onClick={() => zoom(course, 0.5)} />
        <IconButton
          label="Fit the whole run"
          icon={Maximize2}
          className="icon wide-only"
          disabled={fitted}
          onClick={fit}
        />
        {(even || course.axis.quiet.length > 0) && (
          <IconButton
            label="Draw quiet stretches at their full length"
            icon={UnfoldHorizontal}
            aria-pressed={even}
            onClick={() => useView.setState({ even: !even })}
          />
        )}
      </div>
    </div>
  );
}

function Clock() {
  const time = useView(({ playhead, playing }) => formatTime(playing ? playhead - (playhead % SECOND) : playhead));
  const [typed, setTyped] = useState<string | null>(null);
  const wanted = typed === null ? null : parseTime(typed.trim().replace(/^[\d.]+$/, "$&s"));

  function go() {
    if (wanted !== null) seek(wanted);
    setTyped(null);
  }

  return (
    <input
      className="clock"
      aria-label="Time at the playhead"
      title="Type a time, such as 90s or 1h30m"
      aria-invalid={typed !== null && wanted === null}
      value={typed ?? time}
      onChange={(event) => setTyped(event.target.value)}
      onKeyDown={(event) => event.key === "Enter" && go()}
      onBlur={go}
    />
  );
}

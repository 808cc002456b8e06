import type { Run } from "../api/types";
import { Differences } from "../compare/Differences";
import { formatTime } from "../format/time";
import { knownUntil, useShown } from "../run/current";
import type { Course } from "../timeline/navigation";
import { Tabs } from "../ui/Tabs";
import { useView, type Panel } from "../view/store";
import { Charts } from "./Charts";
import { Cluster } from "./Cluster";
import { Activity } from "./Activity";
import { JobsTable } from "./JobsTable";
import "./panels.css";
import { Queues } from "./Queues";
import { ChangesTable, EventsTable, PodsTable } from "./tables";

const TABS: { id: Panel; label: string }[] = [
  { id: "differences", label: "Differences" },
  { id: "cluster", label: "Cluster" },
  { id: "queues", label: "Queues" },
  { id: "charts", label: "Charts" },
  { id: "jobs", label: "Jobs" },
  { id: "pods", label: "Pods" },
  { id: "changes", label: "Changes" },
  { id: "events", label: "Events" },
];

export function Panels({ course, pair }: { course: Course; pair?: { base: Run; other: Run } }) {
  const wanted = useView((view) => view.panel);
  const selected = useView((view) => view.selection !== null);
  const { run, detail } = useShown();
  const past = useView((view) => view.playhead > knownUntil(run));
  const tabs = pair ? TABS : TABS.slice(1);
  const { id: panel } = tabs.find(({ id }) => id === wanted) ?? tabs[0]!;

  return (
    <section className="panels" aria-label="At the playhead">
      <Tabs label="Panels" options={tabs} value={panel} onChange={(id) => useView.setState({ panel: id })}>
        {past && panel !== "differences" && (
          <p className="panel-note">As at {formatTime(knownUntil(run))}, where the run ends.</p>
        )}
        {panel === "differences" && pair && <Differences {...pair} />}
        {panel === "cluster" && (
          <div className="beside">
            <Cluster />
            {!selected && !detail && <Activity />}
          </div>
        )}
        {panel === "queues" && <Queues />}
        {panel === "charts" && <Charts course={course} />}
        {panel === "jobs" && <JobsTable />}
        {panel === "pods" && <PodsTable />}
        {panel === "changes" && <ChangesTable />}
        {panel === "events" && <EventsTable />}
      </Tabs>
    </section>
  );
}

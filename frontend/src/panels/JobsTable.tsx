import { formatResources } from "../format/resources";
import { formatTime } from "../format/time";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, useShown } from "../run/current";
import { figuresAt, reasonOf, waitedBy } from "../run/figures";
import { UNDETERMINED } from "../run/undetermined";
import { DataTable, type Column } from "../ui/DataTable";
import { Loading } from "../ui/Notice";
import { StateBadge } from "../ui/StateBadge";
import { timeColumn, useNarrowing } from "./columns";

export function JobsTable() {
  const { model, detail } = useShown();
  const at = useMoment();
  const { matches, rowClass } = useNarrowing();
  if (!model.figures) return <Loading>Jobs are listed once the run has ended.</Loading>;

  const jobs = [...model.figures.jobs.values()].flatMap((job) => {
    const now = figuresAt(job, at);
    return now && matches(job.ref, `queue/${now.queue ?? ""}`)
      ? [{ ref: job.ref, job, now, known: now.state !== UNDETERMINED }]
      : [];
  });
  const columns: Column<(typeof jobs)[number]>[] = [
    { title: "Job", value: ({ job }) => job.label, cell: ({ ref }) => <ObjectLink to={ref} /> },
    { title: "Queue", value: ({ now }) => now.queue },
    { title: "State", value: ({ now }) => now.state, cell: ({ now }) => <StateBadge state={now.state} /> },
    {
      title: "Placed/min",
      kind: "number",
      value: ({ now, known }) => `${known ? now.placed : "?"}/${now.minimum ?? "–"}`,
    },
    { title: "Allocated", value: ({ now, known }) => (known ? formatResources(now.allocated) : "?") },
    timeColumn("Created", ({ now }) => now.created),
    {
      ...timeColumn("Started", ({ now }) => now.started),
      cell: ({ now }) => (now.started === null ? "–" : now.waitBegan === null ? "earlier" : formatTime(now.started)),
    },
    timeColumn("Waited", ({ now }) => waitedBy(now, at)),
  ];
  if (!detail) columns.push({ title: "Reason", kind: "prose", value: ({ job }) => reasonOf(model, job, at)?.text });
  const empty = `No job has been submitted by ${formatTime(at)}.`;
  return <DataTable label="Jobs" columns={columns} items={jobs} rowClass={rowClass} empty={empty} />;
}

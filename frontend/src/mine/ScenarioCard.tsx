import { useQueryClient } from "@tanstack/react-query";
import { ChevronDown, ChevronRight, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { request } from "../api/http";
import type { Run, Scenario } from "../api/types";
import { formatTime } from "../format/time";
import { dropMasking } from "./masking";
import { dropOwnText } from "./ownText";
import "../sandbox/forms/forms.css";
import { Submitting } from "../sandbox/forms/Submitting";
import "../sandbox/sandbox.css";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Loaded } from "../ui/Loaded";
import { More, usePages } from "./pages";

export type Listed = Pick<Scenario, "id" | "title" | "updated"> & { run: Run | null };

interface Picking {
  ticked: string[];
  toggle: (runId: string) => void;
  clear: () => void;
}

const when = (date: string) => new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function account({ release, status, outcome, expectations }: Run): string {
  const ending =
    outcome?.ended === "settled" ? "settled at" : outcome?.ended === "loop" ? "loops, stopped at" : "ran to";
  const met =
    expectations.length > 0 &&
    `${expectations.filter((each) => each.met).length} of ${expectations.length} expectations met`;
  return [release.name, outcome ? `${ending} ${formatTime(outcome.at)}` : status, met].filter(Boolean).join(" · ");
}

export function ScenarioCard({
  scenario: { id, title, updated, run },
  picking,
}: {
  scenario: Listed;
  picking: Picking;
}) {
  const [expanded, setExpanded] = useState(false);
  const [renaming, setRenaming] = useState(false);
  return (
    <li className="card scenario-card">
      <div className="row">
        {run && <Tick runId={run.id} label={`Compare ${title}`} picking={picking} />}
        <div className="grow">
          <h2>{run ? <Link href={`/r/${run.id}`}>{title}</Link> : title}</h2>
          <p className="small muted">
            {when(updated)}
            {run && ` · ${account(run)}`}
          </p>
        </div>
        <Button
          variant="quiet"
          compact
          icon={expanded ? ChevronDown : ChevronRight}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          Runs
        </Button>
        <IconButton label={`Rename ${title}`} icon={Pencil} onClick={() => setRenaming(true)} />
        <Delete name={title} kind="scenarios" id={id} picking={picking}>
          Its runs and plans go with it, as does what this browser keeps of it, and links to them stop working. Other
          people's forks stay.
        </Delete>
      </div>
      {expanded && <Runs scenarioId={id} picking={picking} />}
      {renaming && <Rename id={id} title={title} onClose={() => setRenaming(false)} />}
    </li>
  );
}

function Runs({ scenarioId, picking }: { scenarioId: string; picking: Picking }) {
  const runs = usePages<Run>(`scenarios/${scenarioId}/runs/`, { versions: true });
  return (
    <Loaded query={runs}>
      {(listed) => (
        <>
          <ul className="runs plain-list">
            {listed.map((run) => (
              <li key={run.id} className="row">
                <Tick runId={run.id} label={`Compare run ${run.revision}`} picking={picking} />
                <Link href={`/r/${run.id}`}>Run {run.revision}</Link>
                <span className="grow small muted">
                  {when(run.created)} · {account(run)}
                </span>
                {run.draft && (
                  <span className="tag" title="Made by typing. It expires unless it is shared.">
                    draft
                  </span>
                )}
                {listed.length > 1 && (
                  <Delete name={`run ${run.revision}`} kind="runs" id={run.id} picking={picking}>
                    Links to it and to its plans stop working.
                  </Delete>
                )}
              </li>
            ))}
          </ul>
          <More pages={runs} />
        </>
      )}
    </Loaded>
  );
}

function Tick({ runId, label, picking }: { runId: string; label: string; picking: Picking }) {
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={picking.ticked.includes(runId)}
      onChange={() => picking.toggle(runId)}
    />
  );
}

function Rename({ id, title, onClose }: { id: string; title: string; onClose: () => void }) {
  const queries = useQueryClient();
  const [typed, setTyped] = useState(title);

  async function rename() {
    await request(`scenarios/${id}/`, { method: "PATCH", json: { title: typed } });
    await Promise.all(["mine", "run"].map((key) => queries.invalidateQueries({ queryKey: [key] })));
  }

  return (
    <Dialog title="Rename" onClose={onClose}>
      <Submitting label="Rename" onSubmit={rename} onClose={onClose}>
        <Field label="Title">
          <input required maxLength={200} value={typed} onChange={(event) => setTyped(event.target.value)} />
        </Field>
      </Submitting>
    </Dialog>
  );
}

interface DeleteProps {
  name: string;
  kind: "scenarios" | "runs" | "plans";
  id: string;
  picking?: Picking;
  children: string;
}

export function Delete({ name, kind, id, picking, children }: DeleteProps) {
  const queries = useQueryClient();
  const [asking, setAsking] = useState(false);

  async function remove() {
    await request(`${kind}/${id}/`, { method: "DELETE" });
    await Promise.all([dropOwnText(id), dropMasking(id)]);
    picking?.clear();
    await queries.invalidateQueries();
  }

  return (
    <>
      <IconButton label={`Delete ${name}`} icon={Trash2} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={`Delete ${name}?`} onClose={() => setAsking(false)}>
          <Submitting label="Delete for good" onSubmit={remove} onClose={() => setAsking(false)}>
            <p>{children}</p>
          </Submitting>
        </Dialog>
      )}
    </>
  );
}

import { useMutation, useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, IconButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Empty, Loading, Notice } from "../../ui/Notice";
import { revealLine } from "../../view/reveal";
import { editDraft, runsAsTyped } from "../draft/actions";
import { CATALOGUE, useContents } from "../draft/hooks";
import { isBlank, LARGE, sizeOf, useDraft } from "../draft/store";
import type { Contents, SourceDocument } from "../types";
import { configurationOf } from "./configuration";
import { DocumentDialog, SchedulerDialog } from "./dialogs";
import "./forms.css";
import { listAt, textAt } from "./manifest";
import { saveDocument } from "./rows";
import { SchedulerSummary } from "./SchedulerSummary";
import { documentsOf, otherDocuments, SECTIONS, type Section } from "./sections";
import { stepSummary, summaryOf } from "./summaries";

const FIRST_SHOWN = 12;

export default function Forms() {
  const { files, failure, unsent, held, busy } = useDraft();
  const contents = useContents();
  if (!files && busy) return <Loading />;
  if (!files && failure) return <Empty title="The scenario could not be loaded">{failure.message}</Empty>;
  if (!files || sizeOf(files) > LARGE) {
    return <Empty title="Too large for forms">You can still intervene at the playhead, or add a file.</Empty>;
  }
  if (unsent && (failure || held || !runsAsTyped(files)))
    return <Empty title="The text has not run">The forms come back once it does.</Empty>;
  if (isBlank(files)) return <Sections />;
  return (
    <Loaded query={contents}>{(found) => <Sections contents={found} stale={contents.isPlaceholderData} />}</Loaded>
  );
}

function Sections({ contents, stale }: { contents?: Contents; stale?: boolean }) {
  const catalogue = useQuery(CATALOGUE);
  const [open, setOpen] = useState<{ section: Section; old: SourceDocument | null } | "scheduler" | null>(null);
  const removal = useMutation({ mutationFn: (remove: () => Promise<void>) => remove() });
  const busy = stale || removal.isPending;
  const close = () => setOpen(null);
  const steps = listAt(contents?.spec, ["steps"]);
  const others = otherDocuments(contents);

  const removeButton = (name: string, remove: () => Promise<void>) => (
    <IconButton label={`Remove ${name}`} icon={Trash2} disabled={busy} onClick={() => removal.mutate(remove)} />
  );

  return (
    <div className="sections">
      {removal.error && <Notice tone="bad">{removal.error.message}</Notice>}
      {SECTIONS.map((section) => (
        <Group
          key={section.kind}
          title={section.title}
          none={section.none}
          action={
            <Button compact icon={Plus} onClick={() => setOpen({ section, old: null })}>
              Add {section.noun}
            </Button>
          }
        >
          {documentsOf(contents, section.kind).map((old, index) => (
            <Entry key={index} name={old.name} summary={summaryOf(old)}>
              <IconButton
                label={`Edit ${old.name}`}
                icon={Pencil}
                disabled={busy}
                onClick={() => setOpen({ section, old })}
              />
              {removeButton(old.name, () => saveDocument(section.collection, old, null))}
            </Entry>
          ))}
        </Group>
      ))}
      {others.length > 0 && (
        <Group title="Other objects">
          {others.map((other, index) => (
            <Entry key={index} name={other.name} summary={summaryOf(other)}>
              <IconButton
                label={`Edit ${other.name} as YAML`}
                icon={Pencil}
                onClick={() => revealLine(other.file, other.line)}
              />
            </Entry>
          ))}
        </Group>
      )}
      <section className="stack tight">
        <div className="row">
          <h2 className="grow">Scheduler</h2>
          <Button compact icon={Pencil} disabled={!catalogue.data} onClick={() => setOpen("scheduler")}>
            Edit scheduler
          </Button>
        </div>
        <Loaded query={catalogue}>
          {(known) => <SchedulerSummary configuration={configurationOf(contents, known)} />}
        </Loaded>
      </section>
      <Group title="Steps" none="Move the playhead and choose Intervene to make something happen mid-run.">
        {steps.map((step, index) => (
          <Entry key={index} name={textAt(step, ["at"])} summary={stepSummary(step)}>
            {removeButton(`step ${index + 1}`, () => editDraft("remove a step", [{ op: "removeStep", index }]))}
          </Entry>
        ))}
      </Group>

      {open === "scheduler"
        ? catalogue.data && <SchedulerDialog contents={contents} catalogue={catalogue.data} onClose={close} />
        : open && <DocumentDialog {...open} contents={contents} onClose={close} />}
    </div>
  );
}

function Group({
  title,
  none,
  action,
  children,
}: {
  title: string;
  none?: string;
  action?: ReactNode;
  children: ReactNode[];
}) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  return (
    <section className="stack tight" aria-label={title}>
      <div className="row">
        <h2 className="grow">{title}</h2>
        {action}
      </div>
      {children.length ? (
        <ul className="entries plain-list">{children.slice(0, limit)}</ul>
      ) : (
        <p className="small muted">{none}</p>
      )}
      {children.length > limit && (
        <button type="button" className="link-button small" onClick={() => setLimit(limit * 5)}>
          Show more of {children.length}
        </button>
      )}
    </section>
  );
}

function Entry({ name, summary, children }: { name: string; summary: string; children: ReactNode }) {
  return (
    <li>
      <div className="grow">
        <strong>{name}</strong>
        <p className="small muted">{summary}</p>
      </div>
      {children}
    </li>
  );
}

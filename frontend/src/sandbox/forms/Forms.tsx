import { useMutation, useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useRun } from "../../api/runs";
import { Button, IconButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Empty, Loading, Notice } from "../../ui/Notice";
import { revealLine } from "../../view/reveal";
import { editDraft, runsAsTyped } from "../draft/actions";
import { LARGE, sizeOf } from "../draft/files";
import { CATALOGUE, useContents } from "../draft/hooks";
import { useDraft } from "../draft/store";
import type { Contents } from "../types";
import { configurationOf } from "./configuration";
import { DocumentDialog, SchedulerDialog } from "./dialogs";
import { editsToRemove, entriesOf, type Entry } from "./entries";
import "./forms.css";
import { listAt, textAt } from "./manifest";
import { SchedulerSummary } from "./SchedulerSummary";
import { documentsOf, otherDocuments, SECTIONS, type Section } from "./sections";
import { stepSummary, summaryOf } from "./summaries";

const FIRST_SHOWN = 12;

export default function Forms() {
  const draft = useDraft();
  const { phase, files, failure, busy } = draft;
  const contents = useContents();
  if (!files && busy) return <Loading />;
  if (!files && failure) return <Empty title="The scenario could not be loaded">{failure.message}</Empty>;
  if (!files || sizeOf(files) > LARGE) {
    return <Empty title="Too large for forms">You can still intervene at the playhead, or add a file.</Empty>;
  }
  if (phase === "refused" || phase === "held" || (phase === "changed" && !runsAsTyped(draft)))
    return <Empty title="The text has not run">The forms come back once it does.</Empty>;
  if (phase === "blank") return <Sections />;
  const stale = contents.isPlaceholderData || phase === "changed" || busy;
  return <Loaded query={contents}>{(found) => <Sections contents={found} stale={stale} />}</Loaded>;
}

function Sections({ contents, stale }: { contents?: Contents; stale?: boolean }) {
  const catalogue = useQuery(CATALOGUE);
  const [open, setOpen] = useState<{ section: Section; old: Entry | null } | "scheduler" | null>(null);
  const removal = useMutation({ mutationFn: (remove: () => Promise<void>) => remove() });
  const busy = stale || removal.isPending;
  const close = () => setOpen(null);
  const steps = listAt(contents?.spec, ["steps"]);
  const others = otherDocuments(contents);
  const warnings = useRun(useDraft((draft) => draft.runId)).data?.warnings;
  const refusalOf = ({ kind, name }: Entry) =>
    warnings?.find(({ code, message }) => code === "refused" && message.startsWith(`${kind}/${name} `))?.message;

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
          {entriesOf(documentsOf(contents, section.kind)).map((old) => (
            <Row key={old.target} name={old.name} summary={summaryOf(old)} refusal={refusalOf(old)}>
              <IconButton
                label={`Edit ${old.name}`}
                icon={Pencil}
                disabled={busy}
                onClick={() => setOpen({ section, old })}
              />
              {removeButton(old.name, () => editDraft(`remove ${old.name}`, editsToRemove(old)))}
            </Row>
          ))}
        </Group>
      ))}
      {others.length > 0 && (
        <Group title="Other objects">
          {others.map((other, index) => (
            <Row key={index} name={other.name} summary={summaryOf(other)}>
              <IconButton
                label={`Edit ${other.name} as YAML`}
                icon={Pencil}
                onClick={() => revealLine(other.file, other.line)}
              />
            </Row>
          ))}
        </Group>
      )}
      <section className="stack tight">
        <div className="row">
          <h2 className="grow">Scheduler</h2>
          <Button compact icon={Pencil} disabled={!catalogue.data || busy} onClick={() => setOpen("scheduler")}>
            Edit scheduler
          </Button>
        </div>
        <Loaded query={catalogue}>
          {(known) => <SchedulerSummary configuration={configurationOf(contents, known)} />}
        </Loaded>
      </section>
      <Group title="Steps" none="Move the playhead and choose Intervene to make something happen mid-run.">
        {steps.map((step, index) => (
          <Row key={index} name={textAt(step, ["at"])} summary={stepSummary(step)}>
            {removeButton(`step ${index + 1}`, () => editDraft("remove a step", [{ op: "removeStep", index }]))}
          </Row>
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

interface RowProps {
  name: string;
  summary: string;
  refusal?: string;
  children: ReactNode;
}

function Row({ name, summary, refusal, children }: RowProps) {
  return (
    <li>
      <div className="grow">
        <strong>{name}</strong>
        <p className="small muted">{summary}</p>
        {refusal && <Notice tone="warn">{refusal}</Notice>}
      </div>
      {children}
    </li>
  );
}

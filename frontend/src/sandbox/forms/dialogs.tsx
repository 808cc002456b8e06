import { Dialog } from "../../ui/Dialog";
import { editDraft } from "../draft/actions";
import type { Catalogue, Contents, SourceDocument } from "../types";
import { configurationOf } from "./configuration";
import { useForm } from "./inputs";
import { JobFields } from "./JobFields";
import { unusedName } from "./manifest";
import { NodeFields } from "./NodeFields";
import { PriorityFields, QueueFields } from "./QueueFields";
import { saveDocument } from "./rows";
import { SchedulerFields, tidied } from "./SchedulerFields";
import { namesOf, type Section } from "./sections";
import { Submitting } from "./Submitting";

interface Opened {
  contents?: Contents;
  onClose: () => void;
}

export function DocumentDialog({
  section,
  old,
  contents,
  onClose,
}: Opened & { section: Section; old: SourceDocument | null }) {
  const { kind, collection, noun, stem, make } = section;
  const form = useForm(old?.manifest ?? make(unusedName(stem, namesOf(contents, kind))));
  const queues = namesOf(contents, "queue");
  return (
    <Dialog title={old ? `Edit ${old.name}` : `Add a ${noun}`} onClose={onClose}>
      <Submitting
        label={old ? "Save" : "Add"}
        onSubmit={() => saveDocument(collection, old, form.value)}
        onClose={onClose}
      >
        {kind === "node" && <NodeFields form={form} />}
        {kind === "queue" && <QueueFields form={form} queues={queues} />}
        {kind === "vcjob" && <JobFields form={form} queues={queues} classes={namesOf(contents, "priorityclass")} />}
        {kind === "priorityclass" && <PriorityFields form={form} />}
      </Submitting>
    </Dialog>
  );
}

export function SchedulerDialog({ contents, catalogue, onClose }: Opened & { catalogue: Catalogue }) {
  const form = useForm(configurationOf(contents, catalogue));

  function save() {
    const { actions, tiers, configurations = null } = tidied(form.value);
    return editDraft("edit the scheduler", [{ op: "configure", value: { actions, tiers, configurations } }]);
  }

  return (
    <Dialog title="Scheduler" onClose={onClose}>
      <Submitting label="Save" onSubmit={save} onClose={onClose}>
        <SchedulerFields form={form} scheduler={catalogue.scheduler} />
      </Submitting>
    </Dialog>
  );
}

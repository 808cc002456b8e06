import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { editDraft } from "../draft/actions";
import type { Catalogue, Contents, Path } from "../types";
import { configurationOf } from "./configuration";
import { editsToSave, isFixedInDump, type Entry } from "./entries";
import { useForm } from "./inputs";
import { JobFields } from "./JobFields";
import { NAME, textAt, unusedName } from "./manifest";
import { NodeFields } from "./NodeFields";
import { PriorityFields, QueueFields } from "./QueueFields";
import { SchedulerFields, tidied } from "./SchedulerFields";
import { namesOf, type Section } from "./sections";
import { Submitting } from "./Submitting";

const FROM_A_CLUSTER = {
  node: "This is one machine of your cluster, and pods refer to it by name. For more like it, add a node pool.",
  queue: "This queue is on your cluster, and jobs refer to it by name.",
  vcjob:
    "This job is on your cluster, where Volcano lets only the numbers of pods and the priority class change. " +
    "For anything else, remove it and add another.",
  priorityclass: "This class is on your cluster. Pods that exist keep the priority that they were given.",
};

interface Opened {
  contents?: Contents;
  onClose: () => void;
}

export function DocumentDialog({ section, old, contents, onClose }: Opened & { section: Section; old: Entry | null }) {
  const { kind, noun, stem, make } = section;
  const values = useForm(old?.manifest ?? make(unusedName(stem, namesOf(contents, kind))));
  const form = old?.dumped ? { ...values, isFixed: (path: Path) => isFixedInDump(kind, path) } : values;
  const queues = namesOf(contents, "queue");

  async function save() {
    if (old) await editDraft(`edit ${old.name}`, editsToSave(old, form.value));
    else await editDraft(`add ${textAt(form.value, NAME)}`, [{ op: "add", value: form.value }]);
  }

  return (
    <Dialog title={old ? `Edit ${old.name}` : `Add a ${noun}`} onClose={onClose}>
      <Submitting label={old ? "Save" : "Add"} onSubmit={save} onClose={onClose}>
        {old?.dumped && <Notice>{FROM_A_CLUSTER[kind]}</Notice>}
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

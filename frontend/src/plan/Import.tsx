import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState, type FormEvent } from "react";
import { navigate } from "wouter/use-browser-location";
import { requestJson } from "../api/http";
import type { Problem, Scenario } from "../api/types";
import { keepMaskTable } from "../mine/masking";
import "../sandbox/sandbox.css";
import type { MaskTable } from "../sandbox/types";
import { ChooseFiles, MaskCheckbox, SnapshotCommand } from "../sandbox/upload/Choices";
import { formatSize } from "../sandbox/upload/reading";
import { useDropAnywhere } from "../sandbox/upload/useDrop";
import { Button, IconButton } from "../ui/Button";
import { Field } from "../ui/Field";
import { Notice, Spinner } from "../ui/Notice";
import { Page } from "./Page";
import { Plans } from "./Plans";
import { inWords, Refusal, Section, Sentences } from "./Sentences";

interface Account {
  summary: string;
  notes: Problem[];
}

type Imported = Scenario & { imported: Account; mask?: { table: MaskTable } };

export default function Import() {
  return (
    <Page
      title="Plan capacity"
      lede="How many more nodes bring a queue's wait under 30 minutes? Bring in the jobs that your cluster ran, see how closely they replay, and then ask."
    >
      <Section title="Bring in a history">
        <ImportForm />
      </Section>
      <Plans />
    </Page>
  );
}

/** The Node that stands for a cluster's alike nodes, beside a CSV. */
function nodesOf(field: (name: string) => string): Blob {
  const allocatable = { cpu: field("cpu"), memory: `${field("memory")}Gi`, "nvidia.com/gpu": field("gpu") || "0" };
  const metadata = { name: "node", annotations: { "playground/count": field("nodes") } };
  return new Blob([JSON.stringify({ apiVersion: "v1", kind: "Node", metadata, status: { allocatable } })]);
}

function ImportForm() {
  const queries = useQueryClient();
  const [files, setFiles] = useState<File[]>([]);
  const [mask, setMask] = useState(false);
  const add = (more: File[]) =>
    setFiles([...files.filter(({ name }) => !more.some((one) => one.name === name)), ...more]);
  const lacksNodes = files.length > 0 && files.every(({ name }) => /\.[ct]sv(\.gz)?$/i.test(name));

  const send = useMutation({
    async mutationFn(form: FormData) {
      const field = (name: string) => (form.get(name) as string).trim();
      const body = new FormData();
      for (const file of files) body.append("files", file);
      if (lacksNodes) body.append("files", nodesOf(field), "nodes.json");
      const column = field("columns")
        .split(",")
        .flatMap((part) => part.trim() || []);
      const query = {
        mask,
        column,
        volcano: field("volcano") || undefined,
        assumeRunFor: field("runFor") || undefined,
      };
      const made = await requestJson<Imported>("imports/", { body, query });
      if (made.mask) await keepMaskTable(made.id, made.mask.table);
      return made;
    },
    onSuccess({ run, imported }) {
      queries.setQueryData(["imported", run.id], imported);
      navigate(`/r/${run.id}/plan`);
    },
  });

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!send.isPending) send.mutate(new FormData(event.currentTarget));
  }

  return (
    <form className="stack" onSubmit={onSubmit}>
      <ul className="sentences">
        <li className="stack tight">
          A dump of the cluster gives the jobs that it still holds, with its nodes, queues and configuration:
          <SnapshotCommand />
        </li>
        <li>
          A CSV of jobs needs columns such as <code>name,queue,submit,start,end,replicas,gpu</code>. Add your nodes,
          queues and configuration as YAML, or a dump, to put the jobs on them.
        </li>
        <li>
          For Prometheus or the files of <code>watch</code>, bring what <code>volcano-playground import</code> prints.
        </li>
      </ul>
      <div className="drop-zone stack" {...useDropAnywhere(add)}>
        {files.map((file) => (
          <span key={file.name} className="row">
            {file.name} <span className="muted">{formatSize(file.size)}</span>
            <IconButton
              label={`Remove ${file.name}`}
              icon={X}
              onClick={() => setFiles(files.filter((one) => one !== file))}
            />
          </span>
        ))}
        {!files.length && <span className="muted">Drop files here, or</span>}
        <ChooseFiles onFiles={add} />
      </div>
      {lacksNodes && (
        <div className="stack" role="group" aria-label="The nodes">
          <p>A CSV does not say what the jobs ran on. Add the nodes' YAML above, or describe them here.</p>
          <div className="inputs">
            <Field label="Nodes">
              <input name="nodes" type="number" min={1} required />
            </Field>
            <Field label="Cores of each">
              <input name="cpu" type="number" min={1} required />
            </Field>
            <Field label="Memory, GiB">
              <input name="memory" type="number" min={1} required />
            </Field>
            <Field label="GPUs">
              <input name="gpu" type="number" min={0} required />
            </Field>
          </div>
        </div>
      )}
      <div className="inputs">
        <Field label="Volcano release" hint="If not in the files">
          <input name="volcano" />
        </Field>
        <Field label="Unfinished jobs run for" hint="How much longer, such as 2h">
          <input name="runFor" className="long" placeholder="As the finished ones did" />
        </Field>
        <Field label="Columns" hint="Of a CSV, such as nodes=replicas">
          <input name="columns" className="long" />
        </Field>
      </div>
      <p className="small muted">
        The server receives the whole files, and stores only what scheduling reads. Masking also replaces names.
      </p>
      <Refusal error={send.error} />
      <div className="row">
        <Button type="submit" variant="primary" disabled={!files.length}>
          Import and replay
        </Button>
        <MaskCheckbox checked={mask} onChange={setMask} />
        {send.isPending && <Spinner />}
      </div>
    </form>
  );
}

/** For whoever has just imported the run. The server does not keep it, since it quotes the files. */
export function ImportAccount({ runId }: { runId: string }) {
  const account = useQuery<Account>({ queryKey: ["imported", runId], queryFn: skipToken }).data;
  if (!account) return null;
  return (
    <Notice tone={account.notes.some(({ severity }) => severity === "warning") ? "warn" : "info"}>
      <strong>Imported {account.summary}.</strong>
      <Sentences lines={account.notes.map(inWords)} />
    </Notice>
  );
}

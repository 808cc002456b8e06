import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { useRun } from "../api/runs";
import { Blanked } from "../result/Blanked";
import { Button } from "../ui/Button";
import { Empty, Loading, Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { useRevealed } from "../view/reveal";
import { loadFiles, replaceFiles } from "./draft/actions";
import { isBlank, TYPED_FILE } from "./draft/files";
import { useDraftOf } from "./draft/hooks";
import { isMasked } from "./draft/machine";
import { dispatch, useDraft } from "./draft/store";
import { Files } from "./editor/Files";
import { Status } from "./editor/Status";
import example from "../../../playground/scenarios/example.yaml?raw";
import "./sandbox.css";
import { addFiles } from "./upload/adding";
import { MaskCheckbox } from "./upload/Choices";
import { Held } from "./upload/MaskChoice";
import { Masked } from "./upload/Masked";
import { Missing } from "./upload/Missing";
import { formatSize, readFiles } from "./upload/reading";
import { UploadDialog } from "./upload/UploadDialog";
import { useDrop } from "./upload/useDrop";

const Forms = lazy(() => import("./forms/Forms"));
const Settings = lazy(() => import("./forms/Settings"));

const TABS = [
  { id: "yaml", label: "YAML" },
  { id: "forms", label: "Forms" },
  { id: "settings", label: "Settings" },
] as const;

interface SandboxProps {
  runId: string | null;
  onRun: (id: string, options: { replace: boolean }) => void;
}

export default function Sandbox({ runId, onRun }: SandboxProps) {
  useDraftOf(runId, onRun);
  const files = useDraft((draft) => draft.files);
  const held = useDraft((draft) => draft.phase === "held");
  const run = useRun(runId).data;
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>(location.hash === "#forms" ? "forms" : "yaml");
  const [uploading, setUploading] = useState(false);
  useEffect(() => useRevealed.subscribe(({ place }) => place && setTab("yaml")), []);
  useEffect(() => {
    if (!runId) document.title = "Sandbox · Volcano Playground";
  }, [runId]);

  const upload = useMutation({
    async mutationFn({ chosen, mask }: { chosen: File[]; mask?: boolean }) {
      const added = await readFiles(chosen);
      setTab("yaml");
      await addFiles(added, mask);
    },
  });

  return (
    <section className="sandbox" aria-labelledby="sandbox-title" {...useDrop((chosen) => upload.mutate({ chosen }))}>
      <h1 id="sandbox-title" className="visually-hidden">
        Scenario
      </h1>
      <div className="sandbox-tools">
        <Button compact icon={Upload} onClick={() => setUploading(true)}>
          Add files
        </Button>
      </div>
      <Tabs label="Ways to edit" options={TABS} value={tab} onChange={setTab}>
        <Suspense fallback={<Loading />}>
          {tab === "yaml" && (files ? <Files files={files} /> : <Unloaded />)}
          {tab === "forms" && <Forms />}
          {tab === "settings" && <Settings />}
        </Suspense>
        {tab === "yaml" && isBlank(files) && <Starters onForms={() => setTab("forms")} />}
      </Tabs>
      {upload.error && <Notice tone="bad">{upload.error.message}</Notice>}
      <Held />
      {run && !held && <Blanked run={run} />}
      <Masked run={run} />
      <Missing />
      <Status />
      {uploading && (
        <UploadDialog
          onUpload={(chosen, mask) => upload.mutate({ chosen, mask })}
          onClose={() => setUploading(false)}
        />
      )}
    </section>
  );
}

function Starters({ onForms }: { onForms: () => void }) {
  const mask = useDraft((draft) => draft.mask);
  const masked = useDraft(isMasked);
  return (
    <div className="starters stack tight">
      {!masked && <MaskCheckbox checked={mask} onChange={(mask) => dispatch({ type: "choseMask", mask })} />}
      <span className="muted">No YAML at hand?</span>
      <div className="row">
        <Button onClick={onForms}>Use the forms</Button>
        <Button onClick={() => replaceFiles([{ name: TYPED_FILE, text: example }])}>Load an example</Button>
      </div>
    </div>
  );
}

function Unloaded() {
  const { runId, busy, failure } = useDraft();
  const run = useRun(runId).data;
  if (failure) {
    return (
      <Empty title="The scenario could not be loaded">
        <p>{failure.message}</p>
        {failure.status !== 404 && <Button onClick={() => void loadFiles()}>Try again</Button>}
      </Empty>
    );
  }
  if (busy || !run) return <Loading />;
  return (
    <Empty title={`This scenario is ${formatSize(run.size)}`}>
      <p>You can intervene, add files and change its settings without loading the text.</p>
      <Button onClick={() => void loadFiles()}>Load its files</Button>
    </Empty>
  );
}

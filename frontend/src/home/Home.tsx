import { useMutation } from "@tanstack/react-query";
import { ArrowRight, Play } from "lucide-react";
import { useEffect, useState, type ClipboardEvent } from "react";
import { Link, useLocation } from "wouter";
import type { SourceFile } from "../api/types";
import { useCourse } from "../course/api";
import { readStored, writeStored } from "../mine/storage";
import { startDraft } from "../sandbox/draft/actions";
import { LARGE, TYPED_FILE, withAdded } from "../sandbox/draft/files";
import { useDraft } from "../sandbox/draft/store";
import example from "../../../playground/scenarios/example.yaml?raw";
import "../sandbox/sandbox.css";
import { ChooseFiles, MaskCheckbox, SnapshotCommand } from "../sandbox/upload/Choices";
import { looksDumped } from "../sandbox/upload/dumps";
import { readFiles } from "../sandbox/upload/reading";
import { useDropAnywhere } from "../sandbox/upload/useDrop";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Notice, Spinner } from "../ui/Notice";
import { resetView } from "../view/store";
import { Causes } from "./Causes";
import "./home.css";
import { LONGEST_MESSAGE, mayBeMessage, readMessage } from "./messages";

export default function Home() {
  const course = useCourse();
  useEffect(() => {
    document.title = "Volcano Playground";
  }, []);

  return (
    <div className="page home">
      <div className="home-top">
        <div className="stack">
          <h1>See what Volcano will do with your jobs</h1>
          <p className="lede muted">
            Paste the manifests you have, watch hours of scheduling in a second, read why a pod waits, try the fix, and
            send the link. No cluster needed.
          </p>
          <ul className="ways plain-list">
            <li>
              <Link href="/new#forms">Build a cluster with forms</Link>, if you have no YAML.
            </li>
            <li>
              <Link href="/learn">Take the course</Link>, if gang scheduling is new to you.
            </li>
            <li>
              <Link href="/plan">Plan capacity</Link> from your cluster's own history.
            </li>
            <li className="stack tight">
              Or bring a live cluster, read-only, and drop the file here:
              <SnapshotCommand />
            </li>
          </ul>
        </div>
        <Paste />
      </div>
      <section className="stack">
        <div>
          <h2>Five classic cases</h2>
          <p className="muted">
            Each took days of logs to understand on Volcano's tracker. Here each takes a minute, with its fix beside it.
          </p>
        </div>
        <Loaded query={course}>
          {({ lessons }) => (
            <ul className="cases plain-list">
              {lessons
                .filter(({ classic }) => classic)
                .map(({ slug, title, summary }) => (
                  <li key={slug}>
                    <Link href={`/learn/${slug}?story`} className="card stack tight">
                      <strong>{title}</strong>
                      <span className="muted grow">{summary}</span>
                      <ArrowRight aria-hidden />
                    </Link>
                  </li>
                ))}
            </ul>
          )}
        </Loaded>
      </section>
    </div>
  );
}

function Paste() {
  const [, navigate] = useLocation();
  const [text, setText] = useState(() => readStored<string>("pasted") ?? "");
  const [mask, setMask] = useState(false);
  // A message may hold names, and is kept nowhere.
  useEffect(() => writeStored("pasted", mayBeMessage(text) ? null : text), [text]);

  const start = useMutation({
    // A box left unticked is no choice about files or a dump, so the editor asks before it sends them.
    mutationFn: async ({ files, ask }: { files: SourceFile[] | Promise<SourceFile[]>; ask: boolean }) =>
      startDraft(await files, { mask, held: ask && !mask }),
    onSuccess() {
      // Refused text goes to the editor too, which marks its errors.
      const { runId } = useDraft.getState();
      writeStored("pasted", null);
      resetView();
      navigate(runId ? `/r/${runId}` : "/new");
    },
  });
  const named = (yaml: string) => [{ name: TYPED_FILE, text: yaml }];
  const upload = (files: File[]) =>
    start.mutate({ files: readFiles(files).then((read) => withAdded(named(text), read)), ask: true });
  const run = (yaml: string) => start.mutate({ files: named(yaml), ask: looksDumped(yaml) });
  const dropping = useDropAnywhere(upload);
  const explain = useMutation({
    mutationFn: readMessage,
    onSuccess(reading, asked) {
      if (!reading) run(asked);
    },
  });
  const submit = () => (mayBeMessage(text) ? explain.mutate(text) : run(text));
  const busy = start.isPending || explain.isPending;
  const error = start.error ?? explain.error;
  const ready = /\S/.test(text) && !busy;

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData.getData("text/plain");
    if (pasted.length <= LARGE || (pasted.length <= LONGEST_MESSAGE && mayBeMessage(pasted))) return;
    event.preventDefault();
    start.mutate({ files: withAdded(named(text), [{ name: "pasted.yaml", text: pasted }]), ask: true });
  }

  return (
    <>
      <div className="paste card" {...dropping}>
        <textarea
          aria-label="Your manifests"
          placeholder={
            "Paste YAML or JSON here, or drop files.\n\nNodes, queues, Volcano jobs, PyTorchJobs, the scheduler's configuration, kubectl get output: in any order.\n\nOnly have Volcano's event or log line? Paste that."
          }
          spellCheck={false}
          wrap="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onPaste={onPaste}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && ready && submit()}
        />
        {mask && (
          <p className="small muted">
            The server receives the whole text, and masks it in memory. <code>volcano-playground share</code> masks on
            your own machine.
          </p>
        )}
        {error && <Notice tone="bad">{error.message}</Notice>}
        <div className="row">
          <ChooseFiles onFiles={upload} disabled={start.isPending} />
          <MaskCheckbox checked={mask} onChange={setMask} />
          <span className="grow" />
          {busy && <Spinner />}
          {/\S/.test(text) ? (
            <Button variant="primary" icon={Play} disabled={!ready} onClick={submit}>
              Run
            </Button>
          ) : (
            <Button variant="primary" icon={Play} disabled={start.isPending} onClick={() => run(example)}>
              Try an example
            </Button>
          )}
        </div>
      </div>
      {explain.data && (
        <Causes
          reading={explain.data}
          disabled={busy}
          onOpen={run}
          onOpenAsItIs={() => start.mutate({ files: named(explain.variables), ask: true })}
        />
      )}
    </>
  );
}

import { Download, FilePlus, X } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { SourceFile } from "../../api/types";
import { Button, IconButton } from "../../ui/Button";
import { download } from "../../ui/download";
import { Empty, Loading } from "../../ui/Notice";
import { useRevealed } from "../../view/reveal";
import { replaceFiles, runDraft, typeFiles } from "../draft/actions";
import { BLANK, freeName, LARGE } from "../draft/files";
import { useProblems } from "../draft/hooks";
import { dispatch, useDraft } from "../draft/store";
import { addFiles } from "../upload/adding";
import { looksDumped } from "../upload/dumps";
import { formatSize } from "../upload/reading";

const Editor = lazy(() => import("./Editor"));

interface FilesProps {
  files: SourceFile[];
  /** Files are neither added nor removed. */
  fixed?: boolean;
  start?: { file: string; line: number };
}

/** The draft's files, one at a time. */
export function Files({ files, fixed, start }: FilesProps) {
  const problems = useProblems();
  const opening = useDraft((draft) => draft.opening);
  const place = useRevealed((revealed) => revealed.place);
  const [chosen, setChosen] = useState(start?.file);
  const [known, setKnown] = useState(files);
  if (files !== known) {
    setKnown(files);
    const added = files.findLast(({ name }) => !known.some((old) => old.name === name));
    if (added) setChosen(added.name);
  }
  if (place?.file && place.file !== chosen) setChosen(place.file);

  const file = files.find(({ name }) => name === chosen) ?? files[0] ?? BLANK[0]!;

  function choose(name: string) {
    // A line of a file that is too large to show is still waiting to be revealed.
    if (place) useRevealed.setState({ place: null });
    setChosen(name);
  }

  function remove() {
    if (!/\S/.test(file.text) || confirm(`Remove ${file.name} from this scenario?`)) {
      const rest = files.filter((other) => other !== file);
      replaceFiles(rest.length ? rest : BLANK);
    }
  }

  function change(text: string, inserted: string) {
    const typed = files.map((other) => (other.name === file.name ? { ...file, text } : other));
    typeFiles(typed, { hold: looksDumped(inserted) });
  }

  const save = () => download(file.name, new Blob([file.text]));

  return (
    <>
      {!(fixed && files.length === 1) && (
        <div className="file-bar">
          <div className="file-names" role="group" aria-label="Files">
            {files.map(({ name }) => (
              <button key={name} type="button" aria-pressed={name === file.name} onClick={() => choose(name)}>
                {name}
              </button>
            ))}
          </div>
          {!fixed && (
            <IconButton
              label="New file"
              icon={FilePlus}
              onClick={() => replaceFiles([...files, { name: freeName(files, "more.yaml"), text: "" }])}
            />
          )}
          <IconButton label={`Download ${file.name}`} icon={Download} onClick={save} />
          {!fixed && <IconButton label={`Remove ${file.name}`} icon={X} onClick={remove} />}
        </div>
      )}
      {file.text.length > LARGE ? (
        <Empty title={`${file.name} is ${formatSize(file.text.length)}`}>
          <p>That is too much to edit here, but it runs whole. To try a job or a change against it, add a file.</p>
          <Button icon={Download} onClick={save}>
            Download
          </Button>
        </Empty>
      ) : (
        <Suspense fallback={<Loading />}>
          <Editor
            key={file.name}
            file={file}
            problems={problems}
            opening={opening}
            opensAt={start?.file === file.name ? start.line : undefined}
            onChange={change}
            onLargePaste={(text) => void addFiles([{ name: freeName(files, "pasted.yaml"), text }])}
            onRun={() => void runDraft()}
            onLeave={() => dispatch({ type: "leftEditor" })}
          />
        </Suspense>
      )}
    </>
  );
}

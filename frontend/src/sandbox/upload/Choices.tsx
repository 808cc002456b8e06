import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";

const SNAPSHOT = "volcano-playground snapshot > cluster.yaml";

export function SnapshotCommand() {
  return (
    <div className="row">
      <pre className="code grow snapshot">{SNAPSHOT}</pre>
      <CopyButton text={SNAPSHOT} aria-label="Copy the snapshot command" />
    </div>
  );
}

export function MaskCheckbox({ checked, onChange }: { checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label
      className="check"
      title="The server replaces names, labels, images and addresses in memory, before it stores anything"
    >
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      Mask names
    </label>
  );
}

interface ChooseFilesProps {
  onFiles: (files: File[]) => void;
  disabled?: boolean;
  children?: string;
}

export function ChooseFiles({ onFiles, disabled, children = "Choose files" }: ChooseFilesProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = "";
        }}
      />
    </>
  );
}

import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { ChooseFiles, SnapshotCommand } from "./Choices";
import { MaskChoice } from "./MaskChoice";
import { formatSize } from "./reading";
import { useDrop } from "./useDrop";

interface UploadDialogProps {
  onUpload: (files: File[], mask: boolean) => void;
  onClose: () => void;
}

export function UploadDialog({ onUpload, onClose }: UploadDialogProps) {
  const [files, setFiles] = useState<File[]>([]);
  const add = (more: File[]) => setFiles([...files, ...more]);

  return (
    <Dialog title="Add files" onClose={onClose}>
      <p>
        Manifests, Helm output and kubectl dumps all run as they are. For a live cluster, this gathers all that is
        needed through your own kubectl, read-only:
      </p>
      <SnapshotCommand />
      <div className="drop-zone stack" {...useDrop(add)}>
        {files.map((file, index) => (
          <span key={index}>
            {file.name} <span className="muted">{formatSize(file.size)}</span>
          </span>
        ))}
        {!files.length && <span className="muted">Drop files here, or</span>}
        <ChooseFiles onFiles={add} />
      </div>
      <MaskChoice
        disabled={!files.length}
        onChoose={(mask) => {
          onUpload(files, mask);
          onClose();
        }}
      />
    </Dialog>
  );
}

import { Upload } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ChooseFiles, MaskCheckbox, SnapshotCommand } from "./Choices";
import { formatSize } from "./reading";
import { useDrop } from "./useDrop";

interface UploadDialogProps {
  onUpload: (files: File[], mask: boolean) => void;
  onClose: () => void;
}

export function UploadDialog({ onUpload, onClose }: UploadDialogProps) {
  const [files, setFiles] = useState<File[]>([]);
  const [mask, setMask] = useState(false);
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
      <MaskCheckbox checked={mask} onChange={setMask} />
      <p className="small muted">
        Secrets are always blanked. Masking also replaces the names, labels, images and addresses of the whole scenario,
        in a new copy, and gives you a table to translate back.
      </p>
      <div className="row form-buttons">
        <Button
          variant="primary"
          icon={Upload}
          disabled={!files.length}
          onClick={() => {
            onUpload(files, mask);
            onClose();
          }}
        >
          Add and run
        </Button>
      </div>
    </Dialog>
  );
}

import type { SourceFile } from "../../api/types";

export function readFiles(files: Iterable<File>): Promise<SourceFile[]> {
  return Promise.all(Array.from(files, readFile));
}

/** FileReader, unlike File.text(), honours the byte-order mark that PowerShell writes. */
function readFile(file: File): Promise<SourceFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: reader.result as string });
    reader.onerror = () =>
      reject(new Error(`${file.name} could not be read. If it is a folder, drop the files in it.`));
    reader.readAsText(file);
  });
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

import type { SourceFile } from "../../api/types";
import { isBlank } from "../draft/store";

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

export function freeName(files: SourceFile[], wanted: string): string {
  let name = wanted;
  for (let copy = 2; files.some((file) => file.name === name); copy += 1)
    name = wanted.replace(/(\.\w+)?$/, `-${copy}$1`);
  return name;
}

/** An added file takes the place of one of its name, which is how a newer version is brought in. */
export function withAdded(files: SourceFile[], added: SourceFile[]): SourceFile[] {
  const distinct = added.reduce<SourceFile[]>((all, file) => [...all, { ...file, name: freeName(all, file.name) }], []);
  const byName = new Map([...files.filter((file) => !isBlank([file])), ...distinct].map((file) => [file.name, file]));
  return [...byName.values()];
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

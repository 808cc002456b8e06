import type { SourceFile } from "../../api/types";

/** Text past this many characters is not shown, and is kept in the browser only once it has run. */
export const LARGE = 1_000_000;
/** Holds what is typed or pasted. */
export const TYPED_FILE = "scenario.yaml";
/** Holds what forms, settings and interventions add to uploaded files. */
export const ADDED_FILE = "added.yaml";
export const BLANK: SourceFile[] = [{ name: TYPED_FILE, text: "" }];

export function sizeOf(files: SourceFile[]): number {
  return files.reduce((size, file) => size + file.text.length, 0);
}

export function isBlank(files: SourceFile[] | null): boolean {
  return files?.every((file) => !/\S/.test(file.text)) ?? false;
}

/** It has comments and `---` at most. */
export function saysNothing(files: SourceFile[]): boolean {
  return files.every((file) => !/^[ \t]*(?!#|---[ \t]*$)\S/m.test(file.text));
}

export function hasFile(files: SourceFile[] | null, { name, text }: SourceFile): boolean {
  return files?.some((file) => file.name === name && file.text === text) ?? false;
}

export function freeName(files: SourceFile[], wanted: string): string {
  let name = wanted;
  for (let copy = 2; files.some((file) => file.name === name); copy += 1)
    name = wanted.replace(/(\.\w+)?$/, `-${copy}$1`);
  return name;
}

/** Typed text takes additions in place. An uploaded file does not, since its next version would lack them. */
export function fileForAdditions(files: SourceFile[] | null): string | undefined {
  return files?.length === 1 && files[0]!.name === TYPED_FILE ? undefined : ADDED_FILE;
}

/** A file takes the place of one of its name, which is how a newer version is brought in, unless `replaces` says no. */
export function withAdded(
  present: SourceFile[],
  added: SourceFile[],
  replaces: (file: SourceFile) => boolean = () => false,
): SourceFile[] {
  const files = present.filter((file) => !isBlank([file]));
  for (const file of added) {
    const index = files.findIndex((old) => old.name === file.name && present.includes(old));
    const old = files[index];
    if (old && (old.text === file.text || replaces(old))) files[index] = file;
    else files.push({ ...file, name: freeName(files, file.name) });
  }
  // Where Scenario documents disagree the later one holds, and that should be the user's choice in Settings.
  return [...files.filter(({ name }) => name !== ADDED_FILE), ...files.filter(({ name }) => name === ADDED_FILE)];
}

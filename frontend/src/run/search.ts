import { kindOf, nameOf, shortName } from "../format/names";

/** What was typed, as names are shown. */
export function tidySearch(typed: string): string {
  return shortName(typed.trim().toLowerCase());
}

/** By any part of its name. A kind before that, as in `vcjob/train`, leaves out other kinds. */
export function isFound(ref: string, search: string): boolean {
  const name = nameOf(ref);
  const kind = `${kindOf(ref)}/`;
  return name.includes(search.startsWith(kind) ? shortName(search.slice(kind.length)) : search);
}

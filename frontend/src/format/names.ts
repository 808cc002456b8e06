import { withoutFlags } from "./flags";

export function kindOf(ref: string): string {
  return ref.slice(0, ref.indexOf("/"));
}

/** The name as kubectl's user thinks of it: the default namespace goes without saying. */
export function shortName(name: string): string {
  return name.replace(/^default\//, "");
}

export function nameOf(ref: string): string {
  return shortName(ref.slice(ref.indexOf("/") + 1));
}

const KINDS: Record<string, string> = {
  vcjob: "Volcano Job",
  podgroup: "PodGroup",
  pod: "Pod",
  node: "Node",
  queue: "Queue",
};

export function kindLabel(ref: string): string {
  return KINDS[kindOf(ref)] ?? kindOf(ref);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Orders gpu-2 before gpu-10. */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

/** A problem's message is written to follow "file:line: ". A name that starts one keeps its case. */
export function asSentence(message: string): string {
  return withoutFlags(message)
    .replace(/^[a-z](?=[a-z']*[ ,])/, (letter) => letter.toUpperCase())
    .replace(/(?<![.?])$/, ".");
}

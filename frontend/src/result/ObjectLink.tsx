import type { ReactNode } from "react";
import { nameOf } from "../format/names";
import { inspect } from "../view/store";

/** Selects an object, and moves the playhead if `at` is given. */
export function ObjectLink({ to, at = null, children }: { to: string; at?: number | null; children?: ReactNode }) {
  return (
    <button type="button" className="link-button" title={to} onClick={() => inspect(to, at)}>
      {children ?? nameOf(to)}
    </button>
  );
}

/** A sentence in which the names of these objects select them, and what is in backticks is set as code. */
export function Linked({ text, objects }: { text: string; objects: string[] }) {
  // A node may be called "a", but the word is more often the article.
  const unlinked = new Map(objects.filter((ref) => nameOf(ref) !== "a").map((ref) => [nameOf(ref), ref]));
  return text.split(/(`[^`]+`|[\w/-]+(?:\.[\w/-]+)*)/).map((word, index) => {
    if (/^`.+`$/.test(word)) return <code key={index}>{word.slice(1, -1)}</code>;
    const ref = unlinked.get(word);
    unlinked.delete(word);
    return ref ? <ObjectLink key={index} to={ref} /> : word;
  });
}

import type { Lead as Line } from "../api/generated";
import { withoutFlags } from "../format/flags";
import { Linked } from "../result/ObjectLink";

/** What follows an answer's cause: who is in the way, any known trap, and what to do. */
export function Lead({ lines, about }: { lines: Line[]; about: string }) {
  return lines.map(({ title, text, objects, link }, place) => (
    <p key={place}>
      <strong>{title}:</strong> <Linked text={withoutFlags(text)} objects={objects.filter((ref) => ref !== about)} />{" "}
      {link && (
        <a href={link} target="_blank" rel="noreferrer">
          Upstream thread
        </a>
      )}
    </p>
  ));
}

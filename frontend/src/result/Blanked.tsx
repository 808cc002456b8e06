import { useQuery } from "@tanstack/react-query";
import type { Run } from "../api/types";
import { asSentence } from "../format/names";
import { aboutOwnText, blankingNotes } from "../mine/ownText";
import { Notice } from "../ui/Notice";

export function useAboutOwnText(runId: string) {
  return useQuery({ queryKey: ["own text", runId], queryFn: () => aboutOwnText(runId) }).data;
}

/** Tells a run's author what the server left out of its text, and where the whole text is. */
export function Blanked({ run }: { run: Run }) {
  const own = useAboutOwnText(run.id);
  const notes = own?.blanked ?? blankingNotes(run);
  if (!run.mine || own === undefined || !notes.length) return null;

  let where = "This browser keeps your own text.";
  if (!own) where = "This browser does not have your own text.";
  else if (own.unsaved) where = "This browser could not keep your own text: download it before you leave the page.";
  return (
    <Notice tone={own?.unsaved ? "warn" : "info"}>
      <p className="blanked small" role="note" aria-label="What was blanked" tabIndex={0}>
        <strong>Stored with blanks. {where}</strong> {notes.map(asSentence).join(" ")}
      </p>
    </Notice>
  );
}

import { lazy, Suspense, useState, type ReactNode } from "react";
import { useShown } from "../run/current";
import { Findings } from "./Findings";

const Markdown = lazy(() => import("../ui/Markdown"));

/** Text longer than this is folded to its first lines. */
const SHORT = 240;

/** What stands above the timeline: the story, what was assumed, and the findings. */
export function Summary({ readOnly }: { readOnly: boolean }) {
  const { run } = useShown();
  const notes = run.warnings.filter((problem) => problem.severity === "note").map((note) => note.message);
  return (
    <section className="summary" aria-label="Summary" tabIndex={0}>
      {run.description && (
        <Folded length={run.description.length} what="description">
          <Suspense fallback={<p>{run.description}</p>}>
            <Markdown>{run.description}</Markdown>
          </Suspense>
        </Folded>
      )}
      {notes.length > 0 && (
        <Folded length={notes.join().length} what="assumptions">
          <p className="small">
            <strong>Assumed.</strong>{" "}
            {notes.map((note) => note.charAt(0).toUpperCase() + note.slice(1).replace(/\.?$/, ". "))}
          </p>
        </Folded>
      )}
      <Findings readOnly={readOnly} />
    </section>
  );
}

function Folded({ length, what, children }: { length: number; what: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <div className="folded">
      <div className="grow" data-clamped={length > SHORT && !open}>
        {children}
      </div>
      {length > SHORT && (
        <button
          type="button"
          className="link-button small"
          aria-label={`${open ? "Less" : "More"} of the ${what}`}
          onClick={() => setOpen(!open)}
        >
          {open ? "Less" : "More"}
        </button>
      )}
    </div>
  );
}

import { lazy, Suspense, useState, type ReactNode } from "react";
import type { Problem } from "../api/types";
import { asSentence } from "../format/names";
import { useShown } from "../run/current";
import { Findings } from "./Findings";

const Markdown = lazy(() => import("../ui/Markdown"));

/** Text longer than this is folded to its first lines. */
const SHORT = 280;

/** What stands above the timeline: the story, what was assumed, and the findings. */
export function Summary({ readOnly, onFork }: { readOnly: boolean; onFork: (runId: string) => void }) {
  const { run } = useShown();
  const notes = run.warnings.filter((problem) => problem.severity === "note");
  return (
    <section className="summary" aria-label="Summary" tabIndex={0}>
      {run.description && (
        <Folded length={run.description.length} what="the description">
          <Suspense fallback={<p>{run.description}</p>}>
            <Markdown>{run.description}</Markdown>
          </Suspense>
        </Folded>
      )}
      <Notes title="Assumed" notes={notes.filter(isAssumption)} />
      <Notes title="Noted" notes={notes.filter((note) => !isAssumption(note))} />
      <Findings readOnly={readOnly} onFork={onFork} />
    </section>
  );
}

function isAssumption({ code }: Problem): boolean {
  return /^(assumed|stated|detected|approximate|resubmitted)/.test(code);
}

function Notes({ title, notes }: { title: string; notes: Problem[] }) {
  const text = notes.map(({ message }) => asSentence(message)).join(" ");
  return (
    text && (
      <Folded length={text.length} what={`what was ${title.toLowerCase()}`}>
        <p className="small">
          <strong>{title}.</strong> {text}
        </p>
      </Folded>
    )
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
          aria-label={`${open ? "Less" : "More"} of ${what}`}
          onClick={() => setOpen(!open)}
        >
          {open ? "Less" : "More"}
        </button>
      )}
    </div>
  );
}

import { useId, type ComponentProps } from "react";
import { createPortal } from "react-dom";
import Markdown from "../ui/Markdown";
import { useCourse } from "./api";

/** A lesson's Markdown. A link to `#term` opens the glossary's entry in place. */
export function Prose({ children }: { children: string }) {
  return <Markdown components={COMPONENTS}>{children}</Markdown>;
}

const COMPONENTS = { a: Anchor };

function Anchor({ href = "", children }: ComponentProps<"a">) {
  const id = useId();
  const term = useCourse().data?.glossary.find((each) => `#${each.id}` === href);
  if (!href.startsWith("#")) {
    return (
      <a href={href} rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  if (!term) return children;
  return (
    <>
      <button type="button" className="term" popoverTarget={id}>
        {children}
      </button>
      {createPortal(
        <aside id={id} popover="auto" className="term-card" aria-label={term.name}>
          <strong>{term.name}</strong>
          <Markdown>{term.text}</Markdown>
          <a href={`/learn#${term.id}`} target="_blank" className="small">
            Open the glossary
          </a>
        </aside>,
        document.body,
      )}
    </>
  );
}

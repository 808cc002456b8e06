import { useId, type ComponentProps } from "react";
import { createPortal } from "react-dom";
import { useParams } from "wouter";
import { apiUrl } from "../api/http";
import Markdown from "../ui/Markdown";
import { lessonPath, useCourse } from "./api";

/** A lesson's Markdown. A link to `#term` opens the glossary's entry in place. */
export function Prose({ children }: { children: string }) {
  return <Markdown components={COMPONENTS}>{children}</Markdown>;
}

const COMPONENTS = { a: Anchor, img: Picture };

/** Only from the lesson's own folder: one from elsewhere would tell its host who reads the page. */
function Picture({ src = "", alt = "" }: ComponentProps<"img">) {
  const { slug = "" } = useParams();
  if (!src || /^(\w+:|\/)/.test(src)) return alt;
  return <img src={apiUrl(`${lessonPath(slug)}images/${src.replace(/^\.\//, "")}/`)} alt={alt} />;
}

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

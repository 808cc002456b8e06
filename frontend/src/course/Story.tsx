import { useLayoutEffect } from "react";
import { Link } from "wouter";
import { Result } from "../result/Result";
import { seek, useView } from "../view/store";
import type { Lesson } from "./api";
import { Frame } from "./Frame";
import { markersOf, Narration } from "./Narration";
import { Prose } from "./Prose";
import { Variants } from "./Variants";

/** A lesson told in a minute, with no questions: it opens on the bug, and its fix is a click away. */
export function Story({ lesson }: { lesson: Lesson }) {
  const { narration, runs, reference, slug } = lesson;
  const compareWith = useView((view) => view.compareWith);
  const end = narration.at(-1)?.at ?? 0;
  useLayoutEffect(() => seek(end), [end]);

  return (
    <Frame title={lesson.title} back={{ href: "/", label: "The classic cases" }}>
      <div className="lesson-body">
        <Prose>{lesson.text}</Prose>
        <Narration moments={narration} />
        <Variants lesson={lesson} prominent />
        <p className="row small links">
          <Link href={`/r/${compareWith ?? runs.given}`}>Edit {compareWith ? "the variant" : "it"} in the sandbox</Link>
          <Link href={`/learn/${slug}`}>Take it as a lesson</Link>
          {reference && (
            <a href={reference} rel="noreferrer">
              The upstream thread
            </a>
          )}
        </p>
      </div>
      <Result runId={runs.given} markers={markersOf(narration)} />
    </Frame>
  );
}

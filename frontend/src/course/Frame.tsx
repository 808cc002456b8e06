import { ArrowLeft } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, type ReactNode } from "react";
import { Link } from "wouter";
import { Segmented } from "../ui/Tabs";
import { Split } from "../ui/Split";
import { resetView } from "../view/store";
import type { Lesson } from "./api";

export type Stage = "predict" | "watch" | "challenge";

export interface StageProps {
  lesson: Lesson;
  onStage: (stage: Stage) => void;
}

interface FrameProps {
  title: string;
  /** Goes under the title. */
  stages?: ReactNode;
  /** Hides what would give the ending away. */
  narrated?: boolean;
  back?: { href: string; label: string };
  /** The words on the left, and what they are about on the right. */
  children: [ReactNode, ReactNode];
}

export function Frame({
  title,
  stages,
  narrated,
  back = { href: "/learn", label: "Course" },
  children: [words, subject],
}: FrameProps) {
  useLayoutEffect(resetView, []);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, so the keyboard starts again from the top.
  useEffect(() => heading.current?.focus(), []);
  useEffect(() => void (document.title = `${title} · Volcano Playground`), [title]);

  return (
    <Split label="Width of the lesson" direction="row" share={33} className={narrated ? "lesson narrated" : "lesson"}>
      <>
        <div className="lesson-head stack tight">
          <Link href={back.href} className="back small">
            <ArrowLeft aria-hidden /> {back.label}
          </Link>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {stages}
        </div>
        {words}
      </>
      {subject}
    </Split>
  );
}

export function StageFrame({
  lesson,
  stage,
  onStage,
  children,
}: StageProps & Pick<FrameProps, "children"> & { stage: Stage }) {
  const options = [lesson.prediction && "Predict", "Watch", lesson.challenge && "Challenge"]
    .filter((label) => label !== null)
    .map((label, index) => ({ id: label.toLowerCase() as Stage, label: `${index + 1}. ${label}` }));
  const stages = options.length > 1 && (
    <Segmented label="Parts of the lesson" options={options} value={stage} onChange={onStage} />
  );
  return (
    <Frame title={lesson.title} stages={stages} narrated={stage === "watch"}>
      {children}
    </Frame>
  );
}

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

interface FrameProps extends Partial<StageProps> {
  lesson: Lesson;
  stage?: Stage;
  back?: { href: string; label: string };
  /** The words on the left, and what they are about on the right. */
  children: [ReactNode, ReactNode];
}

export function Frame({
  lesson,
  stage,
  onStage,
  back = { href: "/learn", label: "Course" },
  children: [words, subject],
}: FrameProps) {
  useLayoutEffect(resetView, []);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, so the keyboard starts again from the top.
  useEffect(() => heading.current?.focus(), []);
  const stages = [lesson.prediction && "Predict", "Watch", lesson.challenge && "Challenge"]
    .filter((label) => label !== null)
    .map((label, index) => ({ id: label.toLowerCase() as Stage, label: `${index + 1}. ${label}` }));

  return (
    <Split
      label="Width of the lesson"
      direction="row"
      share={33}
      className={stage === "watch" ? "lesson narrated" : "lesson"}
    >
      <>
        <div className="lesson-head stack tight">
          <Link href={back.href} className="back small">
            <ArrowLeft aria-hidden /> {back.label}
          </Link>
          <h1 ref={heading} tabIndex={-1}>
            {lesson.title}
          </h1>
          {stage && onStage && (
            <Segmented label="Parts of the lesson" options={stages} value={stage} onChange={onStage} />
          )}
        </div>
        {words}
      </>
      {subject}
    </Split>
  );
}

import { lazy, useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { Button } from "../ui/Button";
import { Empty, Loading } from "../ui/Notice";
import { resetView } from "../view/store";
import { useLesson, type Lesson as LessonData } from "./api";
import "./course.css";
import type { Stage } from "./Frame";
import { useProgress } from "./progress";
import { Story } from "./Story";
import { Watch } from "./Watch";

const Predict = lazy(() => import("./Predict"));
const Challenge = lazy(() => import("./Challenge"));
const HandedIn = lazy(() => import("./HandedIn"));

export default function Lesson({ slug }: { slug: string }) {
  const { data: lesson, error, refetch } = useLesson(slug);
  const [query] = useSearchParams();

  useEffect(() => {
    if (lesson) document.title = `${lesson.title} · Volcano Playground`;
  }, [lesson]);

  if (!lesson && !error) return <Loading />;
  if (!lesson) {
    const absent = "status" in error && error.status === 404;
    return (
      <Empty title={absent ? "There is no such lesson" : "The lesson could not be loaded"}>
        {!absent && <p>{error.message}</p>}
        {!absent && <Button onClick={() => void refetch()}>Try again</Button>}
        <Link href="/learn">See the course</Link>
      </Empty>
    );
  }
  const handedIn = /^\w+$/.exec(query.get("run") ?? "")?.[0];
  if (handedIn) return <HandedIn lesson={lesson} runId={handedIn} />;
  return query.has("story") ? <Story lesson={lesson} /> : <Stages lesson={lesson} />;
}

function Stages({ lesson }: { lesson: LessonData }) {
  const [stage, setStage] = useState<Stage>(() => {
    const { guess, attempt } = useProgress.getState()[lesson.slug] ?? {};
    if (attempt && lesson.challenge) return "challenge";
    return lesson.prediction && !guess ? "predict" : "watch";
  });
  const Current = { predict: Predict, watch: Watch, challenge: Challenge }[stage];

  function onStage(next: Stage) {
    resetView();
    setStage(next);
  }

  return <Current lesson={lesson} onStage={onStage} />;
}

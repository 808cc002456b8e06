import { lazy, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { Advised } from "../analysis/tools";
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
  const [query] = useSearchParams();
  const handedIn = /^\w+$/.exec(query.get("run") ?? "")?.[0];
  return handedIn ? <HandedIn slug={slug} runId={handedIn} /> : <Taught slug={slug} asStory={query.has("story")} />;
}

function Taught({ slug, asStory }: { slug: string; asStory: boolean }) {
  const { data: lesson, error, refetch } = useLesson(slug);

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
  return <Advised value={!lesson.withheld}>{asStory ? <Story lesson={lesson} /> : <Stages lesson={lesson} />}</Advised>;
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

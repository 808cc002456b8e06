import { ArrowRight, Play } from "lucide-react";
import { useEffect, useLayoutEffect, useState } from "react";
import { KubectlOffer } from "../result/KubectlOffer";
import { Result } from "../result/Result";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { play, seek, useView } from "../view/store";
import { StageFrame, type StageProps } from "./Frame";
import { markersOf, Narration, useReached, visit } from "./Narration";
import { Onward } from "./Onward";
import { noteProgress, useProgress } from "./progress";
import { Prose } from "./Prose";
import { Variants } from "./Variants";

export function Watch({ lesson, onStage }: StageProps) {
  const { narration, prediction, challenge } = lesson;
  const guess = useProgress((progress) => progress[lesson.slug]?.guess);
  const playing = useView((view) => view.playing);
  const reached = useReached(narration);
  const [told, setTold] = useState(-1);
  if (reached > told) setTold(reached);
  useLayoutEffect(() => seek(0), []);
  const next = narration[told + 1];
  const present = narration[Math.max(told, 0)];
  const done = !next && !challenge;
  useEffect(() => {
    if (done) noteProgress(lesson.slug, { passed: true });
  }, [done, lesson.slug]);

  return (
    <StageFrame lesson={lesson} stage="watch" onStage={onStage}>
      <div className="lesson-body">
        {prediction ? (
          <div className="muted">
            <Prose>{prediction.question}</Prose>
          </div>
        ) : (
          <Prose>{lesson.text}</Prose>
        )}
        <Narration moments={narration} upTo={told} />
        {!next && prediction && (
          <Notice tone={guess === prediction.answer ? "good" : "info"}>
            <Prose>
              {`**${guess === prediction.answer ? "You were right." : guess ? "Not what you predicted. The answer:" : "The answer:"}** ${prediction.options[prediction.answer - 1]} ${prediction.because}`}
            </Prose>
          </Notice>
        )}
        {!next && <Variants lesson={lesson} />}
        <div className="row">
          {done ? (
            <Onward slug={lesson.slug} />
          ) : (
            <Button variant="primary" icon={ArrowRight} onClick={() => (next ? visit(next) : onStage("challenge"))}>
              {next ? `${told < 0 ? "First" : "Next"} moment` : "Take the challenge"}
            </Button>
          )}
          {next && !present?.kubectl && (
            <Button icon={Play} disabled={playing} onClick={play}>
              Play to it
            </Button>
          )}
        </div>
      </div>
      {present?.kubectl ? (
        <section className="kubectl-alone stack">
          <h2>With kubectl alone</h2>
          <p className="muted">A real cluster has no timeline, so you get none for now.</p>
          <KubectlOffer runId={lesson.runs.given} moment={present.at} />
        </section>
      ) : (
        <Result runId={lesson.runs.given} markers={markersOf(narration)} />
      )}
    </StageFrame>
  );
}

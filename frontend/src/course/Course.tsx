import { CircleCheck } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { Loaded } from "../ui/Loaded";
import Markdown from "../ui/Markdown";
import { Notice } from "../ui/Notice";
import { useCourse, type ListedLesson } from "./api";
import "./course.css";
import { useProgress } from "./progress";

const PARTS = [
  { title: "From your teacher", has: (lesson: ListedLesson) => lesson.added },
  { title: "How Volcano decides", has: (lesson: ListedLesson) => !lesson.added && !lesson.classic },
  { title: "Five classic cases", has: (lesson: ListedLesson) => !lesson.added && lesson.classic },
];

export default function Course() {
  const course = useCourse();
  const progress = useProgress();
  const all = course.data?.lessons ?? [];
  const passed = all.filter(({ slug }) => progress[slug]?.passed).length;
  const next = all.find(({ slug }) => !progress[slug]?.passed);

  useEffect(() => {
    document.title = "Course · Volcano Playground";
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [course.isSuccess]);

  return (
    <div className="page course">
      <div className="stack">
        <h1>A course in gang scheduling</h1>
        <p className="muted lede">
          Each lesson takes a few minutes: predict what the scheduler will do, watch what it does, then put it right.
          You need to know what a pod and a node are, and nothing more.
        </p>
        {next && (
          <div className="row">
            <Link href={`/learn/${next.slug}`} className="button primary">
              {passed ? `Continue: ${next.title}` : "Start the first lesson"}
            </Link>
            <span className="muted">
              {passed} of {all.length} passed
            </span>
          </div>
        )}
      </div>
      <Loaded query={course}>
        {({ lessons, glossary, problems }) => (
          <>
            {problems.map((problem) => (
              <Notice key={problem} tone="warn">
                Left out of the course: {problem}
              </Notice>
            ))}
            {PARTS.filter(({ has }) => lessons.some(has)).map(({ title, has }) => (
              <section key={title} className="stack">
                <h2>{title}</h2>
                <ol className="lesson-list plain-list">
                  {lessons.filter(has).map((lesson) => (
                    <li key={lesson.slug}>
                      <Link href={`/learn/${lesson.slug}`} className="card">
                        <span className="lesson-number">
                          {progress[lesson.slug]?.passed ? (
                            <CircleCheck role="img" aria-label="Passed" aria-hidden={false} />
                          ) : (
                            lessons.indexOf(lesson) + 1
                          )}
                        </span>
                        <span className="stack tight">
                          <strong>{lesson.title}</strong>
                          <span className="muted">{lesson.summary}</span>
                        </span>
                      </Link>
                    </li>
                  ))}
                </ol>
              </section>
            ))}
            <section className="stack">
              <h2 id="glossary">Glossary</h2>
              <dl className="glossary">
                {glossary.map(({ id, name, text }) => (
                  <div key={id} id={id}>
                    <dt>{name}</dt>
                    <dd className="muted">
                      <Markdown>{text}</Markdown>
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          </>
        )}
      </Loaded>
    </div>
  );
}

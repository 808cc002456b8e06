import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { requestJson } from "../api/http";
import { CATALOGUE } from "../sandbox/draft/hooks";
import { asUpload } from "../sandbox/draft/sending";
import { configurationOf } from "../sandbox/forms/configuration";
import "../sandbox/forms/forms.css";
import { listAt, textAt } from "../sandbox/forms/manifest";
import { SchedulerSummary } from "../sandbox/forms/SchedulerSummary";
import { documentsOf, otherDocuments, SECTIONS } from "../sandbox/forms/sections";
import { stepSummary, summaryOf } from "../sandbox/forms/summaries";
import "../sandbox/sandbox.css";
import type { Contents, SourceDocument } from "../sandbox/types";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import Markdown from "../ui/Markdown";
import { Loading } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import type { Lesson } from "./api";
import { StageFrame, type StageProps } from "./Frame";
import { noteProgress, useProgress } from "./progress";
import { Prose } from "./Prose";

const Editor = lazy(() => import("../sandbox/editor/Editor"));

export default function Predict({ lesson, onStage }: StageProps) {
  const guess = useProgress((progress) => progress[lesson.slug]?.guess);
  const [tab, setTab] = useState("");
  const file = lesson.files.find(({ name }) => name === tab);
  const tabs = [{ id: "", label: "The set-up" }, ...lesson.files.map(({ name }) => ({ id: name, label: name }))];

  return (
    <StageFrame lesson={lesson} stage="predict" onStage={onStage}>
      <div className="lesson-body">
        <Prose>{lesson.text}</Prose>
        <div className="stack" role="radiogroup" aria-labelledby="question">
          <div id="question" className="question">
            <Prose>{lesson.prediction?.question ?? ""}</Prose>
          </div>
          {lesson.prediction?.options.map((option, index) => (
            <label key={option} className="option">
              <input
                type="radio"
                name="guess"
                checked={guess === index + 1}
                onChange={() => noteProgress(lesson.slug, { guess: index + 1 })}
              />
              <Markdown>{option}</Markdown>
            </label>
          ))}
        </div>
        <Button variant="primary" disabled={!guess} onClick={() => onStage("watch")}>
          See what happens
        </Button>
      </div>
      <div className="sandbox">
        <Tabs label="The scenario" options={tabs} value={tab} onChange={setTab}>
          <Suspense fallback={<Loading />}>
            {file ? <Editor key={file.name} file={file} /> : <SetUp lesson={lesson} />}
          </Suspense>
        </Tabs>
      </div>
    </StageFrame>
  );
}

/** What there is to reason from, without the run that would give the answer away. */
function SetUp({ lesson }: { lesson: Lesson }) {
  const catalogue = useQuery(CATALOGUE).data;
  const contents = useQuery({
    queryKey: ["contents", lesson.runs.given],
    queryFn: () => requestJson<Contents>("check/", { body: asUpload(lesson.files) }),
  });
  const described = (documents: SourceDocument[]) => documents.map((each) => [each.name, summaryOf(each)]);
  const steps = listAt(contents.data?.spec, ["steps"]);
  const groups = [
    ...SECTIONS.map(({ title, kind }) => ({ title, lines: described(documentsOf(contents.data, kind)) })),
    { title: "Other objects", lines: described(otherDocuments(contents.data)) },
    { title: "Steps", lines: steps.map((step) => [textAt(step, ["at"]), stepSummary(step)]) },
  ];

  return (
    <Loaded query={contents}>
      {(found) => (
        <div className="set-up">
          {groups
            .filter(({ lines }) => lines.length)
            .map(({ title, lines }) => (
              <section key={title}>
                <h2>{title}</h2>
                <ul className="entries plain-list">
                  {lines.map(([name, summary], index) => (
                    <li key={index}>
                      <strong>{name}</strong> {summary}
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          <section>
            <h2>Scheduler</h2>
            {catalogue && <SchedulerSummary configuration={configurationOf(found, catalogue)} />}
          </section>
        </div>
      )}
    </Loaded>
  );
}

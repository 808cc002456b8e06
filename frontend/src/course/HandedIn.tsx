import { useQuery } from "@tanstack/react-query";
import { diffLines } from "diff";
import { Link } from "wouter";
import { requestJson } from "../api/http";
import type { SourceFile } from "../api/types";
import { Result } from "../result/Result";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import type { Lesson } from "./api";
import { Frame } from "./Frame";
import { Prose } from "./Prose";
import { Checks, Rules, useAttempt } from "./Verdict";

/** What a teacher sees: the server's verdict, and what the student changed. */
export default function HandedIn({ lesson, runId }: { lesson: Lesson; runId: string }) {
  const attempt = useAttempt(lesson.slug, runId);
  return (
    <Frame lesson={lesson}>
      <div className="lesson-body">
        <Loaded query={attempt}>
          {(found) => (
            <>
              <Notice tone={found.passed ? "good" : "bad"}>
                <strong>{found.passed ? "Challenge passed" : "Challenge not passed"}</strong>, as checked by the server
                just now.
              </Notice>
              <div className="stack tight">
                <Prose>{lesson.challenge?.goal ?? ""}</Prose>
                <Rules rules={lesson.rules} />
              </div>
              <Checks attempt={found} />
              {found.passed && <Changes given={lesson.files} runId={runId} />}
            </>
          )}
        </Loaded>
        <p className="row small links">
          <Link href={`/r/${runId}`}>Open it in the sandbox</Link>
          <Link href={`/learn/${lesson.slug}`}>Take this lesson</Link>
        </p>
      </div>
      <Result runId={runId} />
    </Frame>
  );
}

function Changes({ given, runId }: { given: SourceFile[]; runId: string }) {
  const handed = useQuery({
    queryKey: ["files", runId],
    queryFn: () => requestJson<{ files: SourceFile[] }>(`runs/${runId}/files/`),
  });
  const joined = (files: SourceFile[]) => files.map(({ text }) => text).join("\n");
  return (
    <section className="stack tight">
      <h2 className="eyebrow">What was changed</h2>
      <Loaded query={handed}>
        {({ files }) => (
          <pre className="code" tabIndex={0}>
            {diffLines(joined(given), joined(files)).map(
              ({ added, removed, value }) => (added || removed) && value.replace(/^(?=.)/gm, added ? "+ " : "- "),
            )}
          </pre>
        )}
      </Loaded>
    </section>
  );
}

import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import "../analysis/analysis.css";
import { requestJson } from "../api/http";
import { Result } from "../result/Result";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { attemptPath, type Hunk } from "./api";
import { Frame } from "./Frame";
import { Prose } from "./Prose";
import { Checks, Rules, useAttempt } from "./Verdict";

/** What a teacher sees: the server's verdict, and what the student changed. A pass needs no lesson to be there. */
export default function HandedIn({ slug, runId }: { slug: string; runId: string }) {
  const attempt = useAttempt(slug, runId);
  return (
    <Frame title={attempt.data?.title ?? "A hand-in"}>
      <div className="lesson-body">
        <Loaded query={attempt}>
          {(found) =>
            found.lessonChanged && !found.passed ? (
              <Notice tone="warn">
                <strong>The lesson has changed</strong> since this was made from it, so it cannot be checked.
              </Notice>
            ) : (
              <>
                <Notice tone={found.passed ? "good" : "bad"}>
                  <strong>{found.passed ? "Challenge passed" : "Challenge not passed"}</strong>, as checked by the
                  server. {found.lessonChanged && "The lesson has changed since; it is shown as it was then."}
                </Notice>
                <div className="stack tight">
                  <Prose>{found.goal}</Prose>
                  <Rules rules={found.rules} />
                </div>
                <Checks attempt={found} />
                <Changes slug={slug} runId={runId} />
              </>
            )
          }
        </Loaded>
        <p className="row small links">
          <Link href={`/r/${runId}`}>Open it in the sandbox</Link>
          <Link href={`/learn/${slug}`}>Take this lesson</Link>
        </p>
      </div>
      <Result runId={runId} />
    </Frame>
  );
}

const LINE_KINDS: Record<string, string> = { "+": "added", "-": "removed" };

function Changes({ slug, runId }: { slug: string; runId: string }) {
  const diff = useQuery({
    queryKey: ["attempt diff", slug, runId],
    queryFn: () => requestJson<{ hunks: Hunk[] }>(`${attemptPath(slug, runId)}diff/`),
  });
  return (
    <section className="stack tight">
      <h2 className="eyebrow">What was changed</h2>
      <Loaded query={diff}>
        {({ hunks }) =>
          hunks.length ? hunks.map((hunk, index) => <Change key={index} hunk={hunk} />) : <p>Nothing.</p>
        }
      </Loaded>
    </section>
  );
}

function Change({ hunk: { object, file, line, lines } }: { hunk: Hunk }) {
  return (
    <figure className="stack tight">
      <figcaption className="small">
        <strong>{object}</strong>{" "}
        <span className="muted">
          {file}, line {line}
        </span>
      </figcaption>
      <pre className="code diff wrapped" tabIndex={0}>
        {lines.map((text, index) => (
          <span key={index} className={LINE_KINDS[text.charAt(0)]}>{`${text}\n`}</span>
        ))}
      </pre>
    </figure>
  );
}

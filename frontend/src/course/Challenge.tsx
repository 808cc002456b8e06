import { useIsFetching, useMutation, useQueryClient } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { ApiError, request } from "../api/http";
import { useRun, useSession } from "../api/runs";
import { Result } from "../result/Result";
import { ShowComments } from "../result/ShowComments";
import { replaceFiles } from "../sandbox/draft/actions";
import { useDraftOf } from "../sandbox/draft/hooks";
import { useDraft } from "../sandbox/draft/store";
import { Files } from "../sandbox/editor/Files";
import { Status } from "../sandbox/editor/Status";
import "../sandbox/sandbox.css";
import { Held } from "../sandbox/upload/MaskChoice";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { Loading, Notice } from "../ui/Notice";
import { StageFrame, type StageProps } from "./Frame";
import { Onward } from "./Onward";
import { noteProgress, useProgress } from "./progress";
import { Prose } from "./Prose";
import { Checks, Rules, useAttempt } from "./Verdict";

export default function Challenge({ lesson, onStage }: StageProps) {
  const { slug, solution } = lesson;
  const challenge = lesson.challenge!;
  const runId = useProgress((progress) => progress[slug]?.attempt) ?? lesson.runs.given;
  const onRun = useCallback((attempt?: string) => noteProgress(slug, { attempt }), [slug]);
  useDraftOf(runId, onRun);
  const { files, failure, phase } = useDraft();
  const attempt = useAttempt(slug, runId);
  // While the next verdict is on its way the last one stays, dimmed, so that the page does not jump at each key.
  const judged = phase !== "blank" && phase !== "held" && !failure;
  const stale = phase === "changed" || attempt.isPlaceholderData;
  const passed = judged && attempt.data?.passed;
  const lessonChanged = attempt.data?.lessonChanged;
  const queries = useQueryClient();
  const reloading = useIsFetching({ queryKey: ["lesson", slug] }) > 0;
  const [hinted, setHinted] = useState(false);

  const { error } = useRun(runId);
  useEffect(() => {
    // An attempt is a draft, and may have expired.
    if (error instanceof ApiError && error.status === 404) onRun(undefined);
  }, [error, onRun]);
  useEffect(() => {
    if (passed) noteProgress(slug, { passed });
  }, [passed, slug]);
  useEffect(() => {
    if (lessonChanged) void queries.invalidateQueries({ queryKey: ["lesson", slug] });
  }, [lessonChanged, queries, slug]);

  return (
    <StageFrame lesson={lesson} stage="challenge" onStage={onStage}>
      <>
        <div className="challenge stack" tabIndex={0}>
          <div className="question">
            <Prose>{challenge.goal}</Prose>
          </div>
          <Rules rules={lesson.rules} />
          {hinted && !passed && (
            <Notice>
              <Prose>{challenge.hint}</Prose>
            </Notice>
          )}
          <div className="row small links">
            {(!hinted && challenge.hint) || solution ? (
              <button
                type="button"
                className="link-button"
                onClick={() => (!hinted && challenge.hint ? setHinted(true) : replaceFiles(solution!))}
              >
                {!hinted && challenge.hint ? "Give me a hint" : "Show the solution"}
              </button>
            ) : null}
            <button
              type="button"
              className="link-button"
              disabled={reloading}
              onClick={() => replaceFiles(lesson.files)}
            >
              Start again
            </button>
          </div>
        </div>
        {files ? <Files files={files} fixed start={lesson.rules[0]} /> : <Loading />}
        <Held />
        {judged ? (
          <div className="verdict stack" data-passed={passed} aria-busy={stale} role="status" tabIndex={0}>
            <Loaded query={attempt}>
              {(found) => (
                <>
                  {found.lessonChanged && (
                    <Notice tone="warn">
                      The lesson has changed since you began. “Start again” gives the new one.
                    </Notice>
                  )}
                  {found.passed && <Passed slug={slug} runId={runId} debrief={found.debrief} stale={stale} />}
                  {!found.passed && !found.lessonChanged && <Checks attempt={found} />}
                </>
              )}
            </Loaded>
          </div>
        ) : (
          <Status />
        )}
      </>
      <Result runId={runId} onFork={onRun} />
    </StageFrame>
  );
}

function Passed({ slug, runId, debrief, stale }: { slug: string; runId: string; debrief: string; stale: boolean }) {
  const loopback = useSession().data?.loopback;
  const run = useRun(runId).data;
  const keep = useMutation({
    mutationFn: async () => run?.mine && request(`runs/${runId}/share/`, { method: "POST" }),
  });
  const link = run && new URL(`/learn/${slug}?run=${runId}`, run.url).href;

  return (
    <>
      <strong>Challenge passed</strong>
      <Prose>{debrief}</Prose>
      {keep.error && <Notice tone="bad">{keep.error.message}</Notice>}
      <div className="row">
        <Onward slug={slug} />
        <Button icon={Send} disabled={stale} onClick={() => keep.mutate()}>
          Hand it in
        </Button>
      </div>
      {keep.isSuccess && link && (
        <Dialog title="Hand it in" onClose={keep.reset}>
          <p>
            Whoever opens this link sees your scenario, its run and the server's verdict. It stays passed if the lesson
            is changed.
          </p>
          <div className="row">
            <input
              className="grow"
              aria-label="Link to hand in"
              readOnly
              value={link}
              onFocus={(event) => event.target.select()}
            />
            <CopyButton variant="primary" text={link} />
          </div>
          <ShowComments runId={runId} />
          {loopback && (
            <Notice tone="warn">
              This playground runs on your own machine, so nobody else can open the link. Use your teacher's instance to
              hand in.
            </Notice>
          )}
        </Dialog>
      )}
    </>
  );
}

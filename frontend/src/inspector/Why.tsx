import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Bug, Shrink, Wrench } from "lucide-react";
import { openTool } from "../analysis/tools";
import type { Answer, Evidence, Why as Answers } from "../api/generated";
import { requestJson } from "../api/http";
import { formatTime } from "../format/time";
import { Linked } from "../result/ObjectLink";
import { useShown } from "../run/current";
import type { RunModel } from "../run/model";
import { isEviction, itemAt } from "../run/track";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Lead } from "./Lead";

export function Why({ object, at, readOnly }: { object: string; at: number; readOnly: boolean }) {
  const { run, complete } = useShown();
  const why = useQuery({
    queryKey: ["why", run.id, object, at, complete],
    queryFn: ({ signal }) =>
      requestJson<Answers>(`runs/${run.id}/why/`, { query: { object, at: formatTime(at) }, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });

  return (
    <Loaded query={why}>
      {({ answers }) =>
        answers.map((answer, index) => (
          <div key={index} className="stack" aria-busy={why.isPlaceholderData}>
            <p className="answer">{answer.text}</p>
            <Lead lines={answer.lead} about={object} />
            {!readOnly && <Actions answer={answer} at={at} />}
            {answer.evidence.map(({ title, items }, place) => (
              <section key={place} className="stack tight">
                <h3 className="eyebrow">{title}</h3>
                <Items items={items} about={object} />
              </section>
            ))}
            {answer.volcano && (
              <section className="stack tight">
                <h3 className="eyebrow">
                  What {answer.reason?.by === "default-scheduler" ? "kube-scheduler" : "Volcano"} says
                </h3>
                <p className="code wrapped">
                  <code>{answer.volcano}</code>
                </p>
              </section>
            )}
          </div>
        ))
      }
    </Loaded>
  );
}

/** When the scheduler last placed or evicted a pod, or placed some of a gang: the cycle that has something to tell. */
function lastDecision(model: RunModel, object: string, at: number): number | undefined {
  const decisions = object.startsWith("pod/")
    ? model.tracks
        .get(object)
        ?.points.filter((point, index, points) => point.state === "Bound" || isEviction(point, points[index - 1]))
    : model.gangOf(object)?.usage.filter(({ placed }, index, usage) => placed > (usage[index - 1]?.placed ?? 0));
  return itemAt<{ at: number }>(decisions ?? [], at)?.at;
}

function Actions({ answer: { object, waiting }, at }: { answer: Answer; at: number }) {
  const {
    run: { id: runId },
    model,
  } = useShown();
  const cycle = waiting ? at : (lastDecision(model, object, at) ?? at);
  return (
    <div className="row">
      {waiting && (
        <Button compact variant="primary" icon={Wrench} onClick={() => openTool({ kind: "fixes", runId, object })}>
          Find a fix
        </Button>
      )}
      <Button compact icon={Bug} onClick={() => openTool({ kind: "trace", runId, at: cycle })}>
        Debug the cycle
      </Button>
      {waiting && (
        <Button compact icon={Shrink} onClick={() => openTool({ kind: "shrink", runId, object })}>
          Shrink
        </Button>
      )}
    </div>
  );
}

function Items({ items, about }: { items: Evidence[]; about: string }) {
  return (
    <ul className="evidence">
      {items.map(({ text, objects, details }, index) => (
        <li key={index}>
          <Linked text={text} objects={objects.filter((ref) => ref !== about)} />
          {details.length > 0 && <Items items={details} about={about} />}
        </li>
      ))}
    </ul>
  );
}

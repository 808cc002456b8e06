import { Bug, Shrink, Wrench } from "lucide-react";
import { use } from "react";
import { Advised, openTool } from "../analysis/tools";
import type { Answer, Evidence } from "../api/generated";
import { withoutFlags } from "../format/flags";
import { Linked } from "../result/ObjectLink";
import { useShown } from "../run/current";
import type { RunModel } from "../run/model";
import { isEviction, itemAt } from "../run/track";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Spinner } from "../ui/Notice";
import { useWhy } from "./asking";
import { Lead } from "./Lead";
import { Unanswered } from "./Unanswered";

export function Why({ object, at, readOnly }: { object: string; at: number; readOnly: boolean }) {
  const { stored, replayed, replaying } = useWhy(object, at);
  return (
    <Loaded query={stored}>
      {(found) => {
        const told = replayed ?? found;
        if (!told) return <Unanswered object={object} at={at} />;
        return (
          <div className="stack" aria-busy={replaying || (!replayed && stored.isPlaceholderData)}>
            {replaying && (
              <p className="replaying small" role="status">
                <Spinner /> These numbers may be an earlier cycle's. Replaying the run for this one's…
              </p>
            )}
            {told.answers.map((answer, index) => (
              <Told key={index} answer={answer} at={told.at} readOnly={readOnly} />
            ))}
          </div>
        );
      }}
    </Loaded>
  );
}

function Told({ answer, at, readOnly }: { answer: Answer; at: number; readOnly: boolean }) {
  const { object, text, lead, evidence, volcano, reason } = answer;
  return (
    <>
      <p className="answer">
        <Linked text={withoutFlags(text)} objects={[]} />
      </p>
      <Lead lines={lead} about={object} />
      {!readOnly && <Actions answer={answer} at={at} />}
      {evidence.map(({ title, items }, place) => (
        <section key={place} className="stack tight">
          <h3 className="eyebrow">{title}</h3>
          <Items items={items} about={object} />
        </section>
      ))}
      {volcano && (
        <section className="stack tight">
          <h3 className="eyebrow">What {reason?.by === "default-scheduler" ? "kube-scheduler" : "Volcano"} says</h3>
          <p className="code wrapped">
            <code>{volcano}</code>
          </p>
        </section>
      )}
    </>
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
  const advised = use(Advised);
  const cycle = waiting ? at : (lastDecision(model, object, at) ?? at);
  return (
    <div className="row">
      {waiting && advised && (
        <Button compact variant="primary" icon={Wrench} onClick={() => openTool({ kind: "fixes", runId, object, at })}>
          Find a fix
        </Button>
      )}
      <Button compact icon={Bug} onClick={() => openTool({ kind: "trace", runId, at: cycle })}>
        Debug the cycle
      </Button>
      {waiting && advised && (
        <Button compact icon={Shrink} onClick={() => openTool({ kind: "shrink", runId, object, at })}>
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
          <Linked text={withoutFlags(text)} objects={objects.filter((ref) => ref !== about)} />
          {details.length > 0 && <Items items={details} about={about} />}
        </li>
      ))}
    </ul>
  );
}

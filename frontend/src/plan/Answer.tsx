import { Download } from "lucide-react";
import type { Payers, PlanAnswer } from "../api/generated";
import { hasEnded } from "../api/types";
import { nameOf } from "../format/names";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/download";
import { Notice, type Tone } from "../ui/Notice";
import type { StoredPlan } from "./api";
import { Points } from "./Points";
import { inWords, Section, Sentences, Table } from "./Sentences";

const TONES: Record<NonNullable<PlanAnswer["verdict"]>, Tone> = { met: "good", missed: "bad", "cannot-tell": "warn" };

export function Headline({ answer: { verdict, headline, insideError } }: { answer: PlanAnswer }) {
  if (!verdict) return null;
  return (
    <Notice tone={verdict === "met" && insideError ? "warn" : TONES[verdict]}>
      <p className="headline">{headline}</p>
    </Notice>
  );
}

/** For one growth of the workload. */
export function Answer({ plan, answer }: { plan: StoredPlan; answer: PlanAnswer }) {
  const { binds, payers, yaml } = answer;
  const blanked = plan.warnings.filter(({ code }) => code === "secrets-blanked");
  return (
    <>
      {binds.length > 0 && (
        <Section title="What binds">
          <Sentences lines={binds} />
        </Section>
      )}
      <Section title={hasEnded(plan) ? "What was tried" : "The curve so far"}>
        <Points plan={plan} answer={answer} />
      </Section>
      {payers && (
        <Section title="Who pays">
          <WhoPays {...payers} />
        </Section>
      )}
      {yaml && (
        <Section
          title="The change to apply"
          tools={
            <>
              <CopyButton text={yaml} />
              <Button icon={Download} onClick={() => download("change.yaml", yaml)}>
                Download
              </Button>
            </>
          }
        >
          {blanked.map((warning) => (
            <Notice key={warning.message} tone="warn">
              {inWords(warning)}
            </Notice>
          ))}
          <pre className="code" tabIndex={0}>
            {yaml}
          </pre>
        </Section>
      )}
    </>
  );
}

function WhoPays({ lines, queues, jobs, harmed }: Payers) {
  return (
    <>
      <Sentences lines={lines} />
      <Table label="Each queue before and after">
        <thead>
          <tr>
            <th>Queue</th>
            <th>p95 wait now</th>
            <th>With the change</th>
            <th className="number">Jobs worse off</th>
          </tr>
        </thead>
        <tbody>
          {queues.map(({ queue, waitBefore, waitAfter, worse, harmed }) => (
            <tr key={queue}>
              <th scope="row">
                {queue} {worse && <span className="tag">pays</span>}
              </th>
              <td>{waitBefore.text}</td>
              <td>{waitAfter.text}</td>
              <td className="number">{harmed}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {jobs.length > 0 && (
        <details>
          <summary>
            The jobs that are worse off{harmed > jobs.length && ` (the worst ${jobs.length} of ${harmed})`}
          </summary>
          <Sentences lines={jobs.map(({ job, text }) => `${nameOf(job)} ${text}.`)} />
        </details>
      )}
    </>
  );
}

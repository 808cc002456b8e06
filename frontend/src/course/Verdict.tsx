import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { requestJson } from "../api/http";
import { useRun } from "../api/runs";
import { hasEnded } from "../api/types";
import { ToneIcon } from "../ui/Notice";
import { attemptPath, type Attempt, type Rule } from "./api";
import { Prose } from "./Prose";

/** The server's verdict on a run, once that has ended. */
export function useAttempt(slug: string, runId: string) {
  const run = useRun(runId);
  return useQuery({
    queryKey: ["attempt", slug, runId],
    queryFn: () => requestJson<Attempt>(attemptPath(slug, runId)),
    enabled: run.isError || (run.isSuccess && hasEnded(run.data)),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
}

export function Checks({ attempt: { expectations, requirements, forbidden } }: { attempt: Attempt }) {
  const checks = [
    ...forbidden.map((edit) => ({ met: false, text: `Not allowed: ${edit}` })),
    ...expectations.map(({ met, text }) => ({ met, text: text.replace("/default/", "/") })),
    ...requirements.map(({ met, text }) => ({ met, text: <Prose>{text}</Prose> })),
  ];
  return (
    <ul className="checks plain-list" aria-label="Checks">
      {checks.map(({ met, text }, index) => (
        <li key={index}>
          <ToneIcon tone={met ? "good" : "bad"} /> {text}
        </li>
      ))}
    </ul>
  );
}

/** `queue/a spec.weight`, in words. */
export function Rules({ rules }: { rules: Rule[] }) {
  return (
    <p className="small muted rules">
      You may edit only{" "}
      {rules.map(({ object, field }, index) => (
        <span key={index}>
          {index > 0 && (index < rules.length - 1 ? ", " : " and ")}
          {field && <code>{field}</code>}
          {field && (field === "steps" ? " that act on " : " of ")}
          {object.includes("/") ? object.replace(/^(\w+)\/\*$/, "any $1") : `the ${object}`}
        </span>
      ))}
      .
    </p>
  );
}

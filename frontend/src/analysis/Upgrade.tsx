import { useQuery } from "@tanstack/react-query";
import { useId, useState, type FormEvent } from "react";
import type { Upgrade as Checked } from "../api/generated";
import type { Run } from "../api/types";
import { CATALOGUE } from "../sandbox/draft/hooks";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { UpgradeReport } from "./UpgradeReport";
import { Answered, useAnalysis } from "./useAnalysis";

interface Question {
  current?: string;
  to: string;
  toCapacity: boolean;
}

export function Upgrade({ run, onFork }: { run: Run; onFork: (runId: string) => void }) {
  const catalogue = useQuery(CATALOGUE).data;
  const releases = useId();
  const [question, setQuestion] = useState<Question | null>(null);
  const isAssumed = run.warnings.some(({ code }) => code === "assumed-release");

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const release = (name: string) => (form.get(name) as string).trim();
    setQuestion({ current: release("current") || undefined, to: release("to"), toCapacity: form.has("toCapacity") });
  }

  return (
    <>
      <form className="row upgrade-question" aria-label="The upgrade" onSubmit={onSubmit}>
        <Field label="From">
          <input
            name="current"
            list={releases}
            defaultValue={isAssumed ? "" : run.release.name}
            placeholder={isAssumed ? "Not in the dump" : run.release.name}
          />
        </Field>
        <Field label="To">
          <input name="to" list={releases} required placeholder={catalogue?.defaultRelease} />
        </Field>
        <datalist id={releases}>
          {catalogue?.offeredReleases.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <label className="check grow">
          <input type="checkbox" name="toCapacity" />
          Also move from proportion to capacity
        </label>
        <Button type="submit" variant={question ? undefined : "primary"}>
          Check
        </Button>
      </form>
      {question ? (
        <Check runId={run.id} question={question} onFork={onFork} onCancel={() => setQuestion(null)} />
      ) : (
        <p className="muted">
          Lists what a later release would refuse, read differently or schedule differently, each with its edit.
        </p>
      )}
    </>
  );
}

interface CheckProps {
  runId: string;
  question: Question;
  onFork: (runId: string) => void;
  onCancel: () => void;
}

function Check({ runId, question, onFork, onCancel }: CheckProps) {
  const asked = useAnalysis<Checked>(runId, "upgrade", question);
  return (
    <Answered asked={asked} doing="Replaying the cluster on both releases…" onCancel={onCancel}>
      {(upgrade, id) => <UpgradeReport upgrade={upgrade} analysisId={id} runId={runId} onFork={onFork} />}
    </Answered>
  );
}

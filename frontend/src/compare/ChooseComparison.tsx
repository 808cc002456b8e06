import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type FormEvent, type ReactElement } from "react";
import { closeTool } from "../analysis/tools";
import { requestJson } from "../api/http";
import { forkRun } from "../api/runs";
import type { Run } from "../api/types";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { useView } from "../view/store";
import { Seeds } from "./Differences";
import { runOfLink } from "./links";
import { standInChoices, type Versions } from "./outsideCode";

interface Catalogue {
  offeredReleases: string[];
  switches: { name: string; summary: string; since: string | null }[];
  plugins: Versions;
}

export function compareWith(runId: string): void {
  useView.setState({ compareWith: runId, panel: null, span: null });
  closeTool();
}

export function ChooseComparison({ run }: { run: Run }) {
  const [seeding, setSeeding] = useState(false);
  const catalogue = useQuery({
    queryKey: ["catalogue"],
    queryFn: () => requestJson<Catalogue>("catalogue/"),
    staleTime: Infinity,
  });
  const choose = useMutation({ mutationFn: (other: Promise<Run>) => other, onSuccess: ({ id }) => compareWith(id) });
  const vary = (settings: Record<string, string>) =>
    choose.mutate(forkRun(run.id, [], { ...settings, draft: "true" }).then((fork) => fork.run));
  const open = (link: string) => choose.mutate(runOfLink(link));
  if (seeding) return <Seeds runId={run.id} />;

  return (
    <>
      <p className="muted">
        Two runs are drawn on one clock, with the first decision that differs and the jobs whose fate differs.
      </p>
      {run.parent && (
        <Button variant="primary" onClick={() => open(run.parent!)}>
          With the run before this edit
        </Button>
      )}
      <Loaded query={catalogue}>
        {({ offeredReleases, switches, plugins }) => (
          <>
            <Choice label="With another release" busy={choose.isPending} onChoose={(volcano) => vary({ volcano })}>
              <select name="choice">
                {offeredReleases.map((name) => name !== run.release.name && <option key={name}>{name}</option>)}
              </select>
            </Choice>
            <Choice label="With one switch moved" busy={choose.isPending} onChoose={(moved) => vary({ switch: moved })}>
              <select name="choice">
                {switches.map(({ name, summary, since }) => {
                  const to = run.release.switches.includes(name) ? "off" : "on";
                  return (
                    <option key={name} value={`${name}=${to}`} title={summary}>
                      {name} {to}
                      {since ? "" : " (proposed)"}
                    </option>
                  );
                })}
              </select>
            </Choice>
            {standInChoices(plugins, run.plugins).length > 0 && (
              <Choice label="With a stand-in" busy={choose.isPending} onChoose={(standIn) => vary({ standIn })}>
                <select name="choice">
                  {standInChoices(plugins, run.plugins).map(({ value, label }) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
              </Choice>
            )}
          </>
        )}
      </Loaded>
      <Choice label="With another run's link" busy={choose.isPending} onChoose={open}>
        <input name="choice" required placeholder={`${location.origin}/r/…`} />
      </Choice>
      {choose.error && <Notice tone="bad">{choose.error.message}</Notice>}
      <div className="row">
        <p className="grow muted">Volcano breaks ties at random. Is this outcome a rule, or luck?</p>
        <Button onClick={() => setSeeding(true)}>Try other seeds</Button>
      </div>
    </>
  );
}

interface ChoiceProps {
  label: string;
  busy: boolean;
  onChoose: (value: string) => void;
  children: ReactElement<object>;
}

function Choice({ label, busy, onChoose, children }: ChoiceProps) {
  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    onChoose(new FormData(event.currentTarget).get("choice") as string);
  }

  return (
    <form className="field-and-button" aria-label={label} onSubmit={onSubmit}>
      <Field label={label}>{children}</Field>
      <Button type="submit" disabled={busy}>
        Compare
      </Button>
    </form>
  );
}

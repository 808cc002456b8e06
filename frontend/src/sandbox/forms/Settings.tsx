import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState, type ComponentProps } from "react";
import { useRun } from "../../api/runs";
import type { Run } from "../../api/types";
import { formatTime } from "../../format/time";
import { Field } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { Empty, Notice } from "../../ui/Notice";
import { editDraft } from "../draft/actions";
import { CATALOGUE, specOf } from "../draft/hooks";
import { isMasked } from "../draft/machine";
import { useDraft } from "../draft/store";
import type { Catalogue, Manifest } from "../types";
import "./forms.css";
import { textAt, valueAt } from "./manifest";
import { Switches } from "./Switches";

export default function Settings() {
  const run = useRun(useDraft(({ phase, runId }) => (phase === "blank" ? null : runId))).data;
  const catalogue = useQuery(CATALOGUE);
  if (!run) return <Empty title="Nothing to set yet">Add some YAML, or a node pool with the forms.</Empty>;
  return <Loaded query={catalogue}>{(known) => <Choices run={run} catalogue={known} />}</Loaded>;
}

/** Each shows what is in force in the run, and a choice is written into a Scenario document as soon as it is made. */
function Choices({ run, catalogue }: { run: Run; catalogue: Catalogue }) {
  const queries = useQueryClient();
  const masked = useDraft(isMasked);
  const written = useQuery({ ...specOf(run.id), placeholderData: keepPreviousData });
  const change = useMutation({
    async mutationFn(value: Manifest) {
      await editDraft("change a setting", [{ op: "settings", value }]);
      await queries.prefetchQuery(specOf(useDraft.getState().runId ?? run.id));
    },
  });
  if (!written.data) return <Loaded query={written}>{() => null}</Loaded>;

  const pending = change.isPending ? change.variables : undefined;
  const shown: Manifest = {
    ...written.data,
    title: written.data.title && run.title,
    volcano: run.release.name,
    until: run.progress.until === null ? null : formatTime(run.progress.until),
    seed: run.seed,
    ...pending,
  };
  const fromDump = run.warnings.some(({ code }) => code.startsWith("assumed") || code === "resubmitted");
  const releases = new Set([...catalogue.offeredReleases, run.release.name]);

  const setting = (name: string, parse: (text: string) => unknown = String) => ({
    value: textAt(shown, [name]),
    onCommit: (text: string) => change.mutate({ [name]: text ? parse(text) : null }),
  });

  return (
    <div className="sections">
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      <div className="stack">
        {/* Masking leaves titles out. */}
        {!masked && <Setting label="Title" {...setting("title")} placeholder={run.title} />}
        <div className="fields">
          <Field label="Volcano release">
            <select
              value={textAt(shown, ["volcano"])}
              onChange={(event) => change.mutate({ volcano: event.target.value })}
            >
              {[...releases].map((release) => (
                <option key={release} value={release}>
                  {release}
                  {!catalogue.releases.includes(release) && " (modelled)"}
                </option>
              ))}
            </select>
          </Field>
          <Setting label="Run until" {...setting("until")} placeholder="it settles" />
          <Setting label="Seed" {...setting("seed", Number)} type="number" min={0} />
        </div>
        <p className="small muted">The seed breaks the ties that real Volcano breaks at random.</p>
      </div>
      {fromDump && (
        <section className="stack">
          <h2>From a cluster</h2>
          <Setting label="Assume that its pods run for" {...setting("assumeRunFor")} placeholder="ever" />
          <label className="check">
            <input
              type="checkbox"
              checked={shown.resubmit === true}
              onChange={(event) => change.mutate({ resubmit: event.target.checked || null })}
            />
            Resubmit its workloads
          </label>
        </section>
      )}
      <Switches
        switches={catalogue.switches}
        release={run.release}
        isPending={(name) => valueAt(pending, ["behaviour", name]) !== undefined}
        onChange={(name, on) => change.mutate({ behaviour: { [name]: on } })}
      />
    </div>
  );
}

type SettingProps = ComponentProps<"input"> & { label: string; value: string; onCommit: (text: string) => void };

/** Takes effect on Enter, or when the focus leaves. */
function Setting({ label, value, onCommit, ...rest }: SettingProps) {
  const [typed, setTyped] = useState<string | null>(null);

  function commit() {
    if (typed !== null && typed.trim() !== value) onCommit(typed.trim());
    setTyped(null);
  }

  return (
    <Field label={label}>
      <input
        {...rest}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
    </Field>
  );
}

import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ComponentProps } from "react";
import { useRun } from "../../api/runs";
import type { Run } from "../../api/types";
import { formatTime } from "../../format/time";
import { Field } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { Empty, Notice } from "../../ui/Notice";
import { editDraft } from "../draft/actions";
import { CATALOGUE, useContents } from "../draft/hooks";
import { useDraft } from "../draft/store";
import type { Catalogue, Manifest } from "../types";
import "./forms.css";
import { textAt, valueAt } from "./manifest";
import { Switches } from "./Switches";

export default function Settings() {
  const run = useRun(useDraft((draft) => draft.runId)).data;
  const catalogue = useQuery(CATALOGUE);
  if (!run) return <Empty title="Nothing to set yet">Add some YAML, or a node pool with the forms.</Empty>;
  return <Loaded query={catalogue}>{(known) => <Choices run={run} catalogue={known} />}</Loaded>;
}

/** Each choice is written into the Scenario document as soon as it is made. */
function Choices({ run, catalogue }: { run: Run; catalogue: Catalogue }) {
  const spec = useContents().data?.spec;
  const change = useMutation({
    mutationFn: (value: Manifest) => editDraft("change a setting", [{ op: "settings", value }]),
  });
  const pending = change.isPending ? change.variables : undefined;
  const fromDump = run.warnings.some(({ code }) => code.startsWith("assumed"));
  const releases = new Set([...catalogue.offeredReleases, run.release.name]);

  const setting = (name: string, value: string, parse: (text: string) => unknown = String) => ({
    value,
    onCommit: (text: string) => change.mutate({ [name]: text ? parse(text) : null }),
  });

  return (
    <div className="sections">
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      <div className="stack">
        <Setting label="Title" {...setting("title", textAt(spec, ["title"]))} placeholder={run.title} />
        <div className="fields">
          <Field label="Volcano release">
            <select
              value={textAt(pending, ["volcano"]) || run.release.name}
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
          <Setting
            label="Run until"
            {...setting("until", run.progress.until ? formatTime(run.progress.until) : "")}
            placeholder="it settles"
          />
          <Setting label="Seed" {...setting("seed", String(run.seed), Number)} type="number" min={0} />
        </div>
        <p className="small muted">The seed breaks the ties that real Volcano breaks at random.</p>
      </div>
      {fromDump && (
        <section className="stack">
          <h2>From a cluster</h2>
          <Setting
            label="Assume that its pods run for"
            {...setting("assumeRunFor", textAt(spec, ["assumeRunFor"]))}
            placeholder="ever"
          />
          <label className="check">
            <input
              type="checkbox"
              defaultChecked={textAt(spec, ["resubmit"]) === "true"}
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
  const [typed, setTyped] = useState({ over: value, text: value });
  const text = typed.over === value ? typed.text : value;
  const commit = () => text.trim() !== value && onCommit(text.trim());
  return (
    <Field label={label}>
      <input
        {...rest}
        value={text}
        onChange={(event) => setTyped({ over: value, text: event.target.value })}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
    </Field>
  );
}

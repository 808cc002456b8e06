import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { parse, stringify } from "yaml";
import { requestJson } from "../../api/http";
import { formatTime } from "../../format/time";
import { useMoment, useObjectsAt, usePods } from "../../run/current";
import { Field } from "../../ui/Field";
import { Loaded } from "../../ui/Loaded";
import { useView } from "../../view/store";
import { CATALOGUE } from "../draft/hooks";
import { useForm, type Form } from "../forms/inputs";
import { JobFields, newJob } from "../forms/JobFields";
import { mergePatch, textAt, unusedName } from "../forms/manifest";
import { newNodePool, NodeFields } from "../forms/NodeFields";
import { QueueShare } from "../forms/QueueFields";
import { SchedulerFields, tidied } from "../forms/SchedulerFields";
import { Submitting } from "../forms/Submitting";
import type { Manifest } from "../types";
import { forNodes, sharedLabels, type Intervention, type Target } from "./steps";

const CONFIGURATION = "volcano-scheduler.conf";

interface Choice {
  label: string;
  runId: string;
  take: (steps: Manifest[]) => Promise<void>;
  onClose: () => void;
}

/** The names in use at the playhead, with the stems of copies: `gpu` for `gpu-0`. */
function useNames(kind: string): string[] {
  return useObjectsAt(kind).map(({ name }) => name.replace(/^.*\/|-\d+$/g, ""));
}

function useManifests(runId: string, kind: string) {
  const at = formatTime(useView.getState().playhead);
  return useQuery({
    queryKey: ["manifests", runId, kind, at],
    queryFn: async () =>
      (await requestJson<{ items: Manifest[] }>(`runs/${runId}/objects/`, { query: { kind, at } })).items,
  });
}

/** A list to choose from, which starts on what is selected in the result. */
function useTarget(kind: string, suits: (target: Target) => boolean): [Target | undefined, ReactNode] {
  const targets = useObjectsAt(kind).filter(suits);
  const [ref, setRef] = useState(useView.getState().selection);
  const target = targets.find((each) => each.ref === ref) ?? targets[0];
  const picker = (
    <Field label={`Which ${kind}`} hint={!target && `No ${kind} is in a state for that at this moment.`}>
      <select value={target?.ref ?? ""} disabled={!target} onChange={(event) => setRef(event.target.value)}>
        {targets.map((each) => (
          <option key={each.ref} value={each.ref}>
            {each.name.replace(/^default\//, "")}
          </option>
        ))}
      </select>
    </Field>
  );
  return [target, picker];
}

export function TakeStep({ intervention, label, take, onClose }: Choice & { intervention: Intervention }) {
  const [target, picker] = useTarget(intervention.kind, intervention.suits);
  const nodes = useObjectsAt("node");
  const [chosen, setChosen] = useState("");
  const groups = target && intervention.takesSelector ? sharedLabels(target, nodes) : [];
  const selector = groups.some(([each]) => each === chosen) ? chosen : "";
  const at = useMoment();
  const loading = usePods({ from: at, to: at });
  return (
    <Submitting
      label={label}
      disabled={!target || loading}
      onSubmit={() => take(intervention.steps(target!).map((step) => (selector ? forNodes(step, selector) : step)))}
      onClose={onClose}
    >
      <p>{intervention.help}</p>
      {picker}
      {groups.length > 0 && (
        <Field label="Together with">
          <select value={selector} onChange={(event) => setChosen(event.target.value)}>
            <option value="">no other node</option>
            {groups.map(([each, count]) => (
              <option key={each} value={each}>
                all {count} nodes with {each}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Submitting>
  );
}

interface EditingProps extends Choice {
  initial: Manifest;
  step?: (value: Manifest) => Manifest;
  children: (form: Form) => ReactNode;
}

function Editing({ initial, step = (apply) => ({ apply }), children, label, take, onClose }: EditingProps) {
  const form = useForm(initial);
  return (
    <Submitting label={label} onSubmit={() => take([step(form.value)])} onClose={onClose}>
      {children(form)}
    </Submitting>
  );
}

export function SubmitJob(choice: Choice) {
  const queues = useObjectsAt("queue").flatMap(({ name }) => (name === "root" ? [] : [name]));
  const classes = useObjectsAt("priorityclass").map(({ name }) => name);
  return (
    <Editing {...choice} initial={newJob(unusedName("newcomer", useNames("vcjob")))}>
      {(form) => <JobFields form={form} queues={queues} classes={classes} timed={false} />}
    </Editing>
  );
}

export function AddNodes(choice: Choice) {
  return (
    <Editing {...choice} initial={newNodePool(unusedName("extra", useNames("node")))}>
      {(form) => <NodeFields form={form} />}
    </Editing>
  );
}

export function ResizeQueue(choice: Choice) {
  const [target, picker] = useTarget("queue", ({ name }) => name !== "root");
  const queues = useManifests(choice.runId, "queue");
  return (
    <>
      {picker}
      <Loaded query={queues}>
        {(found) => {
          const initial = { spec: found.find((queue) => textAt(queue, ["metadata", "name"]) === target?.name)?.spec };
          const step = (value: Manifest) => ({ patch: target?.ref, with: mergePatch(initial, value) ?? {} });
          return (
            <Editing key={target?.ref} {...choice} initial={initial} step={step}>
              {(form) => <QueueShare form={form} />}
            </Editing>
          );
        }}
      </Loaded>
    </>
  );
}

export function Reconfigure(choice: Choice) {
  const catalogue = useQuery(CATALOGUE);
  const configMaps = useManifests(choice.runId, "configmap");
  const inForce = configMaps.data?.at(-1);
  const metadata = {
    name: textAt(inForce, ["metadata", "name"]) || "volcano-scheduler-configmap",
    namespace: textAt(inForce, ["metadata", "namespace"]) || "volcano-system",
  };
  const step = (value: Manifest) => ({
    apply: {
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata,
      data: { [CONFIGURATION]: stringify(tidied(value), { indentSeq: false }) },
    },
  });

  return (
    <Loaded query={configMaps}>
      {() => (
        <Loaded query={catalogue}>
          {({ scheduler, defaultConfiguration }) => (
            <Editing
              {...choice}
              initial={parse(textAt(inForce, ["data", CONFIGURATION]) || defaultConfiguration) as Manifest}
              step={step}
            >
              {(form) => <SchedulerFields form={form} scheduler={scheduler} />}
            </Editing>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

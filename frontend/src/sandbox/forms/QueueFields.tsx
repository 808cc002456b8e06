import type { Manifest } from "../types";
import { Input, YesNo, type Form } from "./inputs";
import { GPU, NAME } from "./manifest";

const BOUNDS = [
  { path: ["capability"], title: "Capability", hint: "the most it may ever hold" },
  { path: ["deserved"], title: "Deserved", hint: "its share under the capacity plugin" },
  { path: ["guarantee", "resource"], title: "Guarantee", hint: "kept for it while idle; at most what it deserves" },
];

export function newQueue(name: string): Manifest {
  return { apiVersion: "scheduling.volcano.sh/v1beta1", kind: "Queue", metadata: { name }, spec: { weight: 1 } };
}

export function QueueFields({ form, queues }: { form: Form; queues: string[] }) {
  return (
    <>
      <div className="fields">
        <Input form={form} path={NAME} label="Name" format="name" required />
        <Input form={form} path={["spec", "parent"]} label="Parent" placeholder="root" suggestions={queues} />
      </div>
      <QueueShare form={form} />
    </>
  );
}

export function QueueShare({ form }: { form: Form }) {
  return (
    <>
      <div className="fields">
        <Input form={form} path={["spec", "weight"]} label="Weight" format="count" min={1} placeholder="1" />
        <Input form={form} path={["spec", "priority"]} label="Priority" format="count" placeholder="0" />
        <YesNo form={form} path={["spec", "reclaimable"]} label="Reclaimable" />
      </div>
      {BOUNDS.map(({ path, title, hint }) => (
        <fieldset key={title}>
          <legend>
            {title} <span className="muted">{hint}</span>
          </legend>
          <div className="fields">
            <Input form={form} path={["spec", ...path, GPU]} label="GPUs" format="count" quoted />
            <Input form={form} path={["spec", ...path, "cpu"]} label="CPUs" format="quantity" />
            <Input form={form} path={["spec", ...path, "memory"]} label="Memory" format="quantity" />
          </div>
        </fieldset>
      ))}
    </>
  );
}

export function newPriorityClass(name: string): Manifest {
  return { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name }, value: 1000 };
}

export function PriorityFields({ form }: { form: Form }) {
  return (
    <div className="fields">
      <Input form={form} path={NAME} label="Name" format="name" required />
      <Input form={form} path={["value"]} label="Value" format="int" hint="Higher goes first." required />
    </div>
  );
}

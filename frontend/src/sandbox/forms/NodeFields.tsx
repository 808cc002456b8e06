import { Field } from "../../ui/Field";
import type { Manifest } from "../types";
import { Input, Pairs, type Form } from "./inputs";
import { annotation, GPU, NAME, textAt, valueAt } from "./manifest";

/** The vendors' totals. A real node offers pods a little less. */
const MACHINES = [
  { name: "8 × H100 (AWS p5.48xlarge)", cpu: "192", memory: "2048Gi", gpus: "8" },
  { name: "8 × H100 (Google a3-highgpu-8g)", cpu: "208", memory: "1872Gi", gpus: "8" },
  { name: "8 × A100 (AWS p4d.24xlarge)", cpu: "96", memory: "1152Gi", gpus: "8" },
  { name: "8 × A100 (Azure ND96asr v4)", cpu: "96", memory: "900Gi", gpus: "8" },
  { name: "4 × A100 (Google a2-highgpu-4g)", cpu: "48", memory: "340Gi", gpus: "4" },
  { name: "4 × A10G (AWS g5.12xlarge)", cpu: "48", memory: "192Gi", gpus: "4" },
  { name: "1 × T4 (AWS g4dn.xlarge)", cpu: "4", memory: "16Gi", gpus: "1" },
  { name: "No GPU, 64 CPUs", cpu: "64", memory: "256Gi", gpus: "" },
];

export function newNodePool(name: string): Manifest {
  const { cpu, memory, gpus } = MACHINES[0]!;
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: { name, annotations: { "playground/count": "2" } },
    status: { allocatable: { cpu, memory, [GPU]: gpus } },
  };
}

export function roomOf(node: Manifest) {
  const onlyCapacity = !valueAt(node, ["status", "allocatable"]) && valueAt(node, ["status", "capacity"]);
  return ["status", onlyCapacity ? "capacity" : "allocatable"];
}

export function NodeFields({ form }: { form: Form }) {
  const room = roomOf(form.value);
  const has = (resource: string) => textAt(form.value, [...room, resource]);
  const [least, greatest] = [textAt(form.value, annotation("min-count")), textAt(form.value, annotation("max-count"))];
  const autoscaled = Boolean(least || greatest);
  const machine = MACHINES.find(
    ({ cpu, memory, gpus }) => cpu === has("cpu") && memory === has("memory") && gpus === has(GPU),
  );

  function choose(name: string) {
    const chosen = MACHINES.find((each) => each.name === name);
    if (!chosen) return;
    form.set([...room, "cpu"], chosen.cpu);
    form.set([...room, "memory"], chosen.memory);
    form.set([...room, GPU], chosen.gpus || undefined);
  }

  return (
    <>
      <div className="fields">
        <Input form={form} path={NAME} label="Name" format="name" required />
        <Input
          form={form}
          path={annotation("count")}
          label="Nodes"
          format="count"
          min={autoscaled ? 0 : 1}
          placeholder="1"
          required={autoscaled}
          quoted
        />
      </div>
      <Field label="Machine">
        <select value={machine?.name ?? ""} onChange={(event) => choose(event.target.value)}>
          <option value="" disabled>
            Custom
          </option>
          {MACHINES.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <div className="fields">
        <Input form={form} path={[...room, GPU]} label="GPUs each" format="count" placeholder="0" quoted />
        <Input form={form} path={[...room, "cpu"]} label="CPUs each" format="quantity" required />
        <Input form={form} path={[...room, "memory"]} label="Memory each" format="quantity" required />
      </div>
      <div className="fields">
        <Input
          form={form}
          path={annotation("max-count")}
          label="Autoscale up to"
          format="count"
          min={least || 0}
          placeholder="Off"
          quoted
        />
        <Input
          form={form}
          path={annotation("min-count")}
          label="Down to"
          format="count"
          placeholder={autoscaled ? "0" : "Off"}
          quoted
        />
        <Input form={form} path={annotation("boot-takes")} label="Boot time" format="duration" placeholder="0s" />
      </div>
      <Pairs form={form} path={["metadata", "labels"]} label="Labels" hint="What a job's node selector matches." />
    </>
  );
}

import { Plus, X } from "lucide-react";
import { Button, IconButton } from "../../ui/Button";
import type { Manifest, Path } from "../types";
import { Input, Pairs, type Form } from "./inputs";
import { annotation, GPU, listAt, NAME, textAt, unusedName, valueAt } from "./manifest";

export const TASKS = ["spec", "tasks"];
const RESOURCES = ["template", "spec", "containers", 0, "resources"];

function newTask(name: string): Manifest {
  const resources = { requests: { cpu: "1", [GPU]: "1" }, limits: { [GPU]: "1" } };
  return {
    name,
    replicas: 2,
    template: {
      metadata: { annotations: { "playground/run-for": "10m" } },
      spec: { restartPolicy: "Never", containers: [{ name: "main", image: "busybox", resources }] },
    },
  };
}

export function newJob(name: string): Manifest {
  return {
    apiVersion: "batch.volcano.sh/v1alpha1",
    kind: "Job",
    metadata: { name },
    spec: { schedulerName: "volcano", tasks: [newTask("worker")] },
  };
}

/** Where a task's first container states a resource: a limit stands in for a request that is absent. */
export function resourcePath(task: unknown, resource: string): Path {
  const [request, limit] = [
    [...RESOURCES, "requests", resource],
    [...RESOURCES, "limits", resource],
  ];
  return !textAt(task, request) && textAt(task, limit) ? limit : request;
}

interface JobFieldsProps {
  form: Form;
  queues: string[];
  classes: string[];
  /** An intervention has its own time. */
  timed?: boolean;
}

export function JobFields({ form, queues, classes, timed = true }: JobFieldsProps) {
  const tasks = listAt(form.value, TASKS);
  const names = tasks.map((task) => textAt(task, ["name"]));
  const pods = tasks.reduce((sum, task) => sum + Number(textAt(task, ["replicas"])), 0);
  const hasFixedTasks = form.isFixed?.(TASKS);
  return (
    <>
      <div className="fields">
        <Input
          form={form}
          path={NAME}
          label="Name"
          format="name"
          required={!valueAt(form.value, ["metadata", "generateName"])}
        />
        <Input form={form} path={["spec", "queue"]} label="Queue" placeholder="default" suggestions={queues} />
        <Input
          form={form}
          path={["spec", "priorityClassName"]}
          label="Priority class"
          placeholder="none"
          suggestions={classes}
        />
      </div>
      <div className="fields">
        <Input
          form={form}
          path={["spec", "minAvailable"]}
          label="Gang minimum"
          format="count"
          max={form.isFixed && pods}
          placeholder="all pods"
        />
        {timed && <Input form={form} path={annotation("at")} label="Arrives at" format="duration" placeholder="0s" />}
        <Input form={form} path={annotation("count")} label="Copies" format="count" min={1} placeholder="1" quoted />
        {textAt(form.value, annotation("count")) && (
          <Input form={form} path={annotation("every")} label="One every" format="duration" placeholder="0s" />
        )}
      </div>
      {tasks.map((_, index) => (
        <fieldset key={`${index} of ${tasks.length}`} className="boxed stack">
          <legend>Task {index + 1}</legend>
          <TaskFields form={form} task={[...TASKS, index]} />
          {tasks.length > 1 && !hasFixedTasks && (
            <IconButton
              label={`Remove task ${index + 1}`}
              icon={X}
              onClick={() => form.set(TASKS, tasks.toSpliced(index, 1))}
            />
          )}
        </fieldset>
      ))}
      <div>
        <Button
          compact
          icon={Plus}
          disabled={hasFixedTasks}
          onClick={() => form.set(TASKS, [...tasks, newTask(unusedName("worker", names))])}
        >
          Add a task
        </Button>
      </div>
    </>
  );
}

function TaskFields({ form, task }: { form: Form; task: Path }) {
  function resource(name: string) {
    const set = (_: Path, amount: unknown) => {
      const limit = [...task, ...RESOURCES, "limits", name];
      const request = [...task, ...RESOURCES, "requests", name];
      // Kubernetes wants a GPU's limit to equal its request; any other limit follows only if it did before.
      const requested = textAt(form.value, request);
      const limited = textAt(form.value, limit);
      if (name === GPU || (limited && [limited, ""].includes(requested))) form.set(limit, amount);
      form.set(request, amount);
    };
    return { form: { ...form, set }, path: [...task, ...resourcePath(valueAt(form.value, task), name)] };
  }

  return (
    <>
      <div className="fields">
        <Input form={form} path={[...task, "name"]} label="Task name" format="name" />
        <Input form={form} path={[...task, "replicas"]} label="Pods" format="count" required />
        <Input
          form={form}
          path={[...task, "minAvailable"]}
          label="Task minimum"
          format="count"
          max={form.isFixed && textAt(form.value, [...task, "replicas"])}
          placeholder="all"
        />
      </div>
      <div className="fields">
        <Input {...resource(GPU)} label="GPUs per pod" format="count" placeholder="0" quoted />
        <Input {...resource("cpu")} label="CPUs per pod" format="quantity" />
        <Input {...resource("memory")} label="Memory per pod" format="quantity" />
      </div>
      <div className="fields">
        <Input
          form={form}
          path={[...task, "template", ...annotation("run-for")]}
          label="Runs for"
          format="duration"
          placeholder="ever"
        />
        <Pairs form={form} path={[...task, "template", "spec", "nodeSelector"]} label="Node selector" />
      </div>
    </>
  );
}

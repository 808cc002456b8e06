import type { Data } from "../../api/types";
import type { Manifest } from "../types";

export interface Target {
  ref: string;
  name: string;
  state: string;
  data: Data;
}

/** Something that happens to one object, and needs nothing more said. */
export interface Intervention {
  label: string;
  kind: "node" | "pod" | "queue";
  help: string;
  suits: (target: Target) => boolean;
  /** The steps, without their time. */
  steps: (target: Target, pods: Target[]) => Manifest[];
}

const KILLED = 137;
const short = ({ ref }: Target) => ref.replace("/default/", "/");
const alive = ({ state }: Target) => state === "Running" || state === "Bound";
const kill = (pod: Target) => ({ exit: short(pod), code: KILLED });
const ready = (status: string) => ({ status: { conditions: [{ type: "Ready", status }] } });

export const INTERVENTIONS: Intervention[] = [
  {
    label: "Fail a node",
    kind: "node",
    help: "It turns NotReady, and the pods on it die.",
    suits: ({ state }) => state !== "NotReady",
    steps: (node, pods) => [
      { patch: node.ref, with: ready("False") },
      ...pods.filter((pod) => alive(pod) && pod.data.node === node.name).map(kill),
    ],
  },
  {
    label: "Cordon a node",
    kind: "node",
    help: "Its pods go on running, and it takes no new ones.",
    suits: ({ state }) => state === "Ready",
    steps: (node) => [{ patch: node.ref, with: { spec: { unschedulable: true } } }],
  },
  {
    label: "Bring a node back",
    kind: "node",
    help: "A failed or cordoned node takes pods again.",
    suits: ({ state }) => state !== "Ready",
    steps: (node) => [{ patch: node.ref, with: { spec: { unschedulable: false }, ...ready("True") } }],
  },
  {
    label: "Kill a pod",
    kind: "pod",
    help: `Its containers exit with ${KILLED}, as when they run out of memory. Its job's policies decide what follows.`,
    suits: alive,
    steps: (pod) => [kill(pod)],
  },
  {
    label: "Delete a pod",
    kind: "pod",
    help: "As kubectl delete does. Its controller may make it anew.",
    suits: ({ state }) => !state.startsWith("Releasing"),
    steps: (pod) => [{ delete: short(pod) }],
  },
  {
    label: "Make a zombie",
    kind: "pod",
    help: "The pod is deleted, and stays Terminating for ever with its resources.",
    suits: alive,
    steps: (pod) => [
      { patch: short(pod), with: { metadata: { annotations: { "playground/stop-takes": "never" } } } },
      { delete: short(pod) },
    ],
  },
  {
    label: "Close a queue",
    kind: "queue",
    help: "It admits no new jobs. Those that run go on.",
    suits: ({ name, state }) => state === "Open" && name !== "root",
    steps: (queue) => [{ command: "CloseQueue", target: queue.ref }],
  },
  {
    label: "Open a queue",
    kind: "queue",
    help: "A closed queue admits jobs again.",
    suits: ({ state }) => state !== "Open",
    steps: (queue) => [{ command: "OpenQueue", target: queue.ref }],
  },
];

/** The JSON merge patch that turns one value into the other; undefined if they are equal. */
export function mergePatch(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (!isMapping(before) || !isMapping(after)) return after ?? null;
  const changes = Object.keys({ ...before, ...after }).map((key) => [key, mergePatch(before[key], after[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

function isMapping(value: unknown): value is Manifest {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

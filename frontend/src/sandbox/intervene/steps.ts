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
  /** Whether it can happen to all nodes with a label instead. */
  takesSelector?: boolean;
  /** The steps, without their time. */
  steps: (target: Target) => Manifest[];
}

const KILLED = 137;
const short = ({ ref }: Target) => ref.replace("/default/", "/");
const alive = ({ state }: Target) => state === "Running" || state === "Bound";
const kill = (pod: Target) => ({ exit: short(pod), code: KILLED });
const gpuOf = ({ data }: Target) => Object.keys(data.allocatable ?? {}).find((name) => name.endsWith("/gpu"));

export const INTERVENTIONS: Intervention[] = [
  {
    label: "Fail a node",
    kind: "node",
    help: "Its machine dies. It turns NotReady 50 s later. Its pods are evicted 5 min after that, and stay Terminating.",
    suits: ({ state }) => state !== "NotReady",
    takesSelector: true,
    steps: (node) => [{ fail: node.ref }],
  },
  {
    label: "Fail a GPU",
    kind: "node",
    help: "The node offers one GPU fewer. Its pods go on running.",
    suits: (node) => Boolean(gpuOf(node)),
    steps: (node) => [{ fail: node.ref, devices: { [gpuOf(node)!]: 1 } }],
  },
  {
    label: "Cordon a node",
    kind: "node",
    help: "Its pods go on running, and it takes no new ones.",
    suits: ({ state }) => state === "Ready",
    takesSelector: true,
    steps: (node) => [{ cordon: node.ref }],
  },
  {
    label: "Drain a node",
    kind: "node",
    help: "It is cordoned, and its pods are evicted as their PodDisruptionBudgets allow. A DaemonSet's stay.",
    suits: () => true,
    takesSelector: true,
    steps: (node) => [{ drain: node.ref }],
  },
  {
    label: "Bring a node back",
    kind: "node",
    help: "A failed, cordoned or drained node takes pods again, with all its GPUs.",
    suits: () => true,
    takesSelector: true,
    steps: (node) => [{ recover: node.ref }],
  },
  {
    label: "Delete a node",
    kind: "node",
    help: "It leaves the cluster, and its pods are removed a minute later.",
    suits: () => true,
    steps: (node) => [{ delete: node.ref }],
  },
  {
    label: "Kill a pod",
    kind: "pod",
    help: `Its containers exit with ${KILLED}, as when they run out of memory. Its restartPolicy and its job's policies decide what follows.`,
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

/** A step for one node, as one for all that the selector chooses. */
export function forNodes(step: Manifest, selector: string): Manifest {
  return { ...Object.fromEntries(Object.keys(step).map((verb) => [verb, "nodes"])), selector };
}

/** The labels that a node shares with others, as selectors, with how many nodes each chooses. */
export function sharedLabels(node: Target, nodes: Target[]): [string, number][] {
  return Object.entries(node.data.labels ?? {}).flatMap(([key, value]): [string, number][] => {
    const count = nodes.filter(({ data }) => data.labels?.[key] === value).length;
    return count > 1 ? [[`${key}=${value}`, count]] : [];
  });
}

import { expect, test } from "vitest";
import type { Reason } from "../api/types";
import { changesOf, EVICTION, modelOf, type Brief } from "./changes.fixture";
import folds from "./folds.fixture.json";
import { heldBy, heldDuring, queueTree, busiestMoment } from "./series";
import { pointAt } from "./track";

test.each(folds.cases)("as in the engine's fold, $name", ({ changes, evictions, usage, pods }) => {
  const reasons: Record<string, Reason> = folds.reasons;
  const model = modelOf(
    changes.map(([at, ref, state, data, reason]) => [at, ref, state, data, reasons[reason as string]] as Brief),
  );
  const held = [...model.gangs].map(([name, gang]) => [name, gang.usage.map((u) => [u.at, u.placed, u.held])]);
  const left = model.ofKind("pod").flatMap((pod) => {
    const last = pointAt(pod, Infinity);
    return last ? [[pod.ref, [last.state, last.data.node ?? null]] as const] : [];
  });
  expect(model.evictions).toEqual(evictions);
  expect(Object.fromEntries(held)).toEqual(usage);
  expect(Object.fromEntries(left)).toEqual(pods);
});

test("a gang holds what its placed pods ask for, until they are gone", () => {
  const model = modelOf(EVICTION);
  const held = [
    { at: 1000, value: 0.3 },
    { at: 8000, value: 0.1 },
  ];
  expect(heldBy([model.gangOf("vcjob/default/low")!], "cpu")).toEqual(held);
  expect(heldDuring(model.stays.get("n")!, "cpu")).toEqual(held);
});

test("a pod made anew under its old name knows nothing of the old one", () => {
  const pod = modelOf(EVICTION).tracks.get("pod/default/low-1");
  expect(pointAt(pod, 7999)?.data.node).toBe("n");
  expect(pointAt(pod, 8000)?.data.node).toBeUndefined();
});

test("changes that come twice count once", () => {
  const model = modelOf(EVICTION);
  for (const change of changesOf(EVICTION)) model.apply(change);
  expect(model).toEqual(modelOf(EVICTION));
});

test("a parent queue counts its children's gangs, and queues that are each other's parents are both listed", () => {
  const tree = queueTree(
    modelOf([
      [0, "queue/org", "Open"],
      [0, "queue/team", "Open", { parent: "org" }],
      [0, "queue/a", "Open", { parent: "b" }],
      [0, "queue/b", "Open", { parent: "a" }],
      [0, "podgroup/default/g", "Pending", { queue: "team" }],
    ]),
  );
  expect(tree.map(({ name, gangs, children }) => [name, gangs.length, children.length])).toEqual([
    ["org", 1, 1],
    ["a", 0, 0],
    ["b", 0, 0],
  ]);
});

test("only a run that leaves nothing at its end has a busiest moment to rest on", () => {
  expect(busiestMoment(modelOf(EVICTION))).toBeUndefined();
  const finished = modelOf([
    [2, "pod/default/p", "Running", { node: "n" }],
    [6, "pod/default/p", "Succeeded"],
  ]);
  expect(busiestMoment(finished)).toBe(3000);
});

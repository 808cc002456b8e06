import { expect, test } from "vitest";
import { moved, unusedName, withValue } from "./manifest";

test("setting a field keeps the others, and leaves the original alone", () => {
  const job = { spec: { tasks: [{ name: "a", unknown: 1 }, { name: "b" }] } };
  expect(withValue(job, ["spec", "tasks", 0, "name"], "c")).toEqual({
    spec: { tasks: [{ name: "c", unknown: 1 }, { name: "b" }] },
  });
  expect(job.spec.tasks[0]?.name).toBe("a");
});

test("clearing a field takes its empty parents with it", () => {
  const queue = { kind: "Queue", spec: { guarantee: { resource: { cpu: "1" } } } };
  expect(withValue(queue, ["spec", "guarantee", "resource", "cpu"], undefined)).toEqual({ kind: "Queue" });
});

test("moves an item, and finds a free name", () => {
  expect(moved(["a", "b", "c"], 2, 1)).toEqual(["a", "c", "b"]);
  expect(unusedName("gpu", ["gpu", "gpu2"])).toBe("gpu3");
});

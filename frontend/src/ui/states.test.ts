import { expect, test } from "vitest";
import { lookOf } from "./states";

test.each([
  [
    "pods",
    ["Pending", "Allocated", "Pipelined", "Bound", "Running", "Releasing", "ReleasingFailed", "Succeeded", "Failed"],
  ],
  ["PodGroups", ["Pending", "Inqueue", "Running", "Unknown", "Completed"]],
  ["nodes", ["Ready", "NotReady", "Cordoned"]],
])("the states of %s are told apart without colour", (_, states) => {
  const looks = states.map(lookOf);
  expect(new Set(looks.map((look) => look.pattern)).size).toBe(states.length);
  expect(new Set(looks.map((look) => look.icon)).size).toBe(states.length);
});

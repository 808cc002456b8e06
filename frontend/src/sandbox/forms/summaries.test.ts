import { expect, test } from "vitest";
import { stepSummary } from "./summaries";

test.each([
  [{ spec: { unschedulable: true } }, "unschedulable true"],
  [{ spec: { unschedulable: false, taints: null } }, "unschedulable false, remove taints"],
  [{ metadata: { labels: { disk: "ssd" } } }, 'labels.disk "ssd"'],
])("a patch's step says what it sets: %j", (patch, told) => {
  expect(stepSummary({ patch: "node/gpu-0", with: patch })).toBe(`patch node/gpu-0: ${told}`);
});

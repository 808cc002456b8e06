import { expect, test } from "vitest";
import type { PlanPoint } from "../api/generated";
import { along, heights } from "./placing";

const point = (value: string, high: number | null = 0, isCurrent = false) =>
  ({ point: { values: [value] }, onCurve: true, isCurrent, measures: [{ high }] }) as PlanPoint;

test("a queue's values are in the order of their amounts, and no capability comes last", () => {
  const knob = { kind: "queue", label: "a's capability of memory", current: "" } as const;
  const { x } = along(
    knob,
    ["", "1Ti", "512Gi", "900G"].map((value) => point(value)),
  );
  expect(x.values.map(x.format)).toEqual(["512Gi", "900G", "1Ti", "unset"]);
});

test("a wait far beyond the goal and today's does not set the scale", () => {
  expect(heights([point("0", null), point("1", 9000), point("2", 100, true), point("3", 5)], 0, 10)).toEqual([
    0, 10, 100, 5,
  ]);
});

import { expect, test } from "vitest";
import { EVICTION, modelOf } from "../run/changes.fixture";

import { Axis, Scale } from "./axis";
import { buildRows, type RowOptions } from "./rows";
import { layOut, stretchesOf } from "./slices";

function rowsOf(options: Partial<RowOptions> = {}) {
  const model = modelOf(EVICTION);
  const usual = {
    grouping: "job",
    search: "",
    filter: "",
    toggled: new Map<string, boolean>(),
    within: null,
    hasAllPods: true,
    room: 12,
  } as const;
  return buildRows(model, { ...usual, ...options });
}

test.each<[Partial<RowOptions>, string]>([
  [{}, "low low-0 low-1 high"],
  [{ toggled: new Map([["gang default/low-1", false]]) }, "low high"],
  [{ grouping: "queue" }, "team low low-0 low-1 absent high"],
  [{ grouping: "node" }, "n low-0 low-1"],
  [{ search: " LOW-0" }, "low low-0"],
  [{ search: "vcjob/low" }, "low low-0 low-1"],
  [{ search: "pod/default/low-1" }, "low low-1"],
  [{ room: 3 }, "low high"],
  [{ grouping: "queue", filter: "Releasing" }, "team low low-1"],
  [{ within: { from: 0, to: 3000 } }, "low low-0 low-1"],
])("rows with %o", (options, labels) => {
  expect(rowsOf(options).map((row) => row.label)).toEqual(labels.split(" "));
});

test("a gang's bar is cut where its count against its minimum changes", () => {
  expect(stretchesOf(rowsOf()[0]!).map(({ from, state, note }) => `${from} ${state} ${note}`)).toEqual([
    "0 Pending 0/2",
    "0 Inqueue 0/2",
    "1000 Inqueue 2/2",
    "2000 Running 2/2",
    "8000 Running 1/2",
  ]);
});

test("a state that passes within an instant can be seen, and hides no other", () => {
  const [pending, bound, running] = layOut(stretchesOf(rowsOf()[1]!), new Scale(new Axis([], 8000, false), null, 800));
  expect(bound).toMatchObject({ state: "Bound", from: 1000, to: 1000, left: pending!.right, right: running!.left });
  expect(bound!.right - bound!.left).toBeGreaterThan(5);
});

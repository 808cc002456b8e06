import { expect, test } from "vitest";
import { modelOf, type Brief } from "../run/changes.fixture";
import { addFigures } from "../run/figures";
import { valueAt } from "../run/series";
import { queueLines } from "./chartLines";

const job = (name: string, queue: string, cpu: number): Brief[] => [
  [0, `podgroup/default/${name}`, "Running", { queue }],
  [0, `pod/default/${name}`, "Running", { group: `default/${name}`, node: "n", request: { cpu } }],
];

test("a share falls when the cluster grows, and when pods begin to terminate", () => {
  const model = modelOf([
    [0, "node/n", "Ready", { allocatable: { cpu: 4 } }],
    ...job("a", "q", 1),
    ...job("b", "q", 1),
    [16, "node/more", "Ready", { allocatable: { cpu: 96 } }],
  ]);
  addFigures(model, { jobs: {}, releasing: { "default/b": [[30_000, 1, { cpu: 1 }]] }, detailed: [] });
  const { share } = queueLines(model, "cpu")[0]!;
  expect([10_000, 20_000, 30_000].map((at) => valueAt(share, at))).toEqual([50, 2, 1]);
});

test("of many queues, those that hold or wait most have a line, and the rest share one", () => {
  const small = [..."abcdefghi"].flatMap((queue) => [...job(`${queue}1`, queue, 1), ...job(`${queue}2`, queue, 1)]);
  const model = modelOf([[0, "node/n", "Ready", { allocatable: { cpu: 100 } }], ...small, ...job("big", "hog", 82)]);
  const jobs = { "vcjob/default/late": [[0, { queue: "starved", waits: true, groups: [] }] as [number, object]] };
  addFigures(model, { jobs, releasing: {}, detailed: [] });
  const lines = queueLines(model, "cpu");
  expect(lines.map(({ name }) => name)).toEqual(["hog", "starved", "a", "b", "c", "d", "e", "4 other queues"]);
  expect(lines.map(({ share }) => valueAt(share, 0))).toEqual([82, 0, 2, 2, 2, 2, 2, 8]);
});

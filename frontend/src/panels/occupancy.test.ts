import { expect, test } from "vitest";
import { EVICTION, modelOf } from "../run/changes.fixture";
import { describeSplit, grouped, occupancyAt, partitionsOf, splitOf } from "./occupancy";

test("a terminating pod's room is releasing, and free once it has gone", () => {
  const split = (at: number) => splitOf(occupancyAt(modelOf(EVICTION), at), "cpu");
  expect(split(7000)).toEqual({ used: 0.1, releasing: 0.2, free: 0.7, unavailable: 0, total: 1 });
  expect(split(8000)).toEqual({ used: 0.1, releasing: 0, free: 0.9, unavailable: 0, total: 1 });
});

test("what a NotReady or cordoned node has left is not free, and one that is overfull takes nothing from the others", () => {
  const model = modelOf([
    [0, "node/up", "Ready", { allocatable: { cpu: 1 } }],
    [0, "node/down", "NotReady", { allocatable: { cpu: 2 } }],
    [0, "node/closed", "Cordoned", { allocatable: { cpu: 4 } }],
    [0, "node/shrunk", "Ready", { allocatable: { cpu: 1 } }],
    [0, "pod/default/p", "Running", { node: "shrunk", request: { cpu: 3 } }],
  ]);
  expect(describeSplit("cpu", splitOf(occupancyAt(model, 0), "cpu"))).toBe("3 used, 1 free, 6 unavailable");
});

test("nodes are grouped by HyperNode, zone or a label that some of them share", () => {
  const labels = (host: string, zone: string) => ({ labels: { host, os: "linux", disk: zone, zone } });
  const model = modelOf([
    [0, "node/a", "Ready", labels("a", "east")],
    [0, "node/b", "Ready", labels("b", "east")],
    [0, "node/c", "Ready", labels("c", "west")],
    [0, "hypernode/rack", "Active", { tier: 1, nodes: ["b", "c"] }],
  ]);
  const partitions = partitionsOf(model);
  expect(partitions.map(({ label }) => label)).toEqual(["HyperNode, tier 1", "zone", "disk"]);
  const groups = grouped(occupancyAt(model, 0), partitions[0]);
  expect(groups.map(([name, nodes]) => [name, nodes.length])).toEqual([
    ["other nodes", 1],
    ["rack", 2],
  ]);
});

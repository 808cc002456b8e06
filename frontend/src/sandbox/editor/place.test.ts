import { expect, test } from "vitest";
import { documentAt, placeAt } from "./place";

const CONFIGURATION = `data:
  volcano-scheduler.conf: |
    tiers:
    - plugins:
      - name: gang
      - name: binpack
`;

test.each([
  ["spe", [], null, "spe"],
  ["spec:\n  queue: a\n  minAv", ["spec"], null, "minAv"],
  [
    "spec:\n  tasks:\n  - name: w\n    template:\n      spec: {}\n\n    # a comment\n    rep",
    ["spec", "tasks"],
    null,
    "rep",
  ],
  ["spec:\n  policies:\n    - event: Pod", ["spec", "policies"], "event", "Pod"],
  ["spec:\n  policies:\n  - {event: PodFailed, action: Re", ["spec", "policies"], "action", "Re"],
  ["resources: {requests: {cpu: 1}, limits: {nvidia.com/g", ["resources", "limits"], null, "nvidia.com/g"],
  ["actions: enqueue, all", [], "actions", "all"],
])("finds the place in %j", (before, path, key, word) => {
  expect(placeAt(before)).toMatchObject({ path, key, word });
});

test("knows which plugin's arguments are being written", () => {
  expect(placeAt(`${CONFIGURATION}        arguments:\n          bin`)).toEqual({
    path: ["data", "volcano-scheduler.conf", "tiers", "plugins", "arguments"],
    key: null,
    item: "binpack",
    word: "bin",
  });
});

test("a new list item does not take the name of the one before", () => {
  expect(placeAt(`${CONFIGURATION}      - name: `)).toMatchObject({ key: "name", item: null });
});

test("a comment is no place", () => {
  expect(placeAt("spec: # min")).toBeNull();
});

test("only the document at the cursor counts", () => {
  const text = "kind: Node\n---\nspec:\nkind: Queue\n---\nkind: Pod";
  expect(documentAt(text, text.indexOf("spec") + 2)).toEqual({ before: "\nsp", whole: "\nspec:\nkind: Queue" });
});

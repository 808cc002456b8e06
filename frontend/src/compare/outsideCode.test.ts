import { expect, test } from "vitest";
import { codeCaptions, standInChoices } from "./outsideCode";

const CHANGED = { "stand-in/pr-1/gang": "1.0+a", "action/tidy": "2.0+b", absent: null };

test("each side is told by the code that the other does not have", () => {
  expect(codeCaptions(CHANGED, {})).toEqual(["gang from pr-1", "action tidy"]);
  expect(codeCaptions({}, CHANGED)).toEqual(["built-in gang", "without action tidy"]);
  expect(codeCaptions(CHANGED, CHANGED)).toEqual([]);
  expect(codeCaptions({ "stand-in/pr-2/gang": "1" }, { "stand-in/pr-1/gang": "1" })).toEqual(["gang from pr-2"]);
  expect(codeCaptions({ ours: "1.0+a" }, { ours: "1.0+b" })).toEqual(["plugin ours 1.0+a"]);
});

test("a run is offered the packages that it does not use, and the way back", () => {
  const installed = { ...CHANGED, "stand-in/pr-2/gang": "1", "stand-in/pr-2/preempt": "1" };
  expect(standInChoices(installed, {}).map(({ label }) => label)).toEqual([
    "gang from pr-1",
    "gang, preempt from pr-2",
  ]);
  expect(standInChoices(installed, CHANGED).map(({ value }) => value)).toEqual(["none", "pr-2"]);
});

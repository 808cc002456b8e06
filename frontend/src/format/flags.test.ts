import { expect, test } from "vitest";
import { asSentence } from "./names";

test.each([
  ["so v1.15.1 is assumed; --volcano sets it", "So v1.15.1 is assumed; “Volcano release” in Settings sets it."],
  ["say more of each job, given --volcano v1.14.4.", "Say more of each job, given the release v1.14.4 in Settings."],
  ["(another --seed may restore it)", "(another seed may restore it)."],
  ["`--assume a --assume b-c` gives it", "`assume: [a, b-c]` in the Scenario document gives it."],
  ["set an end (--until)", "Set an end (“Run until” in Settings)."],
  ["assume it (--assume a-b)", "Assume it."],
  ["Volcano runs with --node-selector=a:b", "Volcano runs with --node-selector=a:b."],
])("a notice names the page's control, and no flag of ours: %s", (message, shown) => {
  expect(asSentence(message)).toBe(shown);
});

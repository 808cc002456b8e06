import { expect, test } from "vitest";
import { asSentence } from "./names";
import { formatResources } from "./resources";
import { formatTime, parseTime } from "./time";

test.each([
  ["0s", 0],
  ["0.25s", 250],
  ["1m30s", 90_000],
  ["26h1s", 93_601_000],
])("%s is %i ms", (text, milliseconds) => {
  expect(formatTime(milliseconds)).toBe(text);
  expect(parseTime(text)).toBe(milliseconds);
});

test.each(["", "9", "1d", "-1s", "1s later"])("%j is no time", (text) => {
  expect(parseTime(text)).toBeNull();
});

test("devices are named first, and bytes in Kubernetes' units", () => {
  expect(formatResources({ memory: 1.5 * 2 ** 30, pods: 1, cpu: 0.5, "nvidia.com/gpu": 8, "x.io/y": 0 })).toBe(
    "8 GPU, 0.5 CPU, 1.5Gi Memory",
  );
});

test("a message becomes a sentence without changing a name", () => {
  expect(asSentence("the dump's pods run for ever")).toBe("The dump's pods run for ever.");
  expect(asSentence("vcjob/train has no queue.")).toBe("vcjob/train has no queue.");
});

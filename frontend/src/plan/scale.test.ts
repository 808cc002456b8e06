import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../format/time";
import { ticksOver } from "./scale";

test("ticks are round, and take in both ends", () => {
  expect(ticksOver(22, 41, 4, "count")).toEqual([20, 25, 30, 35, 40, 45]);
  expect(ticksOver(0, 0.3, 3, "amount")).toEqual([0, 0.1, 0.2, 0.3]);
  expect(ticksOver(0, 50 * MINUTE, 4, "time")).toEqual([0, 15, 30, 45, 60].map((n) => n * MINUTE));
  expect(ticksOver(0, 100 * HOUR, 3, "time")).toEqual([0, 48, 96, 144].map((n) => n * HOUR));
});

test("a count has no tick between whole numbers, and a single value still has an axis", () => {
  expect(ticksOver(2, 4, 8, "count")).toEqual([2, 3, 4]);
  expect(ticksOver(3, 3, 5, "count")).toEqual([3, 4]);
});

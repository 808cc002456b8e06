import { expect, test } from "vitest";
import { spread } from "./spread";

test("marks keep their places, but neither overlap nor leave the ruler", () => {
  expect(spread([20, 60], 10, 100)).toEqual([15, 55]);
  expect(spread([0, 0, 50, 100, 100], 10, 100)).toEqual([0, 10, 45, 80, 90]);
});

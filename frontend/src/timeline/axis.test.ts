import { expect, test } from "vitest";
import { HOUR, SECOND } from "../format/time";
import { Axis, Scale } from "./axis";

const BURSTS = [0, SECOND, 2 * SECOND, HOUR, HOUR + SECOND];

test("a second beside a quiet hour is wide enough to read", () => {
  const axis = new Axis(BURSTS, HOUR + SECOND, true);
  const scale = new Scale(axis, null, 800);
  expect(axis.quiet).toEqual([{ from: 2 * SECOND, to: HOUR }]);
  expect(scale.x(2 * SECOND) - scale.x(SECOND)).toBeGreaterThan(15);
  expect(scale.ticks()).toContain(HOUR);
});

test.each([
  ["it is asked for", BURSTS, false],
  ["the run is short", [0, SECOND, 30 * SECOND], true],
  ["things happen all along", [0, 1, 2, 12, 30, 31, 70, 140, 141, 300].map((at) => at * SECOND), true],
  ["the run is crowded", [...Array.from({ length: 500 }, (_, index) => index * SECOND), HOUR], true],
])("time is even when %s", (_, moments, shorten) => {
  expect(new Axis(moments, moments.at(-1)!, shorten).quiet).toEqual([]);
});

test("pixels turn back into the time that they came from", () => {
  const scale = new Scale(new Axis(BURSTS, 2 * HOUR, true), { from: 500, to: 1.5 * HOUR }, 640);
  for (const at of [0, 500, 1999, HOUR / 2, HOUR + 1, 3 * HOUR]) expect(scale.time(scale.x(at))).toBeCloseTo(at, 3);
});

test("zooming keeps the time under the pointer, and neither it nor panning leaves the run", () => {
  const axis = new Axis(BURSTS, HOUR + SECOND, true);
  const whole = new Scale(axis, null, 800);
  const close = new Scale(axis, whole.zoomed(0.25, 200), 800);
  expect(close.time(200)).toBeCloseTo(whole.time(200));
  expect(close.panned(-1e6)?.from).toBe(0);
  expect(close.panned(1e6)?.to).toBeCloseTo(axis.whole.to);
  expect(close.zoomed(5, 0)).toBeNull();
});

import { expect, test } from "vitest";
import type { Knobs } from "../api/generated";
import { firstQuestion, newGoal, questionOf, requestOf, type Question } from "./question";

const KNOBS: Knobs = { pools: [{ pool: "gpu", size: 4 }], queues: [], fields: [], allocatable: {}, hasRealWaits: true };
const asked = (fields: Partial<Question>) => requestOf({ ...firstQuestion(KNOBS), ...fields });
const values = (values: string) => ({
  queues: [{ queue: "a", field: "deserved" as const, resource: "memory", values }],
});

test("a range stands for each of its values", () => {
  expect(asked(values("1, 64Gi..200Gi/64Gi")).queues![0]!.values).toEqual(["1", "64Gi", "128Gi", "192Gi"]);
});

test("what could be taken in two ways is refused", () => {
  expect(() => asked({ goals: [{ ...newGoal("wait"), limit: "30" }] })).toThrow("not a time");
  expect(() => asked({ growth: "1.5" })).toThrow("not a percentage");
  expect(() => asked({ growth: "12,5%" })).toThrow("not a percentage");
  for (const range of ["5..1", "1Gi..4Ti", "1..999999"]) expect(() => asked(values(range))).toThrow("not a range");
});

test("a plan's request fills the form that would ask it again", () => {
  const request = asked({ ...values("1..3"), goals: [newGoal("wait"), newGoal("starved")], growth: "0, 25%" });
  expect(request.goals[0]).toEqual({ kind: "wait", queue: null, percentile: 95, limit: 1_800_000 });
  expect(requestOf(questionOf(request))).toEqual(request);
});

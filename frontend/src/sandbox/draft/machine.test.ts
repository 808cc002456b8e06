import { expect, test } from "vitest";
import { ApiError } from "../../api/http";
import { withAdded } from "./files";
import { withUnchanged } from "./keeping";
import { next, opened, type Draft, type DraftEvent, type Home } from "./machine";

const file = (name: string, text: string) => ({ name, text });
const MINE: Home = { scenarioId: "s", table: null };
const MASKED: Home = { scenarioId: "s", table: { bcd: "acme" } };
const FAILED: DraftEvent = { type: "failed", failure: new ApiError("no", 400) };
const LEFT: DraftEvent = { type: "leftEditor" };

function typed(text: string, hold = false): DraftEvent {
  return { type: "changed", files: [file("a", text)], typed: true, hold };
}

/** The answer to a pause in typing, as if nothing had been typed since. */
function ran({ files: from }: Draft): DraftEvent {
  return { type: "ran", from, files: from, runId: "next", home: MINE, label: "", typed: true };
}

function after(events: (DraftEvent | typeof ran)[], home = MINE): Draft {
  const start: DraftEvent[] = [
    { type: "located", home },
    { type: "loaded", files: [file("a", "first")] },
  ];
  return [...start, ...events].reduce<Draft>(
    (draft, event) => next(draft, typeof event === "function" ? event(draft) : event),
    opened("run"),
  );
}

test.each([
  ["current", []],
  ["changed", [typed("a")]],
  ["current", [typed("a"), ran]],
  ["refused", [typed("a"), FAILED, typed("ab")]],
  ["blank", [typed("a"), FAILED, typed("# nothing\n---\n")]],
  ["held", [typed("a", true), FAILED, typed("ab")]],
  ["changed", [typed("a", true), { type: "choseMask", mask: false }]],
  ["current", [typed("a"), FAILED, { type: "discarded" }, FAILED]],
] as [string, DraftEvent[]][])("it is %s after the events of case %#", (phase, events) => {
  expect(after(events).phase).toBe(phase);
});

test("an edit goes on until its author has left the editor and all of it has run", () => {
  expect(after([typed("a")]).amends).toBe(false);
  expect(after([typed("a"), ran, typed("ab")]).amends).toBe(true);
  expect(after([typed("a"), ran, typed("a["), FAILED, LEFT, typed("a[]")]).amends).toBe(true);
  expect(after([typed("a"), ran, LEFT, typed("ab")]).amends).toBe(false);
});

test("an answer does not replace what was typed while it was on its way", () => {
  const sent = after([typed("a")]);
  expect(next(next(sent, typed("ab")), ran(sent))).toMatchObject({ phase: "changed", files: [file("a", "ab")] });
});

test("a masked scenario asks nothing, and cannot be told to run with real names", () => {
  const draft = after([typed("a", true), { type: "choseMask", mask: false }], MASKED);
  expect(draft).toMatchObject({ phase: "changed", mask: true });
});

test("added files go before what the forms added, and beside a file that they may not replace", () => {
  const present = [file("a.yaml", "old"), file("added.yaml", "pool")];
  const names = (replaces: boolean) =>
    withAdded(present, [file("a.yaml", "new"), file("a.yaml", "twin")], () => replaces).map(({ text }) => text);
  expect([names(true), names(false)]).toEqual([
    ["new", "twin", "pool"],
    ["old", "new", "twin", "pool"],
  ]);
});

test("a large file that was left out of a kept draft comes back from its run", () => {
  const kept = { files: [file("dump", ""), file("job", "typed")], unchanged: ["dump"], mask: false, held: false };
  const { files } = withUnchanged(kept, [file("dump", "large"), file("job", "old")]);
  expect(files).toEqual([file("dump", "large"), file("job", "typed")]);
});

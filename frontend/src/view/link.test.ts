import { expect, test } from "vitest";
import { viewFromQuery, viewToQuery } from "./link";
import { FRESH_VIEW, type View } from "./store";

const LINK =
  "?t=1h2m3.5s&select=pod/ml/a&from=10s&to=2h&scale=even&by=node&panel=pods&search=a+%26+b&only=Bound&compare=x_1";
const VIEW: View = {
  playhead: 3_723_500,
  pinned: true,
  playing: false,
  selection: "pod/ml/a",
  span: { from: 10_000, to: 7_200_000 },
  even: true,
  grouping: "node",
  panel: "pods",
  search: "a & b",
  filter: "Bound",
  compareWith: "x_1",
};

test("a link that has been sent keeps its meaning", () => {
  expect(viewFromQuery(LINK)).toEqual(VIEW);
  expect(viewToQuery(VIEW)).toBe(LINK);
});

test("an untouched view adds nothing to a link", () => {
  expect(viewToQuery({ ...FRESH_VIEW, playhead: 5000 })).toBe("");
});

test("a damaged link opens on the usual view", () => {
  expect(viewFromQuery("?t=soon&from=9s&to=1s&by=colour&panel=&compare=../x")).toEqual(FRESH_VIEW);
});

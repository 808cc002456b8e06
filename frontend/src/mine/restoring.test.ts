import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { restoreFiles, restoreText } from "./restoring";

const OWN = `kind: Job
metadata: {name: train}
spec:
  tasks:
  - name: chief
    replicas: 1  # only ever one
    env: [{name: KEY, value: 'chief-key'}]
    command:
    - python
    - chief.py
  - name: worker
    replicas: 2
    env: [{name: KEY, value: worker-key}]
    script: |
      one
      two
`;
const STORED = OWN.replace("'chief-key'", '""')
  .replace("worker-key", '""')
  .replace("\n    - python\n    - chief.py", " []\n\n")
  .replace("|\n      one\n      two", '""\n\n');

const restored = (edited: string) => restoreText({ own: OWN, stored: STORED, edited });
const CHIEF = / {2}- name: chief[^]*(?= {2}- name: worker)/;

describe("an edit of the stored text is made in the author's", () => {
  test.each<[string, (text: string) => string]>([
    ["a changed value", (text) => text.replace("replicas: 2", "replicas: 3")],
    ["a change on a blank's line", (text) => text.replaceAll("name: KEY", "name: TOKEN")],
    ["a renamed object", (text) => text.replace("train", "tune")],
    ["a renamed item", (text) => text.replace("name: worker", "name: helper")],
    ["a new field", (text) => text.replace("spec:\n", "spec:\n  queue: a\n")],
    ["a removed field", (text) => text.replace("    replicas: 2\n", "")],
    ["a removed item", (text) => text.replace(CHIEF, "")],
    ["a new item", (text) => text.replace("  tasks:\n", "  tasks:\n  - name: new\n    command: []\n")],
    ["a new document", (text) => `${text}---\nkind: Queue\n`],
  ])("%s", (_, edit) => {
    expect(restored(edit(STORED))).toBe(edit(OWN));
  });

  test("a field between a blank and the lines that it left empty", () => {
    const edited = STORED.replace("command: []", "command: []\n    minAvailable: 1");
    expect(restored(edited)).toBe(OWN.replace("chief.py", "chief.py\n    minAvailable: 1"));
  });

  test("items that change places keep their own values", () => {
    const swap = (text: string) => text.replace(CHIEF, "") + CHIEF.exec(text)![0];
    expect(parse(restored(swap(STORED)))).toEqual(parse(swap(OWN)));
  });

  test("a document that is written afresh keeps its values", () => {
    expect(parse(restored(JSON.stringify(parse(STORED))))).toEqual(parse(OWN));
  });

  test("a value that is set takes a blank's place, and what is added to one joins the author's", () => {
    const texts = { own: "a: x\nb: {c: d}\ne: [f]\n", stored: 'a: ""\nb: {}\ne: []\n' };
    const text = restoreText({ ...texts, edited: "a: z\nb: {g: h}\ne: [i]\n" });
    expect(parse(text)).toEqual({ a: "z", b: { c: "d", g: "h" }, e: ["f", "i"] });
  });

  test("an alias that is spelt out has its anchor's values", () => {
    const [own, stored] = ["x", '""'].map((value) => `a: &t {n: 1, key: ${value}}\nb: *t\n`) as [string, string];
    const text = restoreText({ own, stored, edited: 'a: &t {n: 2, key: ""}\nb: {n: 1, key: ""}\n' });
    expect(parse(text)).toEqual({ a: { n: 2, key: "x" }, b: { n: 1, key: "x" } });
  });

  test.each([
    (conf: string) => `conf: |\n${conf.replace(/^(?=.)/gm, "  ")}`,
    (conf: string) => JSON.stringify({ conf }),
  ])("the scheduler's configuration is edited within its string", (wrap) => {
    const conf = (actions: string, password: string) =>
      wrap(`actions: ${actions}\nmetrics:\n  password: ${password}\n`);
    const texts = { own: conf("allocate", "x"), stored: conf("allocate", '""'), edited: conf("preempt", '""') };
    expect(restoreText(texts)).toBe(conf("preempt", "x"));
  });

  test.each([
    ["documents", (jobs: object[]) => jobs.map((job) => `---\n${JSON.stringify(job)}\n`).join("")],
    ["JSON values in a row", (jobs: object[]) => jobs.map((job) => `${JSON.stringify(job)}\n`).join("")],
    ["a List on one line", (items: object[]) => JSON.stringify({ kind: "List", items })],
  ])("no job gets the values of one that is removed from %s", (_, write) => {
    const job = (name: string, key: string, n = 1) => ({ kind: "Job", metadata: { name }, key, n });
    const own = write([job("a", "1"), job("b", "2"), job("c", "3")]);
    const stored = write([job("a", ""), job("b", ""), job("c", "")]);
    const edited = write([job("b", "", 2), job("c", "")]);
    expect(restoreText({ own, stored, edited })).toBe(write([job("b", "2", 2), job("c", "3")]));
  });
});

test("a file that the edit adds is taken as it is", () => {
  const [own, stored] = [[{ name: "a.yaml", text: OWN }], [{ name: "a.yaml", text: STORED }]];
  const added = { name: "added.yaml", text: "kind: Node\n" };
  expect(restoreFiles({ own, stored, edited: [...stored, added] })).toEqual([...own, added]);
});

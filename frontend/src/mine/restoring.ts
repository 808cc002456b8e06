// The server edits the text that it stored, which is blanked. This puts the author's values back into the result.
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type Document, type Node } from "yaml";
import type { SourceFile } from "../api/types";

/** Something as its author wrote it, as the server stored it, and as the server then edited it. */
export interface Versions<T> {
  own: T;
  stored: T;
  edited: T;
}

/** Before a `---`, and between JSON values in a row. */
const DOCUMENT_START = /^(?=---(?:\s|$))|(?<=\}\r?\n)(?=\{)/m;
const IDENTITY = [["kind"], ["metadata", "namespace"], ["metadata", "name"], ["name"]];

/** The author's files with the edit made in them. */
export function restoreFiles({ own, stored, edited }: Versions<SourceFile[]>): SourceFile[] {
  return edited.map(({ name, text }) => {
    const index = stored.findIndex((file) => file.name === name);
    const [mine, theirs] = [own[index], stored[index]];
    if (!mine || !theirs) return { name, text };
    return { name: mine.name, text: restoreText({ own: mine.text, stored: theirs.text, edited: text }) };
  });
}

export function restoreText(texts: Versions<string>): string {
  if (texts.edited === texts.stored) return texts.own;
  if (texts.own === texts.stored) return texts.edited;
  const { own, stored, edited } = each(texts, (text) => text.split(DOCUMENT_START));
  const origins = pairUp(stored, edited, [(text) => text.trimEnd(), (text) => identity(parse(text).contents)]);
  return edited
    .map((text, index) => {
      const origin = origins[index] ?? -1;
      const [mine, theirs] = [own[origin], stored[origin]];
      if (mine === undefined || theirs === undefined) return text;
      if (text === theirs) return mine;
      // A dump may be one long document, which need not be parsed because another was added after it.
      if (text === `${theirs}\n`) return `${mine}\n`;
      return restoreDocument({ own: mine, stored: theirs, edited: text });
    })
    .join("");
}

function each<T, U>({ own, stored, edited }: Versions<T>, change: (value: T) => U): Versions<U> {
  return { own: change(own), stored: change(stored), edited: change(edited) };
}

function parse(text: string): Document {
  return parseDocument(text, { uniqueKeys: false, merge: true });
}

function identity(node: unknown): string {
  return isMap(node) ? JSON.stringify(IDENTITY.map((path) => node.getIn(path))) : "";
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** For each of `after`, its index in `before`: by each likeness in turn, and then by position if as many are left. */
function pairUp<T>(before: T[], after: T[], likenesses: ((item: T) => string)[]): (number | undefined)[] {
  const origins = new Array<number | undefined>(after.length);
  let [left, wanting] = [[...before.keys()], [...after.keys()]];
  for (const likeness of likenesses) {
    if (!left.length || !wanting.length) break;
    const free = groupBy(left, (index) => likeness(before[index]!));
    for (const index of wanting) origins[index] = free.get(likeness(after[index]!))?.shift();
    left = [...free.values()].flat().sort((a, b) => a - b);
    wanting = wanting.filter((index) => origins[index] === undefined);
  }
  if (left.length === wanting.length) wanting.forEach((index, place) => (origins[index] = left[place]));
  return origins;
}

/** A key, a scalar or a blanked value that all three versions have. */
interface Leaf {
  nodes: Versions<Node>;
  /** The edit left it and its indentation alone, so the author's spelling of it fits. */
  intact: boolean;
  inFlow: boolean;
}

function restoreDocument(texts: Versions<string>): string {
  const documents = each(texts, parse);
  const leaves = leavesOf(
    each(documents, ({ contents }) => contents),
    texts,
    documents,
  );
  let restored = "";
  let from: Versions<number> = { own: 0, stored: 0, edited: 0 };
  let afterOwn = true;
  let extraLines = 0;

  /** What lies between two leaves: punctuation, comments, the lines that a blank left empty, and all that is new. */
  function addGap(to: Versions<number>, beforeOwn: boolean): boolean {
    const gap = texts.edited.slice(from.edited, to.edited);
    const same = afterOwn && beforeOwn && gap === texts.stored.slice(from.stored, to.stored);
    if (same) restored += texts.own.slice(from.own, to.own);
    else restored += extraLines ? withoutPadding(gap, extraLines, texts.own.slice(from.own)) : gap;
    return same;
  }

  for (const { nodes, intact, inFlow } of leaves) {
    const sources = sourcesOf(nodes, texts);
    const asWritten = addGap(each(nodes, startOf), intact);
    restored += asWritten ? sources.own : respelt(nodes, sources, documents.own);
    const to = {
      own: endOf(nodes.own, texts.own),
      stored: endOf(nodes.stored, texts.stored),
      edited: endOf(nodes.edited, texts.edited),
    };
    afterOwn = asWritten || (intact && sources.own === sources.stored);
    const linesIn = (version: "own" | "stored") => texts[version].slice(from[version], to[version]).split("\n").length;
    extraLines = asWritten && !inFlow ? Math.max(0, linesIn("own") - linesIn("stored")) : 0;
    from = to;
  }
  addGap(
    each(texts, (text) => text.length),
    true,
  );
  return restored;
}

function* leavesOf(
  given: Versions<unknown>,
  texts: Versions<string>,
  documents: Versions<Document>,
  inPlace = true,
  inFlow = false,
): Generator<Leaf> {
  let { own, stored } = given;
  const { edited } = given;
  if (isAlias(stored) && isAlias(own) && !isAlias(edited)) {
    // The edit spelt out an alias.
    [own, stored, inPlace] = [own.resolve(documents.own), stored.resolve(documents.stored), false];
  }
  if (!isNode(own) || !isNode(stored) || !isNode(edited)) return;

  if (!isCollection(stored) || !stored.items.length) {
    const nodes = { own, stored, edited };
    const sources = sourcesOf(nodes, texts);
    yield { nodes, intact: inPlace && sources.edited === sources.stored, inFlow };
    return;
  }
  if (!isCollection(edited)) return;
  const flow = Boolean(edited.flow);
  inPlace &&=
    flow === Boolean(stored.flow) && (flow || columnOf(edited, texts.edited) === columnOf(stored, texts.stored));
  const below = (nodes: Versions<unknown>) => leavesOf(nodes, texts, documents, inPlace, flow);

  if (isMap(own) && isMap(stored) && isMap(edited)) {
    const [mine, theirs] = [own, stored].map((map) => groupBy(map.items, ({ key }) => String(key)));
    for (const pair of edited.items) {
      const [ownPair, storedPair] = [mine, theirs].map((pairs) => pairs?.get(String(pair.key))?.shift());
      yield* below({ own: ownPair?.key, stored: storedPair?.key, edited: pair.key });
      yield* below({ own: ownPair?.value, stored: storedPair?.value, edited: pair.value });
    }
  } else if (isSeq(own) && isSeq(stored) && isSeq(edited)) {
    const origins = pairUp(stored.items, edited.items, [identity]);
    for (const [index, item] of edited.items.entries()) {
      const origin = origins[index] ?? -1;
      yield* below({ own: own.items[origin], stored: stored.items[origin], edited: item });
    }
  }
}

/** Where the author's spelling does not fit, JSON does. */
function respelt(nodes: Versions<Node>, sources: Versions<string>, document: Document): string {
  if (sources.own === sources.stored || isAlias(nodes.edited)) return sources.edited;
  if (Object.values(nodes).every((node) => isScalar(node) && node.type === "BLOCK_LITERAL"))
    return restoreBlock(sources);
  const { own, stored, edited } = each(nodes, (node): unknown => node.toJS(document));
  if (JSON.stringify(edited) === JSON.stringify(stored)) return JSON.stringify(own);
  // The scheduler's configuration is YAML within a string.
  if (typeof own === "string" && typeof stored === "string" && typeof edited === "string" && stored)
    return JSON.stringify(restoreText({ own, stored, edited }));
  if (isSeq(nodes.own) && Array.isArray(edited)) return JSON.stringify([own, edited].flat());
  if (isMap(nodes.own) && isMap(nodes.edited)) return JSON.stringify(Object.assign({}, own, edited));
  return sources.edited;
}

function restoreBlock(sources: Versions<string>): string {
  const header = /^.*\n/;
  return header.exec(sources.edited)?.[0] + restoreText(each(sources, (source) => source.replace(header, "")));
}

/** The gap after a value of several lines, less the lines that stood in for them. */
function withoutPadding(gap: string, lines: number, ownRest: string): string {
  const [, ...following] = gap.split("\n");
  const kept = following.filter(
    (line, index) => index === following.length - 1 || !/^\s*(#|$)/.test(line) || lines-- <= 0,
  );
  return [ownRest.split("\n", 1)[0], ...kept].join("\n");
}

function sourcesOf(nodes: Versions<Node>, texts: Versions<string>): Versions<string> {
  const source = (version: keyof typeof texts) =>
    texts[version].slice(startOf(nodes[version]), endOf(nodes[version], texts[version]));
  return { own: source("own"), stored: source("stored"), edited: source("edited") };
}

function startOf(node: Node): number {
  return node.range![0];
}

/** A block's range runs on over the comments and white space after its last value. */
function endOf(node: Node, text: string): number {
  if (isCollection(node) && !node.flow) {
    const last = isMap(node) ? node.items.at(-1)?.value : node.items.at(-1);
    if (isNode(last)) return endOf(last, text);
  }
  return startOf(node) + text.slice(startOf(node), node.range![1]).trimEnd().length;
}

function columnOf(node: Node, text: string): number {
  return startOf(node) - text.lastIndexOf("\n", startOf(node));
}

/** Where the cursor is in a manifest. Read from indentation, as the text is rarely valid while it is being typed. */
export interface Place {
  /** The keys from the top of the document down; lists add nothing. It runs on into volcano-scheduler.conf. */
  path: string[];
  /** The key whose value is being written; null while a key is. */
  key: string | null;
  /** The `name` of the nearest list item that has one, such as a plugin's. */
  item: string | null;
  /** What has been typed of the key or value. */
  word: string;
}

const BLOCK_LINE = /^(?<indent>[ -]*)(?:(?<key>[\w./-]+):(?: +|$))?(?<rest>.*)$/;

function parse(line: string) {
  const { indent = "", key, rest = "" } = BLOCK_LINE.exec(line)?.groups ?? {};
  return { depth: indent.length, starts: indent.includes("-"), key, rest };
}

/** `before` is the document's text up to the cursor. Null inside a comment. */
export function placeAt(before: string): Place | null {
  const lines = before.split("\n");
  const line = lines.pop() ?? "";
  if (/(^|\s)#/.test(line)) return null;

  const here = parse(line);
  const path: string[] = [];
  let item: string | null = null;
  let { depth, starts: passedStart } = here;
  for (const above of lines
    .reverse()
    .filter((text) => /^\s*[^\s#]/.test(text))
    .map(parse)) {
    if (above.depth > depth || !above.key) continue;
    if (above.depth < depth) {
      path.unshift(above.key);
      [depth, passedStart] = [above.depth, false];
    }
    if (above.key === "name" && !passedStart) item ??= above.rest.trim();
    passedStart ||= above.starts;
  }

  // The rest of the line may open flow collections: `resources: {limits: {cpu`.
  const open: (string | null)[] = [];
  let key = here.key ?? null;
  for (const [token, name] of here.rest.matchAll(/([\w./-]+):(?: |$)|[{},]/g)) {
    if (name) key = name;
    else if (token === "{") [key] = [null, open.push(key)];
    else if (token === "}") key = open.pop() ?? null;
    else if (open.length) key = null;
  }
  path.push(...open.filter((name) => name !== null));
  return { path, key, item, word: /[\w./-]*$/.exec(here.rest)?.[0] ?? "" };
}

/** The YAML document around a position: its text up to there, and all of it. */
export function documentAt(text: string, position: number): { before: string; whole: string } {
  const separator = text.lastIndexOf("\n---", position - 4);
  const start = separator < 0 ? 0 : separator + 4;
  const end = text.indexOf("\n---", position);
  return { before: text.slice(start, position), whole: text.slice(start, end < 0 ? undefined : end) };
}

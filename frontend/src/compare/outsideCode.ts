/** By NAME, action/NAME or stand-in/PACKAGE/NAME; null for what is named and not installed. */
export type Versions = Record<string, string | null>;

function standInOf(key: string): { from: string; name: string } | undefined {
  const [, from, name] = /^stand-in\/([^/]+)\/(.+)$/.exec(key) ?? [];
  return from && name ? { from, name } : undefined;
}

function standInsOf(versions: Versions) {
  return Object.keys(versions).flatMap((key) => standInOf(key) ?? []);
}

export function describeCode(key: string): string {
  const standIn = standInOf(key);
  if (standIn) return `${standIn.name} from ${standIn.from}`;
  return key.startsWith("action/") ? key.replace("/", " ") : `plugin ${key}`;
}

/** What tells one run's code from another's. */
export function codeCaptions(ours: Versions, theirs: Versions): string[] {
  const replaced = standInsOf(ours).map(({ name }) => name);
  const own = Object.entries(ours)
    .filter(([key, version]) => version && version !== theirs[key])
    .map(([key, version]) => describeCode(key) + (theirs[key] ? ` ${version}` : ""));
  const lacking = Object.keys(theirs).flatMap((key) => {
    if (ours[key] || !theirs[key]) return [];
    const name = standInOf(key)?.name;
    if (!name) return [`without ${describeCode(key)}`];
    return replaced.includes(name) ? [] : [`built-in ${name}`];
  });
  return [...own, ...lacking];
}

/** The values of `standIn` that would give a run other code than it has. */
export function standInChoices(installed: Versions, used: Versions): { value: string; label: string }[] {
  const chosen = standInsOf(used).map(({ from }) => from);
  const offered = standInsOf(installed).filter(({ from }) => !chosen.includes(from));
  const packages = [...new Set(offered.map(({ from }) => from))].map((value) => {
    const names = offered.filter(({ from }) => from === value).map(({ name }) => name);
    return { value, label: `${names.join(", ")} from ${value}` };
  });
  return chosen.length ? [{ value: "none", label: "none: the built-in code" }, ...packages] : packages;
}

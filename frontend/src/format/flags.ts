// The engine words its notices once, for the command line too, and stored runs keep those words.
const ON_THE_PAGE: [RegExp, string][] = [
  [/--volcano (v[\d.]*\d)/g, "the release $1 in Settings"],
  [/--volcano\b/g, "“Volcano release” in Settings"],
  [/--assume-run-for sets it/g, "“Unfinished jobs run for” sets it at the import"],
  [/--assume-run-for\b/g, "“Assume that its pods run for” in Settings"],
  [/(?<=--assume [\w ,-]+) --assume /g, ", "],
  [/`--assume ([\w ,-]+)`/g, "`assume: [$1]` in the Scenario document"],
  [/--until\b/g, "“Run until” in Settings"],
  [/ \(--(resubmit|assume [\w-]+)\)/g, ""],
  [/\(--trials\)/g, "(“Trials” in the question)"],
  [/--column (?!says |names )([^=,;]+=\w+)/g, "$1 under “Columns”"],
  [/--column\b/g, "“Columns”"],
  [/`import` brings/g, "The page “Capacity” brings"],
  [/so `import`/g, "so the import"],
  [/that `run` gives/g, "that the run's page gives"],
  [/--seed\b/g, "seed"],
  [/`why --at` on the command line/g, "A replay"],
];

/** Names the control that does what a flag of our command line does. Volcano's own flags stay. */
export function withoutFlags(text: string): string {
  return ON_THE_PAGE.reduce((worded, [flag, control]) => worded.replace(flag, control), text);
}

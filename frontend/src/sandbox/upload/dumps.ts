/** A field that only an API server fills in, with a value, in YAML or in JSON. */
const DUMPED =
  /\b(?:uid|resourceVersion|creationTimestamp)\\?["']?[ \t]*:[ \t]*(?!null\b)\\?["']?[\w-]|last-applied-configuration/;

export function looksDumped(text: string): boolean {
  return DUMPED.test(text);
}

import type { Run } from "../api/types";

/** What tells a run from the one beside it. */
export function captionOf(run: Run, other: Run): string {
  const { name, switches } = run.release;
  const sameRelease = name === other.release.name;
  const only = (some: string[], others: string[]) => (sameRelease ? some.filter((one) => !others.includes(one)) : []);
  const differences = [
    !sameRelease && name,
    ...only(switches, other.release.switches).map((moved) => `${moved} on`),
    ...only(other.release.switches, switches).map((moved) => `${moved} off`),
    run.seed !== other.seed && `seed ${run.seed}`,
    run.title !== other.title && run.title,
  ].filter(Boolean);
  return differences.join(", ") || (run.created < other.created ? "before" : "after");
}

import { useAnalysis } from "../analysis/useAnalysis";
import type { Run } from "../api/types";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";

interface Cause {
  name: string;
  summary: string;
  reference: string;
  on: boolean;
  explains: "all" | "part";
}

/** The switches that one run has on and the other off, as the second has them. */
export function movedSwitches(base: Run, other: Run): Record<string, boolean> {
  const [before, after] = [base.release.switches, other.release.switches];
  const moved = [...before, ...after].filter((name) => before.includes(name) !== after.includes(name));
  return Object.fromEntries(moved.map((name) => [name, after.includes(name)]));
}

/** Which switch matters. It is tried on the base's files alone, since the other's may differ in more than that. */
export function Switches({ base, behaviour }: { base: Run; behaviour: Record<string, boolean> }) {
  const { query } = useAnalysis<{ switches: Cause[] }>(base.id, "compare", { variants: [{ behaviour }] });
  return (
    <Loaded query={query}>
      {({ result }) =>
        result.switches.map(({ name, summary, reference, on, explains }) => (
          <Notice key={name}>
            <a href={reference} rel="noreferrer">
              {name}
            </a>
            , {on ? "on" : "off"} in B, explains {explains} of what B's switches change in A. {summary}
          </Notice>
        ))
      }
    </Loaded>
  );
}

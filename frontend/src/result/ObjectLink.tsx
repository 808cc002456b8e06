import type { ReactNode } from "react";
import { nameOf } from "../format/names";
import { inspect } from "../view/store";

/** Selects an object, and moves the playhead if `at` is given. */
export function ObjectLink({ to, at = null, children }: { to: string; at?: number | null; children?: ReactNode }) {
  return (
    <button type="button" className="link-button" title={to} onClick={() => inspect(to, at)}>
      {children ?? nameOf(to)}
    </button>
  );
}

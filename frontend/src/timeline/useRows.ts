import { useEffect, useMemo, useState } from "react";
import { useShown } from "../run/current";

import { useView, type Grouping, type Span } from "../view/store";
import { buildRows, type Row } from "./rows";

/** Past this many gangs, a screenful of them says little about the whole. */
const CROWD = 300;

export function useGrouping(): Grouping {
  const { model } = useShown();
  return useView((view) => view.grouping) ?? (model.gangs.size > CROWD ? "queue" : "job");
}

/** The span in view once it has stopped moving, so that rows do not come and go under the hand. */
function useRestingSpan(wanted: boolean): Span | null {
  const span = useView((view) => (wanted ? view.span : null));
  const [resting, setResting] = useState(span);
  useEffect(() => {
    const timer = setTimeout(() => setResting(span), 250);
    return () => clearTimeout(timer);
  }, [span]);
  return resting;
}

export function useRows(): [rows: Row[], toggle: (row: Row) => void] {
  const shown = useShown();
  const grouping = useGrouping();
  const search = useView((view) => view.search);
  const filter = useView((view) => view.filter);
  const selected = useView((view) => shown.model.gangOf(view.selection ?? ""));
  const within = useRestingSpan(shown.model.gangs.size > CROWD && !search);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());

  const rows = useMemo(
    () => buildRows(shown.model, { grouping, search, filter, toggled, within, selected, hasAllPods: !shown.detail }),
    [shown, grouping, search, filter, toggled, within, selected],
  );
  return [rows, (row) => setToggled(new Map(toggled).set(row.key, !row.open))];
}

import { useMemo, useState } from "react";
import { useShown } from "../run/current";
import { queueTree } from "../run/series";
import { useView, type Grouping } from "../view/store";
import { buildRows, type Row } from "./rows";

/** Past this many gangs, a screenful of them says little about the whole. */
const CROWD = 300;

export function useGrouping(): Grouping {
  const { model } = useShown();
  return useView((view) => view.grouping) ?? (model.gangs.size > CROWD ? "queue" : "job");
}

export function useRows(): [rows: Row[], toggle: (row: Row) => void] {
  const shown = useShown();
  const grouping = useGrouping();
  const search = useView((view) => view.search);
  const filter = useView((view) => view.filter);
  const within = useView((view) => (shown.model.gangs.size > CROWD && !view.search ? view.span : null));
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());

  const queues = useMemo(() => queueTree(shown.model), [shown]);
  const rows = useMemo(
    () => buildRows(shown.model, queues, { grouping, search, filter, toggled, within, hasAllPods: !shown.detail }),
    [shown, queues, grouping, search, filter, toggled, within],
  );
  return [rows, (row) => setToggled(new Map(toggled).set(row.key, !row.open))];
}

import { useMemo, useState } from "react";
import { useShown } from "../run/current";
import { useResting } from "../ui/useResting";
import { useView, type Grouping } from "../view/store";
import { buildRows, type Row } from "./rows";

/** Past this many gangs, a screenful of them says little about the whole. */
const CROWD = 300;

export function useGrouping(): Grouping {
  const { model } = useShown();
  return useView((view) => view.grouping) ?? (model.gangs.size > CROWD ? "queue" : "job");
}

export function useRows(room: number, compared: boolean): [rows: Row[], toggle: (row: Row) => void] {
  const shown = useShown();
  const grouping = useGrouping();
  const search = useView((view) => view.search);
  const filter = useView((view) => view.filter);
  const selected = useView((view) => shown.model.gangOf(view.selection ?? ""));
  // Once the span has stopped moving, so that rows do not come and go under the hand.
  const within = useResting(useView((view) => (shown.model.gangs.size > CROWD && !search ? view.span : null)));
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());

  const rows = useMemo(
    () =>
      buildRows(shown.model, {
        grouping,
        search,
        filter,
        toggled,
        within,
        selected,
        room,
        compared,
        hasAllPods: !shown.detail,
      }),
    [shown, grouping, search, filter, toggled, within, selected, room, compared],
  );
  return [rows, (row) => setToggled(new Map(toggled).set(row.key, !row.open))];
}

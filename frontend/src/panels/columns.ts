import { formatTime } from "../format/time";
import { isFound, tidySearch } from "../run/search";
import type { Column } from "../ui/DataTable";
import { useView } from "../view/store";

export function timeColumn<Item>(title: string, value: (item: Item) => number | null | undefined): Column<Item> {
  const cell = (item: Item) => {
    const time = value(item);
    return time == null ? "–" : formatTime(time);
  };
  return { title, kind: "number", value, cell };
}

/** Tables narrow by the timeline's search, and mark the selection. */
export function useNarrowing() {
  const search = useView((view) => tidySearch(view.search));
  const selection = useView((view) => view.selection);
  return {
    searching: search !== "",
    matches: (...refs: string[]) => !search || refs.some((ref) => isFound(ref, search)),
    rowClass: ({ ref }: { ref: string }) => ref === selection && "selected",
  };
}

import { useLayoutEffect } from "react";
import { formatTime, parseTime } from "../format/time";
import { GROUPINGS, PANELS, useView, type View } from "./store";

// These names are in links that people have sent, so they never change.
export function viewToQuery(view: View, theme: string | null = null): string {
  const fields = {
    t: view.pinned && formatTime(view.playhead),
    select: view.selection,
    from: view.span && formatTime(view.span.from),
    to: view.span && formatTime(view.span.to),
    scale: view.even && "even",
    by: view.grouping,
    panel: view.panel,
    search: view.search,
    only: view.filter,
    compare: view.compareWith,
    theme,
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return given.length ? `?${new URLSearchParams(given).toString().replaceAll("%2F", "/")}` : "";
}

export function viewFromQuery(search: string): View {
  const query = new URLSearchParams(search);
  const [playhead, from, to] = ["t", "from", "to"].map((key) => parseTime(query.get(key) ?? ""));
  return {
    playhead: playhead ?? 0,
    pinned: playhead != null,
    playing: false,
    selection: query.get("select"),
    span: from != null && to != null && from < to ? { from, to } : null,
    even: query.get("scale") === "even",
    grouping: GROUPINGS.find((grouping) => grouping === query.get("by")) ?? null,
    panel: PANELS.find((panel) => panel === query.get("panel")) ?? null,
    search: query.get("search") ?? "",
    filter: query.get("only") ?? "",
    compareWith: /^[\w-]+$/.exec(query.get("compare") ?? "")?.[0] ?? null,
  };
}

/** Takes the view from the address whenever `page` changes, and keeps the address in step with the view. */
export function useViewInAddress(page: string | null): void {
  useLayoutEffect(() => {
    const view = viewFromQuery(location.search);
    useView.setState(({ playhead }) => (view.pinned ? view : { ...view, playhead }));

    const theme = new URLSearchParams(location.search).get("theme");
    let timer: number | undefined;
    const unsubscribe = useView.subscribe((next) => {
      clearTimeout(timer);
      // Browsers limit how often the address may change.
      timer = window.setTimeout(
        () => history.replaceState(history.state, "", location.pathname + viewToQuery(next, theme)),
        200,
      );
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [page]);
}

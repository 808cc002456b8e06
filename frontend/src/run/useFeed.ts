import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Feed, type FeedState } from "./feed";

const NOTHING: FeedState = { connected: true };
const PATIENCE_MS = 700;

/** The last run stays a moment while the next has nothing to show, so that typing does not make the result flicker. */
export function useFeed(runId: string | null): FeedState {
  const [state, setState] = useState(NOTHING);
  const queries = useQueryClient();

  useEffect(() => {
    if (!runId) return setState(NOTHING);
    let [latest, patient] = [NOTHING, true];
    const timer = setTimeout(() => {
      patient = false;
      setState(latest);
    }, PATIENCE_MS);
    const feed = new Feed(runId, (next) => {
      latest = next;
      if (next.shown) queries.setQueryData(["run", runId], next.shown.run);
      const presentable = next.error ?? (next.shown && (next.shown.complete || next.shown.model.seq > 0));
      setState((last) =>
        presentable || !patient ? next : { ...next, shown: last.shown?.model.seq ? last.shown : next.shown },
      );
    });
    return () => {
      clearTimeout(timer);
      feed.close();
    };
  }, [runId, queries]);

  return runId ? state : NOTHING;
}

import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Feed, type FeedState } from "./feed";

const NOTHING: FeedState = { connected: true };

/** The last run stays until the next has something to show, so that typing does not make the result flicker. */
export function useFeed(runId: string | null): FeedState {
  const [state, setState] = useState(NOTHING);
  const queries = useQueryClient();

  useEffect(() => {
    if (!runId) return setState(NOTHING);
    const feed = new Feed(runId, (next) => {
      if (next.shown) queries.setQueryData(["run", runId], next.shown.run);
      const presentable = next.error ?? (next.shown && (next.shown.complete || next.shown.model.seq > 0));
      setState((last) => (presentable ? next : { ...next, shown: last.shown?.model.seq ? last.shown : next.shown }));
    });
    return () => feed.close();
  }, [runId, queries]);

  return runId ? state : NOTHING;
}

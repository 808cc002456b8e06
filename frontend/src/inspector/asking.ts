import { useQuery } from "@tanstack/react-query";
import { useAnalysis } from "../analysis/useAnalysis";
import type { Why as Answers } from "../api/generated";
import { ApiError, request } from "../api/http";
import { lastOfRun } from "../api/runs";
import { formatTime } from "../format/time";
import { useShown } from "../run/current";
import { isInBrief } from "../run/figures";
import { useResting } from "../ui/useResting";

/** How long the playhead must rest before the run is replayed up to it. */
const REST_MS = 400;
/** The server knows no such kind, or no such object at that moment. */
const UNKNOWN = [400, 404];

/** Asks about an object at a moment. The answer is null where the server has none. */
export function useAbout<T>(
  output: "why" | "yaml",
  object: string,
  at: number,
  read: (response: Response) => Promise<T>,
) {
  const { run, complete } = useShown();
  const [route, asked] = output === "why" ? ["why", {}] : ["objects", { output }];
  return useQuery({
    queryKey: [output, run.id, object, at, complete],
    queryFn: ({ signal }) =>
      request(`runs/${run.id}/${route}/`, { query: { object, at: formatTime(at), ...asked }, signal }).then(
        read,
        (error: unknown) => {
          if (error instanceof ApiError && UNKNOWN.includes(error.status)) return null;
          throw error;
        },
      ),
    // The server has no state yet for the last instant of a run that goes on.
    enabled: complete || at < run.progress.at,
    placeholderData: lastOfRun(run.id),
    staleTime: Infinity,
  });
}

/** What `why --at` says. Where a large run has not kept a cycle's figures, the stored answer stands in for a replay's. */
export function useWhy(object: string, at: number) {
  const { run, model } = useShown();
  const stored = useAbout("why", object, at, (response) => response.json() as Promise<Answers>);
  const hasFigures = object.startsWith("queue/") || stored.data?.answers.some((answer) => answer.waiting);
  const needsReplay = Boolean(hasFigures) && run.replayable && at < run.progress.at && isInBrief(model, at);
  const ready = useResting(at, REST_MS) === at && !stored.isPlaceholderData;
  const { query } = useAnalysis<Answers>(run.id, "explain", { object, at: formatTime(at) }, needsReplay && ready);
  return { stored, replayed: query.data?.result, replaying: needsReplay && query.isPending };
}

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { requestJson } from "../api/http";
import type { Run } from "../api/types";
import { Notice } from "../ui/Notice";

/** The owner's choice of whether a run's link shows their comments. */
export function ShowComments({ runId }: { runId: string }) {
  const queries = useQueryClient();
  // Asked afresh, since the run on screen does not hear of this choice.
  const queryKey = ["comments", runId];
  const run = useQuery({ queryKey, queryFn: () => requestJson<Run>(`runs/${runId}/`), gcTime: 0 }).data;
  const choose = useMutation({
    mutationFn: (comments: boolean) => requestJson<Run>(`runs/${runId}/share/`, { json: { comments } }),
    onSuccess: (changed) => queries.setQueryData(queryKey, changed),
  });
  if (!run?.mine || run.comments === "none") return null;
  return (
    <div>
      <label className="check">
        <input
          type="checkbox"
          checked={run.comments === "shared"}
          onChange={(event) => choose.mutate(event.target.checked)}
        />
        Show my comments to others
      </label>
      <p className="small muted">
        Otherwise they see a bare <code>#</code>. You choose anew after each edit.
      </p>
      {choose.error && <Notice tone="bad">{choose.error.message}</Notice>}
    </div>
  );
}

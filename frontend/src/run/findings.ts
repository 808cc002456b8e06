import { useQuery } from "@tanstack/react-query";
import type { Findings } from "../api/generated";
import { requestJson } from "../api/http";
import { useShown } from "./current";

/** Those of the run that is shown, once it has ended. One that was stopped early has none. */
export function useFindings() {
  const { run, model, complete } = useShown();
  return useQuery({
    queryKey: ["findings", run.id],
    queryFn: () => requestJson<Findings>(`runs/${run.id}/findings/`),
    enabled: complete && model.seq > 0 && !run.stopped,
    staleTime: Infinity,
  });
}

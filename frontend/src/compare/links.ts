import { ApiError, requestJson } from "../api/http";
import type { Run } from "../api/types";

/** The run of a share link, an embed, a hand-in or a bare id; or the one that a live link shows now. */
export async function runOfLink(link: string): Promise<Run> {
  const [, route, id] =
    /(\/r\/|\/embed\/|\/s\/|[?&]run=|^)([\w-]+)(?:[/?#&]|$)/.exec(link.trim().replace(/^.*?\/\/[^/]*/, "")) ?? [];
  if (!id) throw new Error("This is not the link of a run. Copy one from its Share dialog.");
  try {
    if (route !== "/s/") return await requestJson<Run>(`runs/${id}/`);
    const { run } = await requestJson<{ run: Run | null }>(`scenarios/${id}/`);
    if (run) return run;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  throw new Error("This playground has no run under that link. It may be another playground's, or have been deleted.");
}

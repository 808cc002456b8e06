import { useEffect } from "react";
import { useRun } from "../api/runs";

/** Names a page that shows a run, for the tab and for screen readers. */
export function PageTitle({ runId }: { runId: string | null }) {
  const title = useRun(runId).data?.title || "Sandbox";
  useEffect(() => {
    document.title = `${title} · Volcano Playground`;
  }, [title]);
  return <h1 className="visually-hidden">{title}</h1>;
}

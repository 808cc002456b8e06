import { Result } from "../result/Result";
import { useViewInAddress } from "../view/link";

export function Embed({ runId }: { runId: string }) {
  useViewInAddress(runId);
  return <Result runId={runId} embedded />;
}

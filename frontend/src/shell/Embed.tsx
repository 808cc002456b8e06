import { Result } from "../result/Result";
import { useViewInAddress } from "../view/link";
import { PageTitle } from "./PageTitle";

export function Embed({ runId }: { runId: string }) {
  useViewInAddress(runId);
  return (
    <>
      <PageTitle runId={runId} />
      <Result runId={runId} embedded />
    </>
  );
}

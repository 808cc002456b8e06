import { Radio } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { listen } from "../api/socket";
import type { Run } from "../api/types";
import { Result } from "../result/Result";
import { Empty, Loading, Spinner } from "../ui/Notice";
import { useViewInAddress, viewToQuery } from "../view/link";
import { useView } from "../view/store";
import { PageTitle } from "./PageTitle";

/** A scenario's newest run, replaced whenever its owner makes another. */
export function Follow({ scenarioId }: { scenarioId: string }) {
  const [newest, setNewest] = useState<{ run: Run; revision: number }>();
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  useViewInAddress(scenarioId);
  useEffect(
    () =>
      listen(() => `scenarios/${scenarioId}/`, {
        onMessage: (message: { run: Run; revision: number }) => {
          setNewest(message);
          setRefusal(undefined);
        },
        onConnected: setConnected,
        onRefused: setRefusal,
      }),
    [scenarioId],
  );

  return (
    <>
      <PageTitle runId={newest?.run.id ?? null} />
      {refusal ? (
        <Empty title="This scenario cannot be followed">
          <p role="alert">{refusal}</p>
        </Empty>
      ) : newest ? (
        <>
          <div className="following row">
            {connected ? <Radio aria-hidden /> : <Spinner />}
            <span className="grow" role="status">
              {connected ? `Following live: revision ${newest.revision}` : "Reconnecting…"}
            </span>
            <StopFollowing run={newest.run} />
          </div>
          <Result runId={newest.run.id} />
        </>
      ) : (
        <Loading />
      )}
    </>
  );
}

function StopFollowing({ run }: { run: Run }) {
  const query = useView(viewToQuery);
  return <Link href={`/r/${run.id}${query}`}>Stop following and edit{!run.mine && " a copy"}</Link>;
}

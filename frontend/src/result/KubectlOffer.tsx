import { Download } from "lucide-react";
import { useState } from "react";
import { apiUrl } from "../api/http";
import { useSession } from "../api/runs";
import { formatTime } from "../format/time";
import { Copyable } from "../ui/Copyable";
import { kubectlLine, needsLocalServer } from "./kubectlLine";

const SPEEDS = [1, 10, 60, 600];

/** A run at one moment, as a cluster that kubectl and k9s can read. */
export function KubectlOffer({ runId, moment }: { runId: string; moment: number }) {
  const login = Boolean(useSession().data?.user);
  const [speed, setSpeed] = useState(0);
  const at = formatTime(moment);
  const offer = { origin: location.origin, runId, at, speed, login };
  const token = login ? " It needs an API token from your account in PLAYGROUND_TOKEN." : "";

  return (
    <div className="stack tight">
      <Copyable
        label="kubectl"
        hint={`Paste it into a shell, where kubectl and k9s will then read this run. Your own kubeconfig is left alone.${token}`}
        text={kubectlLine(offer)}
      />
      <div className="row">
        <select aria-label="Time in that cluster" value={speed} onChange={(event) => setSpeed(+event.target.value)}>
          <option value={0}>Stand still at {at}</option>
          {SPEEDS.map((times) => (
            <option key={times} value={times}>
              Play from {at} at {times}×
            </option>
          ))}
        </select>
        {!needsLocalServer(offer) && (
          <a
            className="button"
            href={apiUrl(`runs/${runId}/kubeconfig/`, speed ? { at, speed } : { at })}
            download="kubeconfig.yaml"
          >
            <Download aria-hidden /> kubeconfig
          </a>
        )}
      </div>
    </div>
  );
}

export interface Offer {
  origin: string;
  runId: string;
  at: string;
  /** 0 stands still. */
  speed: number;
  login: boolean;
}

/** kubectl sends a token only over HTTPS. */
export function needsLocalServer({ origin, login }: Offer): boolean {
  return login && !origin.startsWith("https:");
}

/** For a POSIX shell. The kubeconfig goes to a new file, so no other is touched. */
export function kubectlLine(offer: Offer): string {
  const { origin, runId, at, speed, login } = offer;
  if (needsLocalServer(offer)) {
    const options = `--at ${at}${speed ? ` --speed ${speed}` : ""}`;
    return `PLAYGROUND_SERVER='${origin}' volcano-playground kubeconfig -f '${origin}/r/${runId}' ${options}`;
  }
  const address = `${origin}/api/v1/runs/${runId}/kubeconfig/?at=${at}${speed ? `&speed=${speed}` : ""}`;
  const token = login ? ' -H "Authorization: Bearer $PLAYGROUND_TOKEN"' : "";
  const fetch = `curl -fsS${token} '${address}' -o "$KUBECONFIG"`;
  return `export KUBECONFIG="$(mktemp)" && ${fetch} && kubectl get pods -A${speed ? " -w" : ""}`;
}

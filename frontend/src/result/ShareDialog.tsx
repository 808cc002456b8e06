import { useQuery } from "@tanstack/react-query";
import { request } from "../api/http";
import { useSession } from "../api/runs";
import type { Run } from "../api/types";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { viewToQuery } from "../view/link";
import { useView } from "../view/store";
import { Blanked } from "./Blanked";
import { KubectlOffer } from "./KubectlOffer";
import { ScenarioFiles } from "./ScenarioFiles";
import { ShowComments } from "./ShowComments";

export function ShareDialog({ run, other, onClose }: { run: Run; other?: Run; onClose: () => void }) {
  const query = useView(viewToQuery);
  const { loopback, user } = useSession().data ?? {};
  const drafts = [run, other].flatMap((shown) => (shown?.mine && shown.draft ? [shown.id] : []));
  // A draft would expire, so no link is shown until the server has promised to keep it.
  const kept = useQuery({
    queryKey: ["kept", drafts],
    queryFn: () => Promise.all(drafts.map((id) => request(`runs/${id}/share/`, { method: "POST" }))),
    staleTime: Infinity,
  });
  const { origin } = location;
  const playhead = useView((view) => view.playhead);
  const lastKnown = run.outcome?.ended === "settled" ? Infinity : run.progress.at;

  return (
    <Dialog title="Share" onClose={onClose}>
      {loopback && (
        <Notice tone="warn">
          <strong>Others cannot open this link.</strong> This playground listens on your machine only. Send the scenario
          file instead: it replays the same run on any playground.
        </Notice>
      )}
      <Blanked run={run} />
      <ShowComments runId={run.id} />
      <Loaded query={kept}>
        {() => (
          <>
            <Copyable
              label="Link"
              hint={`Opens on this moment, selection and view. Whoever has it${user ? " and can sign in here" : ""} can read and fork, but not change.`}
              text={`${origin}/r/${run.id}${query}`}
            />
            {run.scenario && (
              <Copyable
                label="Live link"
                hint="For a class or a call. Whoever has it sees every edit that you make to this scenario from now on, as you type."
                text={`${origin}/s/${run.scenario}`}
              />
            )}
            <Copyable
              label="Embed"
              hint={
                user
                  ? "Read-only. A frame on another site cannot use the login, so there it shows a link."
                  : "Read-only, for docs and slides."
              }
              text={`<iframe src="${origin}/embed/${run.id}${query}" title="Volcano Playground" width="100%" height="520"></iframe>`}
            />
            <KubectlOffer runId={run.id} moment={Math.min(playhead, lastKnown)} />
          </>
        )}
      </Loaded>
      <ScenarioFiles runId={run.id} primary={loopback} />
    </Dialog>
  );
}

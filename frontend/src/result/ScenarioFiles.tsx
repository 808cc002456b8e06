import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useExport } from "../analysis/Export";
import { apiUrl, request } from "../api/http";
import type { SourceFile } from "../api/types";
import { storedText, textOf } from "../mine/ownText";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { Notice } from "../ui/Notice";
import { useAboutOwnText } from "./Blanked";

function joined(files: SourceFile[]): string {
  return files.flatMap(({ text }) => (/\S/.test(text) ? [text.endsWith("\n") ? text : `${text}\n`] : [])).join("---\n");
}

/** The server's file names the release and the switches, which the author's text may leave to the defaults. */
async function ownScenarioFile(runId: string): Promise<string> {
  const [own, stored, edited, { restoreText }] = await Promise.all([
    textOf(runId),
    storedText(runId),
    request(`runs/${runId}/source/`).then((response) => response.text()),
    import("../mine/restoring"),
  ]);
  return restoreText({ own: joined(own), stored: joined(stored), edited });
}

export function ScenarioFiles({ runId, primary }: { runId: string; primary?: boolean }) {
  const hasOwn = Boolean(useAboutOwnText(runId)?.blanked.length);
  const saveOwn = useMutation({ mutationFn: async () => download("my-scenario.yaml", await ownScenarioFile(runId)) });
  const exported = useExport(() => Promise.resolve(runId));
  return (
    <>
      <div className="row">
        <a
          className={primary ? "button primary" : "button"}
          href={apiUrl(`runs/${runId}/source/`, { shared: true })}
          download="scenario.yaml"
        >
          <Download aria-hidden /> Scenario file{hasOwn && ", blanked"}
        </a>
        {hasOwn && (
          <Button icon={Download} disabled={saveOwn.isPending} onClick={() => saveOwn.mutate()}>
            Your own text, secrets and all
          </Button>
        )}
        {exported.button}
      </div>
      {exported.verdict}
      {saveOwn.error && <Notice tone="bad">{saveOwn.error.message}</Notice>}
    </>
  );
}

// The server stores a run's text blanked. The browser that sent it keeps it whole.
import { requestJson } from "../api/http";
import type { Run, Scenario, SourceFile } from "../api/types";
import { HOUR } from "../format/time";
import { dropLarge, isUnsaved, largeKeys, readLarge, readStored, writeLarge, writeStored } from "./storage";

const SWEEP_EVERY = 24 * HOUR;
const LONGEST_PAGE = 1000;

/** What is known of a text, under a key of its own so that it can be read without the text. */
interface About {
  scenarioId: string;
  /** An edit on the server starts from blanked text, so its run no longer says what was blanked. */
  blanked: string[];
}

const textKey = (runId: string) => `text:${runId}`;
const aboutKey = (runId: string) => `about:${runId}`;

export function blankingNotes(run: Run): string[] {
  return run.warnings.filter(({ code }) => code === "secrets-blanked").map(({ message }) => message);
}

export async function storedText(runId: string): Promise<SourceFile[]> {
  return (await requestJson<{ files: SourceFile[] }>(`runs/${runId}/files/`)).files;
}

/** The author's own, if this browser has it. */
export async function textOf(runId: string): Promise<SourceFile[]> {
  return (await readLarge<SourceFile[]>(textKey(runId))) ?? storedText(runId);
}

/** Null if this browser does not have the text. What is `unsaved` will be gone with the page. */
export async function aboutOwnText(runId: string): Promise<(About & { unsaved: boolean }) | null> {
  const about = await readLarge<About>(aboutKey(runId));
  const unsaved = isUnsaved(textKey(runId));
  return about && (unsaved || (await largeKeys()).includes(textKey(runId))) ? { ...about, unsaved } : null;
}

export async function keepOwnText({ id, run }: Scenario, files: SourceFile[], blanked: string[] = []): Promise<void> {
  const about: About = { scenarioId: id, blanked: [...new Set([...blanked, ...blankingNotes(run)])] };
  await Promise.all([writeLarge(textKey(run.id), files), writeLarge(aboutKey(run.id), about)]);
}

/** Has the server make a run from the stored text of another, and makes the same change in the author's own. */
export async function withOwnText<Made extends Scenario>(
  runId: string | null,
  make: () => Promise<Made>,
): Promise<Made> {
  const about = runId && (await aboutOwnText(runId));
  if (!about) return make();
  const [own, stored, { restoreFiles }] = await Promise.all([textOf(runId), storedText(runId), import("./restoring")]);
  const made = await make();
  const files = restoreFiles({ own, stored, edited: made.files ?? (await storedText(made.run.id)) });
  await keepOwnText(made, files, about.blanked);
  return { ...made, files };
}

/** The runs whose text this browser has, by their scenario. */
async function keptRuns(): Promise<Map<string, string[]>> {
  const runs = new Map<string, string[]>();
  for (const key of await largeKeys()) {
    const about = key.startsWith(aboutKey("")) && (await readLarge<About>(key));
    if (about) runs.set(about.scenarioId, [...(runs.get(about.scenarioId) ?? []), key.slice(aboutKey("").length)]);
  }
  return runs;
}

function drop(runIds: string[]): Promise<void> {
  return dropLarge(runIds.flatMap((id) => [textKey(id), aboutKey(id)]));
}

/** Of a run, or of all runs of a scenario. */
export async function dropOwnText(id: string): Promise<void> {
  await drop((await keptRuns()).get(id) ?? [id]);
}

/** Each pause in typing makes a draft. Its text goes once the server has let it expire. */
export async function dropExpiredTexts(): Promise<void> {
  if (Date.now() - (readStored<number>("swept") ?? 0) < SWEEP_EVERY) return;
  writeStored("swept", Date.now());
  for (const [scenarioId, runIds] of await keptRuns()) {
    if (runIds.length === 1) continue;
    // Asking for each run would count as using it, and so put off its expiry.
    const listed = await requestJson<{ next: string | null; results: Run[] }>(`scenarios/${scenarioId}/runs/`, {
      query: { limit: LONGEST_PAGE },
    }).catch(() => null);
    // An unknown scenario may be in another data folder, which is served at this address on other days.
    if (listed && !listed.next) await drop(runIds.filter((id) => !listed.results.some((run) => run.id === id)));
  }
}

import type { MessageAnswer, Reading } from "../api/generated";
import { requestJson } from "../api/http";

export const LONGEST_MESSAGE = 2_000_000;

const MANIFEST_KEY = /\b(?:apiVersion|kind)["']?[ \t]*:|^[ \t]*(?:actions|tiers):/m;
const OF_A_REPORT = /\bkind["']?: ?["']?(?:PodGroup|Event)\b/;
const SAID_BY_THE_CLUSTER = /\b(?:phase|involvedObject|regarding)["']?:/;
/** A node makes it a cluster, and the others may hold secrets, which are not sent unasked. */
const OF_A_SCENARIO = /\bkind["']?: ?["']?(?:Node|Secret|ConfigMap)\b|\bcontainers\\?["']?:/;

/** Events, a log, or a cluster's PodGroups alone. The server has the last word. */
export function mayBeMessage(text: string): boolean {
  if (!MANIFEST_KEY.test(text)) return true;
  return OF_A_REPORT.test(text) && SAID_BY_THE_CLUSTER.test(text) && !OF_A_SCENARIO.test(text);
}

/** Null where the text is a scenario after all. */
export async function readMessage(text: string): Promise<Reading | null> {
  const headers = { "Content-Type": "application/yaml" };
  return (await requestJson<MessageAnswer>("messages/", { body: text, headers })).reading;
}

import type { Manifest, SourceDocument } from "../types";
import { resourcePath, TASKS } from "./JobFields";
import { annotation, GPU, listAt, textAt, valueAt, withValue } from "./manifest";
import { roomOf } from "./NodeFields";

const joined = (parts: unknown[], separator = " · ") => parts.filter(Boolean).join(separator);
const counted = (amount: string, noun: string) => amount && `${amount} ${noun}${amount === "1" ? "" : "s"}`;

function amounts(of: (resource: string) => string): string {
  return joined([counted(of(GPU), "GPU"), counted(of("cpu"), "CPU"), of("memory")], ", ");
}

/** One line on what a document asks for or offers. */
export function summaryOf({ kind, manifest: written, dumped }: SourceDocument): string {
  // The run ignores these annotations on what came from a cluster.
  const manifest = dumped ? withValue(written, ["metadata", "annotations"], undefined) : written;
  const said = (words: string, ...path: string[]) => textAt(manifest, path) && `${words} ${textAt(manifest, path)}`;
  const bound = (words: string, ...path: string[]) =>
    valueAt(manifest, path) && `${words} ${amounts((resource) => textAt(manifest, [...path, resource]))}`;
  const copies = textAt(manifest, annotation("count"));

  switch (kind) {
    case "node":
      return joined([
        `${copies || 1} × ${amounts((resource) => textAt(manifest, [...roomOf(manifest), resource]))}`,
        said("at least", ...annotation("min-count")),
        said("autoscales to", ...annotation("max-count")),
        said("from", ...annotation("at")),
      ]);
    case "queue":
      return joined([
        said("weight", "spec", "weight"),
        bound("at most", "spec", "capability"),
        bound("deserves", "spec", "deserved"),
        bound("guaranteed", "spec", "guarantee", "resource"),
        said("under", "spec", "parent"),
      ]);
    case "priorityclass":
      return said("value", "value");
    default:
      return joined([
        kind === "vcjob" ? joined(listAt(manifest, TASKS).map(taskSummary), " + ") : textAt(manifest, ["kind"]),
        said("minimum", "spec", "minAvailable"),
        said("in", "spec", "queue"),
        said("priority", "spec", "priorityClassName"),
        copies && `${copies} copies`,
        said("at", ...annotation("at")),
      ]);
  }
}

function taskSummary(task: Manifest): string {
  const request = amounts((resource) => textAt(task, resourcePath(task, resource))) || "no request";
  return `${textAt(task, ["replicas"])} × ${textAt(task, ["name"]) || "pod"} (${request})`;
}

/** What a merge patch does, field by field. */
function settings(patch: unknown, key = ""): string[] {
  if (patch === null) return [`remove ${key}`];
  if (typeof patch !== "object" || Array.isArray(patch)) return [`${key} ${JSON.stringify(patch)}`];
  const prefix = ["", "spec", "metadata"].includes(key) ? "" : `${key}.`;
  return Object.entries(patch).flatMap(([inner, value]) => settings(value, prefix + inner));
}

export function stepSummary(step: Manifest): string {
  const said = (...path: string[]) => textAt(step, path);
  if (step.apply) return `apply ${said("apply", "kind")} ${said("apply", "metadata", "name")}`;
  if (step.command) return `${said("command")} ${said("target")}`;
  if (step.exit) return `${said("exit")} exits with ${said("code") || 0}`;
  const verb = ["delete", "fail", "recover", "cordon", "drain"].find((each) => each in step);
  if (!verb) return `patch ${joined([said("patch"), said("selector")], " ")}: ${settings(step.with).join(", ")}`;
  const devices = Object.entries(step.devices ?? {}).map(([name, count]) => `${String(count)} ${name} of`);
  return [verb, ...devices, said(verb), said("selector")].filter(Boolean).join(" ");
}

import type { Catalogue, Part, Schema } from "../types";
import type { Place } from "./place";

export interface Choice {
  label: string;
  help?: string;
  detail?: string;
}

const CONFIGURATION = "volcano-scheduler.conf";
const named = (parts: Part[]) =>
  parts.map(({ name, summary, simulated }) => ({
    label: name,
    help: summary,
    detail: simulated ? "" : "not simulated",
  }));

/** What may be written at a place in `document`: its keys, or the values of its key. */
export function choicesAt(place: Place, document: string, catalogue: Catalogue): Choice[] {
  const inside = place.path.indexOf(CONFIGURATION);
  if (inside >= 0 || /^(actions|tiers):/m.test(document)) {
    return configurationChoices({ ...place, path: place.path.slice(inside + 1) }, catalogue);
  }

  const top = (key: string) => new RegExp(`^${key}: *["']?([\\w./-]+)`, "m").exec(document)?.[1];
  const sameKind = catalogue.kinds.filter(({ kind }) => kind === top("kind"));
  if (!place.path.length && (place.key === "kind" || place.key === "apiVersion")) {
    const sameVersion = catalogue.kinds.filter(({ apiVersion }) => apiVersion === top("apiVersion"));
    const fitting = place.key === "kind" ? sameVersion : sameKind;
    const choices = (fitting.length ? fitting : catalogue.kinds).map(({ kind, apiVersion, schema }) =>
      place.key === "kind" ? { label: kind, help: schema.description } : { label: apiVersion },
    );
    return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
  }

  const kind = sameKind.find(({ apiVersion }) => apiVersion === top("apiVersion")) ?? sameKind[0];
  if (!kind) return place.path.length || place.key ? [] : [{ label: "apiVersion" }, { label: "kind" }];
  return schemaChoices(kind.schema, place);
}

function schemaChoices(root: Schema, { path, key }: Place): Choice[] {
  let schema: Schema | undefined = root;
  for (const name of key ? [...path, key] : path) {
    schema = schema?.properties?.[name];
    schema = schema?.items ?? schema;
  }
  if (key) return (schema?.type === "boolean" ? ["true", "false"] : (schema?.enum ?? [])).map((label) => ({ label }));
  return Object.entries(schema?.properties ?? {}).map(([label, field]) => ({ label, help: field.description }));
}

function configurationChoices(place: Place, { scheduler }: Catalogue): Choice[] {
  const { actions, plugins, flags } = scheduler;
  if (place.key === "actions") return named(actions);
  const parts = place.path[0] === "configurations" ? actions : plugins;
  if (place.key === "name") return named(parts);

  const given = parts.find(({ name }) => name === place.item)?.arguments ?? [];
  const entry: Record<string, Schema> = {
    name: { description: "Which one this entry sets up." },
    arguments: {
      description: "Its settings.",
      properties: Object.fromEntries(
        given.map(({ name, type, summary, default: standard }) => {
          const description =
            standard == null || standard === "" ? summary : `${summary} Default: ${JSON.stringify(standard)}.`;
          return [name, { type: type === "bool" ? "boolean" : type, description }];
        }),
      ),
    },
  };
  const switches = Object.fromEntries(
    flags.map(({ name, summary }) => [name, { type: "boolean", description: summary }]),
  );
  const tier = { plugins: { description: "The plugins of this tier.", properties: { ...entry, ...switches } } };
  const properties = {
    actions: { description: "The stages of each cycle, in order, separated by commas." },
    tiers: {
      description: "Groups of plugins. A later tier is asked only if the earlier settle nothing.",
      properties: tier,
    },
    configurations: { description: "Arguments for actions.", properties: entry },
  };
  return schemaChoices({ properties }, place);
}

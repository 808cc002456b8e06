export type Path = (string | number)[];
export type Manifest = Record<string, unknown>;

/** One of the API's edits; docs/api.md lists them. */
export interface Edit {
  op: "add" | "replace" | "patch" | "remove" | "configure" | "addStep" | "removeStep" | "settings" | "fillMissing";
  value?: unknown;
  target?: string;
  index?: number;
  file?: string;
}

export interface SourceDocument {
  kind: string;
  namespace: string;
  name: string;
  /** What an edit calls it. */
  target: string;
  /** It came from a cluster. */
  dumped: boolean;
  file: string;
  line: number;
  manifest: Manifest;
}

export interface Contents {
  documents: SourceDocument[];
  configuration: Manifest | null;
  defaultConfiguration: string | null;
  /** What the Scenario documents add up to. */
  spec: Manifest;
}

/** Each masked name, and what it stands for. */
export type MaskTable = Record<string, string>;

export interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

export interface Argument {
  /** One that ends in a dot stands for all that begin so. */
  name: string;
  type: "int" | "float" | "bool" | "string" | "duration" | "object";
  default: unknown;
  summary: string;
}

/** An action or a plugin. */
export interface Part {
  name: string;
  summary: string;
  simulated: boolean;
  arguments: Argument[];
  flags?: string[];
}

export interface Switch {
  name: string;
  summary: string;
  reference: string;
  since: string | null;
  /** Where it is on, in words. */
  releases: string;
  concerns: string[];
}

export interface Catalogue {
  defaultRelease: string;
  /** Those that were recorded. */
  releases: string[];
  offeredReleases: string[];
  switches: Switch[];
  defaultConfiguration: string;
  scheduler: { actions: Part[]; plugins: Part[]; flags: { name: string; summary: string }[] };
  kinds: { name: string; apiVersion: string; kind: string; schema: Schema }[];
}

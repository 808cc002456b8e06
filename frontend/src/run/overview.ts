import type { Eviction } from "../api/generated";
import { requestJson } from "../api/http";
import type { Data } from "../api/types";
import type { Span } from "../view/store";
import { RunModel, unpackUsage, type Gang, type PackedUsage } from "./model";

interface PackedTrack {
  kind: string;
  name: string;
  points: [at: number, state: string, data?: Data][];
}

export interface Overview {
  seq: number;
  tracks: PackedTrack[];
  usage: PackedUsage;
  evictions: Eviction[];
  pages: (Span & { groups: string[] })[];
}

function unpack(model: RunModel, tracks: PackedTrack[]): void {
  for (const { kind, name, points } of tracks) {
    const track = model.track(kind, name);
    for (const [at, state, data] of points) model.extend(track, at, state, data);
  }
}

/** A model of everything but the pods. */
export function modelFromOverview(overview: Overview): RunModel {
  const model = new RunModel();
  unpack(model, overview.tracks);
  const moments = new Set(overview.tracks.flatMap((track) => track.points.map(([at]) => at)));
  for (const [name, usage] of Object.entries(overview.usage)) {
    model.gang(name).usage = unpackUsage(usage);
    for (const [at] of usage) moments.add(at);
    for (const resource in usage[0]?.[2]) model.requested.add(resource);
  }
  model.moments = Array.from(Float64Array.from(moments).sort(), (at) => ({ at }));
  model.evictions = overview.evictions;
  model.seq = overview.seq;
  return model;
}

/** Some gangs' pods, all pods alive in a span, or some pages. */
export type Need = readonly Gang[] | Span | { pages: number[] };

/** Adds a big run's pods to its model, a page at a time, as they come into view. */
export class Detail {
  private readonly pageOfGroup: Map<string, number>;
  private readonly loaded = new Set<number>();
  private readonly wanted = new Map<object, number[]>();
  private loading = false;

  constructor(
    private readonly runId: string,
    private readonly model: RunModel,
    private readonly pages: Overview["pages"],
    private readonly onLoad: () => void,
  ) {
    this.pageOfGroup = new Map(pages.flatMap(({ groups }, page) => groups.map((group) => [group, page] as const)));
  }

  get pageCount(): number {
    return this.pages.length;
  }

  /** The pages still to load. */
  missing(need: Need): number[] {
    const pages =
      "pages" in need
        ? need.pages
        : "from" in need
          ? this.pages.flatMap(({ from, to }, page) => (from <= need.to && to >= need.from ? [page] : []))
          : need.flatMap((gang) => this.pageOfGroup.get(gang.name) ?? []);
    return [...new Set(pages)].filter((page) => !this.loaded.has(page));
  }

  /** Returns a function that withdraws the wish, so that scrubbing past a page does not load it. */
  want(pages: number[]): () => void {
    const wish = {};
    this.wanted.set(wish, pages);
    void this.load();
    return () => this.wanted.delete(wish);
  }

  private async load(): Promise<void> {
    const page = [...this.wanted.values()].flat().findLast((wanted) => !this.loaded.has(wanted));
    if (this.loading || page === undefined) return;
    this.loading = true;
    try {
      const { tracks } = await requestJson<{ tracks: PackedTrack[] }>(`runs/${this.runId}/detail/${page}/`);
      unpack(this.model, tracks);
      this.loaded.add(page);
      this.onLoad();
    } catch {
      // Whoever wants the page still shows that it is loading, and it is asked for again.
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
    this.loading = false;
    await this.load();
  }
}

import { formatAmount, resourceLabel } from "../format/resources";
import { derived, entry, type Gang, type RunModel } from "../run/model";
import {
  allocatedBy,
  capacityOf,
  flatten,
  heldDuring,
  peak,
  resourcesInUse,
  valueAt,
  waitingIn,
  type Step,
} from "../run/series";
import type { Row } from "./rows";

/** What a row shows that stands for many pods: how much they hold over time. */
export interface Gauge {
  held: Step[];
  full: number;
  waiting: Step[];
  /** What is held at a moment, in a few characters. */
  brief: (at: number) => string;
}

const queueGauges = derived(() => new Map<string, Gauge>());

/** Works out each row's gauge when it is first drawn. */
export class Gauges {
  private readonly known = new Map<string, Gauge>();
  private readonly resources: [string, ...string[]];

  constructor(private readonly model: RunModel) {
    this.resources = resourcesInUse(model);
  }

  of(row: Row): Gauge | undefined {
    if (row.kind === "queue") {
      const names = () => flatten([row.queue]).map(({ name }) => name);
      return entry(queueGauges(this.model), row.key, () => this.ofGangs(row.queue.gangs, names()));
    }
    if (row.kind === "gang" && !row.gang.track) return entry(this.known, row.key, () => this.ofGangs([row.gang], []));
    if (row.kind !== "node") return undefined;
    return entry(this.known, row.key, () => {
      const offered = row.track.points[0]?.data.allocatable ?? {};
      const resource = this.resources.find((name) => offered[name]) ?? "cpu";
      const held = heldDuring(this.model.stays.get(row.track.name) ?? [], resource);
      const capacity = capacityOf([row.track], resource);
      const brief = (at: number) =>
        `${formatAmount(resource, valueAt(held, at))}/${formatAmount(resource, valueAt(capacity, at))} ${resourceLabel(resource)}`;
      return { held, full: Math.max(peak(capacity), peak(held)), waiting: [], brief };
    });
  }

  private ofGangs(gangs: readonly Gang[], queues: string[]): Gauge {
    const [resource] = this.resources;
    const held = allocatedBy(gangs, resource);
    const brief = (at: number) => `${formatAmount(resource, valueAt(held, at))} ${resourceLabel(resource)}`;
    return { held, full: peak(held), waiting: waitingIn(this.model, queues), brief };
  }
}

import type { Manifest } from "../types";
import { actionsOf, nameOf, tiersOf } from "./SchedulerFields";

export function SchedulerSummary({ configuration }: { configuration: Manifest }) {
  return (
    <dl className="scheduler-summary small">
      <div>
        <dt>Actions</dt>
        <dd>{actionsOf(configuration).join(" → ")}</dd>
      </div>
      {tiersOf(configuration).map((plugins, index) => (
        <div key={index}>
          <dt>Tier {index + 1}</dt>
          <dd>{plugins.map(nameOf).join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}

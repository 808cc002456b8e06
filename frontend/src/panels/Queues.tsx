import { useMemo } from "react";
import { formatAmount, resourceLabel } from "../format/resources";
import { ObjectLink } from "../result/ObjectLink";
import { useMoment, useShown } from "../run/current";
import { waitingAt } from "../run/figures";
import { allocatedBy, capacityOf, queueTree, releasingBy, valueAt, type QueueNode } from "../run/series";
import { pointAt } from "../run/track";
import { StateBadge } from "../ui/StateBadge";
import { useView } from "../view/store";
import { useResourceChoice } from "./ResourceChoice";

const LIMITS = [
  ["guarantee", "Guarantee", "▲"],
  ["deserved", "Deserved", "◆"],
  ["capability", "Capability", "■"],
] as const;
const MOST_NAMED = 3;

interface Reading {
  at: number;
  resource: string;
  capacity: number;
}

export function Queues() {
  const shown = useShown();
  const at = useMoment();
  const [resource, choice] = useResourceChoice();
  const queues = queueTree(shown.model);
  const capacities = useMemo(() => capacityOf(shown.model.ofKind("node"), resource), [shown, resource]);
  const capacity = valueAt(capacities, at);

  return (
    <>
      <div className="row queue-scale small muted">
        {choice} The cluster has {formatAmount(resource, capacity)} {resourceLabel(resource)}.
      </div>
      <table className="table queues" aria-label="Queues">
        <thead>
          <tr>
            <th>Queue</th>
            <th className="number">Weight</th>
            <th colSpan={2}>Allocated</th>
            {LIMITS.map(([key, title, glyph]) => (
              <th key={key} className="number">
                <span aria-hidden>{glyph}</span> {title}
              </th>
            ))}
            <th>Waiting</th>
          </tr>
        </thead>
        <tbody>
          {queues.map((queue) => (
            <QueueRows key={queue.name} queue={queue} depth={0} reading={{ at, resource, capacity }} />
          ))}
        </tbody>
      </table>
    </>
  );
}

function QueueRows({ queue, depth, reading }: { queue: QueueNode; depth: number; reading: Reading }) {
  const { at, resource, capacity } = reading;
  const { model } = useShown();
  const ref = `queue/${queue.name}`;
  const selected = useView((view) => view.selection === ref);
  const point = pointAt(queue.track, at);
  const [held = 0, releasing = 0] = useMemo(
    () => [allocatedBy(queue.gangs, resource), releasingBy(queue.gangs, resource)],
    [queue, resource],
  ).map((series) => valueAt(series, at));
  const waiting = waitingAt(model, at, queue.name);
  const limit = (key: (typeof LIMITS)[number][0]) => point?.data[key]?.[resource];
  const share = (amount: number) => `${Math.min(100, (100 * amount) / (capacity || 1))}%`;

  return (
    <>
      {(point ?? waiting.length > 0) && (
        <tr className={selected ? "selected" : undefined}>
          <th scope="row" className="queue-name" style={{ "--depth": depth }}>
            {depth > 0 && (
              <span className="muted" aria-hidden>
                └{" "}
              </span>
            )}
            <ObjectLink to={ref} /> {point?.state !== "Open" && <StateBadge state={point?.state ?? "Missing"} />}
          </th>
          <td className="number">{point?.data.weight}</td>
          <td className="number">
            {formatAmount(resource, held)}
            {releasing > 0 && <div className="muted">and {formatAmount(resource, releasing)} releasing</div>}
          </td>
          <td className="queue-bar" aria-hidden>
            <div className="bar">
              <i className="held" style={{ width: share(held) }} />
              {LIMITS.map(([key, , glyph]) => {
                const amount = limit(key);
                return amount ? (
                  <b key={key} className={key} style={{ left: share(amount) }}>
                    {glyph}
                  </b>
                ) : null;
              })}
            </div>
          </td>
          {LIMITS.map(([key]) => {
            const amount = limit(key);
            return (
              <td key={key} className="number">
                {amount === undefined ? "–" : formatAmount(resource, amount)}
              </td>
            );
          })}
          <td>
            <span className="tenants">
              {waiting.slice(0, MOST_NAMED).map(({ ref }) => (
                <ObjectLink key={ref} to={ref} />
              ))}
              {waiting.length > MOST_NAMED && `and ${waiting.length - MOST_NAMED} more`}
              {!waiting.length && (model.figures ? "–" : "…")}
            </span>
          </td>
        </tr>
      )}
      {queue.children.map((child) => (
        <QueueRows key={child.name} queue={child} depth={depth + 1} reading={reading} />
      ))}
    </>
  );
}

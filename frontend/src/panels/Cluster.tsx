import { memo, useMemo, useState } from "react";
import { count } from "../format/names";
import { byImportance, resourceLabel } from "../format/resources";
import { formatTime } from "../format/time";
import { useMoment, usePods, useShown } from "../run/current";
import { resourcesInUse } from "../run/series";
import { Empty, Spinner } from "../ui/Notice";
import { NodeCard } from "./NodeCard";
import { NodeMap } from "./NodeMap";
import { describeSplit, grouped, occupancyAt, partitionsOf, splitOf, type Split } from "./occupancy";

/** More nodes than this are drawn as a map. */
const MOST_CARDS = 48;

export const Cluster = memo(function Cluster() {
  const shown = useShown();
  const at = useMoment(shown.model.ofKind("node").length > MOST_CARDS ? 250 : 30);
  const loading = usePods({ from: at, to: at });
  const [chosen, setChosen] = useState<string>();
  const partitions = partitionsOf(shown.model);
  const nodes = useMemo(() => occupancyAt(shown.model, at), [shown, at]);
  if (!nodes.length) return <Empty>The cluster has no nodes at {formatTime(at)}.</Empty>;

  const partition = partitions.find(({ label }) =>
    chosen === undefined ? /^HyperNode|zone$/.test(label) : label === chosen,
  );
  const groups = grouped(nodes, partition);
  const offered = ["nvidia.com/gpu", "cpu"].filter((resource) => nodes.some((node) => node.allocatable[resource]));
  const resources = byImportance(new Set([...resourcesInUse(shown.model), ...offered]));

  return (
    <div className="stack padded" aria-busy={loading}>
      <div className="row small totals">
        <strong>{count(nodes.length, "node")}</strong>
        {loading ? (
          <Spinner />
        ) : (
          resources.map((resource) => <Total key={resource} resource={resource} split={splitOf(nodes, resource)} />)
        )}
        {partitions.length > 0 && (
          <select
            aria-label="Group nodes by"
            value={partition?.label ?? ""}
            onChange={(event) => setChosen(event.target.value)}
          >
            <option value="">Not grouped</option>
            {partitions.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        )}
      </div>
      {nodes.length > MOST_CARDS ? (
        <NodeMap groups={groups} resources={resources} />
      ) : (
        <div className="node-groups">
          {groups.map(([name, members]) => (
            <div
              key={name}
              className={name ? "node-group named" : "node-group"}
              style={{ "--members": members.length }}
            >
              {name && <h3 className="eyebrow">{name}</h3>}
              <ul className="node-cards plain-list" aria-label={name || "Nodes"}>
                {members.map((node) => (
                  <NodeCard key={node.node.name} occupancy={node} resources={resources} />
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </div>
  );
});

function Total({ resource, split }: { resource: string; split: Split }) {
  return (
    <span>
      <span className="muted">{resourceLabel(resource)}</span> {describeSplit(resource, split)}
    </span>
  );
}

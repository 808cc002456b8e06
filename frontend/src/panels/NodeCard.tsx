import { Bookmark } from "lucide-react";
import { nameOf } from "../format/names";
import { formatAmount, isDevice, resourceLabel } from "../format/resources";
import { ObjectLink } from "../result/ObjectLink";
import { useShown } from "../run/current";
import { entry } from "../run/model";
import { itemAt } from "../run/track";
import { seriesToken } from "../ui/palette";
import { StateBadge } from "../ui/StateBadge";
import { select, useView } from "../view/store";
import { describeSplit, MOST_SLOTS, slotsOf, splitOf, type Occupancy, type Tenant } from "./occupancy";

const MOST_NAMED = 6;

/** Whether a pod is the selection or belongs to it; undefined while nothing selected holds a node. */
export function useIsSelected(): ((tenant: Tenant) => boolean) | undefined {
  const selection = useView((view) => view.selection) ?? "";
  const gang = useShown().model.gangOf(selection);
  const holds = useView(({ playhead }) => Boolean(gang && itemAt(gang.usage, playhead)?.placed));
  if (!holds) return undefined;
  return selection.startsWith("pod/") ? (tenant) => tenant.pod.ref === selection : (tenant) => tenant.gang === gang;
}

function ownerOf({ gang, pod }: Tenant): { ref: string; label: string } {
  return gang.name ? gang : { ref: pod.ref, label: nameOf(pod.ref) };
}

export function NodeCard({ occupancy, resources }: { occupancy: Occupancy; resources: string[] }) {
  const { node, state, allocatable, tenants, keptFor } = occupancy;
  const selected = useView((view) => view.selection === node.ref);
  const owners = new Map<string, Tenant[]>();
  for (const tenant of tenants) entry(owners, ownerOf(tenant).ref, () => []).push(tenant);

  return (
    <li className="node-card" data-selected={selected}>
      <div className="row">
        <strong className="grow">
          <ObjectLink to={node.ref} />
        </strong>
        {state !== "Ready" && <StateBadge state={state} />}
      </div>
      <div className="meters">
        {resources.map((resource) =>
          allocatable[resource] ? <Meter key={resource} occupancy={occupancy} resource={resource} /> : null,
        )}
      </div>
      <div className="tenants">
        {[...owners].slice(0, MOST_NAMED).map(([ref, pods]) => (
          <span key={ref} className="keyed" style={{ "--series": `var(${seriesToken(pods[0]!.gang.index)})` }}>
            <ObjectLink to={ref}>{ownerOf(pods[0]!).label}</ObjectLink>
            {pods.length > 1 && ` ×${pods.length}`}
            {pods.some((pod) => pod.releasing) && " (releasing)"}
          </span>
        ))}
        {owners.size > MOST_NAMED && `and ${owners.size - MOST_NAMED} more`}
        {!owners.size && <span>{state === "Ready" ? "idle" : "empty"}</span>}
        {keptFor.map((gang) => (
          <span key={gang.name} className="kept">
            <Bookmark aria-hidden /> kept for <ObjectLink to={gang.ref}>{gang.label}</ObjectLink>
          </span>
        ))}
      </div>
    </li>
  );
}

function Meter({ occupancy, resource }: { occupancy: Occupancy; resource: string }) {
  const isSelected = useIsSelected();
  const split = splitOf([occupancy], resource);
  const { used, releasing, total } = split;
  const amount = (value: number) => formatAmount(resource, value);
  const slotted = isDevice(resource) && total <= MOST_SLOTS;
  const parts = slotted ? slotsOf(occupancy, resource) : occupancy.tenants.filter((tenant) => tenant.request[resource]);

  return (
    <>
      <span className="muted truncate" title={resource}>
        {resourceLabel(resource)}
      </span>
      <div className={slotted ? "slots" : "bar"} role="img" aria-label={describeSplit(resource, split)}>
        {parts.map((tenant, index) =>
          tenant ? (
            <i
              key={index}
              className={tenant.releasing ? "held releasing" : "held"}
              data-dimmed={isSelected && !isSelected(tenant)}
              title={nameOf(tenant.pod.ref)}
              style={{
                "--series": `var(${seriesToken(tenant.gang.index)})`,
                width: slotted ? undefined : `${(100 * tenant.request[resource]!) / total}%`,
              }}
              onClick={() => select(tenant.pod.ref)}
            />
          ) : (
            <i key={index} />
          ),
        )}
      </div>
      <span className="figure">
        {amount(used + releasing)}/{amount(total)}
      </span>
    </>
  );
}

"""proportion divides the room of NotReady and cordoned nodes too, so a queue can hold all the rest within its share."""

import math
from typing import Any

from scheduler_core.analysis.traps.cluster import SLACK, ClusterView, summed
from scheduler_core.analysis.traps.phrases import down, named
from scheduler_core.analysis.traps.shares import reclaimable_from, reported_shares, reported_total, weighted_shares
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.resources import format_quantity, is_extended
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import amount, figure


class DeadNodes(Trap):
    name = "dead-nodes-in-shares"
    title = "Dead and cordoned nodes count in the queues' shares"
    issue = 4370

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        cluster = wait.cluster
        searched = any(codes.is_one_of(one, codes.NO_VICTIMS, codes.EVICTION_ROLLED_BACK) for one in wait.from_reclaim)
        if not (searched and _reclaims_by_weight(cluster) and cluster.down_nodes and wait.lacks_room):
            return None
        total, reported = reported_total(wait), reported_shares(cluster)
        usable = {name: min(whole, cluster.usable_total.get(name, 0)) for name, whole in total.items()}
        shares = weighted_shares(cluster, usable)
        queues = reclaimable_from(wait, shares)
        if not queues or reclaimable_from(wait, reported):
            return None
        queue, resource = max(
            ((queue, name) for queue in queues for name in wait.shortage),
            key=lambda pair: 1 - shares.get(pair[0], {}).get(pair[1], 0) / (reported[pair[0]].get(pair[1]) or 1),
        )
        # Older releases leave NotReady nodes out, which shows in the total.
        up = summed(node.data["allocatable"] for node in cluster.nodes if node.state != "NotReady")
        counts_all = total[resource] > up.get(resource, 0) + SLACK
        nodes = [node for node in cluster.down_nodes if counts_all or node.state == "Cordoned"]
        text = (
            f"The queues' shares still count {down(nodes)}: proportion divides {amount(resource, total[resource])}, "
            f"of which {figure(resource, usable[resource])} can be used. So queue {queue} deserves "
            f"{figure(resource, reported[queue].get(resource, 0))}, not "
            f"{figure(resource, shares.get(queue, {}).get(resource, 0))}, and reclaim leaves it alone."
        )
        remedy = (
            f"Bring {'that node back or delete it' if len(nodes) == 1 else 'those nodes back or delete them'}, "
            f"or lower the capability of {named('queue', queues)} meanwhile."
        )
        changes: dict[str, dict[Path, Any]] = {
            f"queue/{name}": {
                ("spec", "capability", short): format_quantity(
                    short, math.floor(share) if is_extended(short) else share
                )
                for short in wait.shortage
                if (share := shares.get(name, {}).get(short))
            }
            for name in queues
        }
        return Diagnosis(self, text, remedy, (*(node.ref for node in nodes), f"queue/{queue}"), changes)

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        if not _reclaims_by_weight(cluster):
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        if not cluster.has_queue_to_reclaim_from:
            return None
        counts_all = release.has("not-ready-nodes-counted")
        nodes = [node for node in cluster.down_nodes if counts_all or node.state == "Cordoned"]
        text = (
            f"proportion divides the room of {'NotReady and ' * counts_all}cordoned nodes too. While some are out, "
            "one queue can hold all the rest within its share, and reclaim takes nothing back."
        )
        text += f" It now counts {down(nodes)}." if nodes else ""
        remedy = "Delete the Node of a machine that stays out, or lower the queues' capability meanwhile."
        return Diagnosis(self, text, remedy, tuple(node.ref for node in nodes))


def _reclaims_by_weight(cluster: ClusterView) -> bool:
    return cluster.share_plugin == "proportion" and cluster.reclaims_by_share

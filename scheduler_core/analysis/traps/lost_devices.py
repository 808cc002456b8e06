"""A device that fails under a running pod leaves the cluster's total, and stays in what the pod's queue holds."""

from scheduler_core.analysis.traps.cluster import SLACK, ClusterView, summed
from scheduler_core.analysis.traps.phrases import named
from scheduler_core.analysis.traps.shares import reported_total, weighted_shares
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.model import codes
from scheduler_core.model.resources import is_extended
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import amount, figure, listed, plain_name, resource_noun


class LostDevices(Trap):
    name = "lost-devices"
    title = "A lost GPU counts against the queues twice"
    issue = 5911

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        cluster, first = wait.cluster, wait.first
        if not codes.is_one_of(first, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT):
            return None
        resource, limit, queue = first.facts["resource"], first.facts["limit"], plain_name(first.facts["queue"])
        by_node = cluster.overdrawn.get(resource)
        if not (by_node and is_extended(resource) and _nodes_have_room(wait)):
            return None
        lost = sum(by_node.values())
        if first.facts["limitFrom"] == "deserved":
            whole = weighted_shares(cluster, summed([reported_total(wait), {resource: lost}]))
            rightful = whole.get(queue, {}).get(resource, 0)
        else:
            rightful = min(limit + lost, cluster.capability(queue, resource))
        if codes.QUEUE_FULL.matches(first):
            facts = first.facts
            taken, is_alone = facts["allocated"] + facts["inqueue"] - facts["elastic"], facts["resources"] == [resource]
        else:
            taken, is_alone = cluster.held[queue].get(resource, 0), True
        if not is_alone or taken + wait.need.get(resource, 0) > rightful + SLACK:
            return None
        nodes = named("node", list(by_node))
        text = (
            f"The nodes have room for it, but {amount(resource, lost)} lost under running pods on {nodes} still "
            f"count{'s' * (lost == 1)} as held and no longer in the cluster's total. So queue {queue} may hold "
            f"{figure(resource, limit)}, not {figure(resource, rightful)}."
        )
        remedy = f"Repair {nodes}, or end the pods that hold {resource_noun(resource)} there."
        return Diagnosis(self, text, remedy, tuple(f"node/{name}" for name in by_node))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        plugin = cluster.share_plugin or ""
        limits = cluster.plugin(plugin, "enabledAllocatable") or cluster.votes_on_enqueue(plugin)
        if not limits or (cluster.is_hierarchical and release.has("root-queue-unlimited")):
            return None
        if not cluster.nodes:
            return Needs("node")
        devices = [name for name, offered in cluster.total.items() if offered and is_extended(name)]
        if not devices:
            return None
        nouns = listed([resource_noun(name) for name in devices], last="or")
        text = (
            f"{plugin} limits the queues by what the nodes offer. When one of their {nouns} fails under a running "
            "pod, it leaves that total and stays in what the pod's queue holds. A job that needs all the rest then "
            "waits beside free nodes."
        )
        nodes = sorted({node for name in devices for node in cluster.overdrawn.get(name, ())})
        text += f" That has happened on {named('node', nodes)}." if nodes else ""
        remedy = "Alert on a node whose allocatable falls below its capacity, and drain it."
        return Diagnosis(self, text, remedy, tuple(f"node/{name}" for name in nodes))


def _nodes_have_room(wait: Wait) -> bool:
    if wait.shortage or not wait.pods:
        return not wait.shortage
    request = {name: amount for name, amount in wait.pods[0].data["request"].items() if amount}
    rooms = (wait.cluster.free(node) for node in wait.nodes)
    places = (min((room.get(name, 0) + SLACK) // amount for name, amount in request.items()) for room in rooms)
    return not request or sum(places) >= len(wait.pods)

"""In older releases, queues that promise more than the nodes now offer stop all scheduling."""

from scheduler_core.analysis.traps.cluster import ClusterView, summed
from scheduler_core.analysis.traps.phrases import first_release_with, named
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.history.records import Record
from scheduler_core.model import codes
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import amount, amounts, figure, plain_name, resource_noun

_EXCESSES = ("capability-above-parent", "children-deserve-more", "children-guaranteed-more")
_NO_CRASH = f"upgrade to {first_release_with('shares-beyond-cluster')} or later"
_ONLY_WARNS = f"upgrade to {first_release_with('capacity-tree-only-warns')} or later"


class GuaranteesCrash(Trap):
    name = "guarantees-crash"
    title = "Guarantees can crash the scheduler"
    issue = 3127

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        if not codes.SCHEDULER_CRASHES.matches(wait.first):
            return None
        resource = wait.first.facts["resource"]
        names = [name for name, queue in wait.cluster.queues.items() if queue.data["guarantee"].get(resource)]
        text = (
            f"The {resource_noun(resource)} guaranteed to {named('queue', names)} lift the shares above what there is "
            "to divide, and this release's scheduler crashes on that in every cycle."
        )
        return Diagnosis(self, text, f"Lower the guarantees, or {_NO_CRASH}.", tuple(f"queue/{name}" for name in names))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        divides = cluster.share_plugin == "proportion" or cluster.is_hierarchical
        crashes = not release.has("guarantees-beyond-cluster") or (divides and not release.has("shares-beyond-cluster"))
        if not (cluster.share_plugin and crashes):
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        queues = [queue for queue in cluster.queues.values() if any(queue.data["guarantee"].values())]
        if not queues:
            return None
        text = (
            f"The guarantees of {named('queue', [queue.name for queue in queues])} come to "
            f"{amounts(summed(queue.data['guarantee'] for queue in queues))}. Once they lift the shares above what "
            "the nodes offer, as when a node is lost, the scheduler crashes in every cycle."
        )
        remedy = f"Keep the guarantees well below the cluster's total, or {_NO_CRASH}."
        return Diagnosis(self, text, remedy, tuple(queue.ref for queue in queues))


class HierarchyStops(Trap):
    name = "hierarchy-stops"
    title = "One lost GPU or one queue can stop the whole hierarchy"
    issue = 4684

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        first = wait.first
        if not (codes.QUEUE_TREE_BROKEN.matches(first) and first.facts["fault"] in _EXCESSES):
            return None
        ref, resource = first.facts["queue"], first.facts["resource"]
        line = wait.cluster.lineage(plain_name(ref))
        is_child = first.facts["fault"] == "capability-above-parent"
        text = "This release's capacity plugin schedules nothing, in any queue, while children have more than a parent."
        whose = f"queue {plain_name(ref)}" if is_child else f"the children of queue {plain_name(ref)}"
        remedy = f"Lower the {resource_noun(resource)} of {whose}"
        if len(line) == 1 + is_child:
            total = amount(resource, wait.cluster.total.get(resource, 0))
            text += f" root goes by what the nodes offer, which is now {total}."
        elif first.facts["fault"] == "children-deserve-more" and _children_state_no_more(wait, line[0], resource):
            text += f" It cuts what a parent deserves down to what pods below it request, here of {resource}."
            remedy = f"Take {resource} out of the deserved of {whose}"
        else:
            remedy += ", or state more for the parent"
        return Diagnosis(self, text, f"{remedy}, or {_ONLY_WARNS}.", (ref,))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        if not cluster.is_hierarchical or release.has("capacity-tree-only-warns"):
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        queues = [one for siblings in cluster.children.values() for one in siblings]
        if not any(one.data["capability"] or one.data["guarantee"] or cluster.stated_deserved(one) for one in queues):
            return None
        text = (
            "capacity schedules nothing, in any queue, while a child's capability or the children's deserved is above "
            "their parent's. root goes by what the nodes offer, so a lost node or GPU can do that."
        )
        top = cluster.children.get("root", [])
        claims = [*(one.data["capability"] for one in top), summed(map(cluster.stated_deserved, top))]
        stated = [
            (n / cluster.total[name], name, n) for one in claims for name, n in one.items() if cluster.total.get(name)
        ]
        if stated:
            _, name, most = max(stated)
            text += f" Its children state {figure(name, most)} of the cluster's {amount(name, cluster.total[name])}."
        remedy = f"Keep what root's children state well below the cluster's total, or {_ONLY_WARNS}."
        return Diagnosis(self, text, remedy, tuple(one.ref for one in top))


def _children_state_no_more(wait: Wait, parent: Record, resource: str) -> bool:
    cluster = wait.cluster
    stated = summed(map(cluster.stated_deserved, cluster.children[parent.name]))
    return stated.get(resource, 0) <= cluster.stated_deserved(parent).get(resource, -1)

"""Each queue is limited to what the others' guarantees leave. Nothing limits two queues together."""

from typing import Any

from scheduler_core.analysis.traps.cluster import SLACK, UNLIMITED, Amounts, ClusterView
from scheduler_core.analysis.traps.phrases import down, named
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.history.records import Record
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.resources import format_quantity
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import amount, figure, plain_name

_EACH_ALONE = "Volcano keeps a guarantee from each other queue alone, not from several together."


class EatenGuarantee(Trap):
    name = "eaten-guarantee"
    title = "Other queues together use up a queue's guarantee"
    issue = 4995

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        cluster = wait.cluster
        queue = cluster.queues.get(wait.queue)
        if not (cluster.share_plugin and queue and (guarantee := queue.data["guarantee"])):
            return None
        parent, wholes = _what_is_short(wait)
        held = cluster.held[queue.name]
        if not wholes or not guarantee.keys() >= wholes.keys():
            return None
        if any(held.get(name, 0) + n > guarantee.get(name, UNLIMITED) + SLACK for name, n in wait.need.items()):
            return None
        others = [one for one in _leaves_under(cluster, parent) if one is not queue]
        allowed = {name: whole - guarantee[name] for name, whole in wholes.items()}
        caps = {name: _capabilities(cluster, others, name, most) for name, most in allowed.items()}
        if not all(caps.values()):
            return None
        resource = next(reversed(wholes))
        names, taken = list(caps[resource]), sum(cluster.held[name][resource] for name in caps[resource])
        text = (
            f"Queue {queue.name}'s guarantee of {amount(resource, guarantee[resource])} is used up: "
            f"{named('queue', names)} hold{'s' * (len(names) == 1)} {figure(resource, taken)} of the "
            f"{figure(resource, wholes[resource])} {f'that queue {parent} may hold' if parent else 'on usable nodes'}. "
        )
        if len(names) > 1:
            text += _EACH_ALONE
        elif cluster.down_nodes and not parent:
            text += f"Volcano sets guarantees aside from a total that may count {down(cluster.down_nodes)}."
        else:
            text += "A guarantee limits what other queues start, and itself takes nothing back."
        remedy = (
            f"Limit the capability of {named('queue', names)} to {amount(resource, allowed[resource])}"
            f"{' in all' * (len(names) > 1)}. Pods that already run must end or be reclaimed."
        )
        changes: dict[str, dict[Path, Any]] = {}
        for name, by_queue in caps.items():
            for holder, most in by_queue.items():
                changes.setdefault(f"queue/{holder}", {})["spec", "capability", name] = format_quantity(name, most)
        return Diagnosis(self, text, remedy, (queue.ref, *changes), changes)

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        if not cluster.share_plugin:
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        undecided = None
        for parent, siblings in cluster.children.items():
            for queue in siblings if not _reclaim_restores(cluster, release, parent) else ():
                for resource in filter(queue.data["guarantee"].get, queue.data["guarantee"]):
                    found = self._exposure_of(cluster, parent, queue, resource)
                    if isinstance(found, Diagnosis):
                        return found
                    undecided = undecided or found
        return undecided

    def _exposure_of(
        self, cluster: ClusterView, parent: str | None, queue: Record, resource: str
    ) -> Diagnosis | Needs | None:
        siblings, guarantee = cluster.children[parent], queue.data["guarantee"][resource]
        total = cluster.total.get(resource, 0) if cluster.nodes else UNLIMITED
        whole = min(total, cluster.capability(parent or "", resource))
        spare = whole - sum(one.data["guarantee"].get(resource, 0) for one in siblings)
        beyond = {
            one.name: min(cluster.capability(one.name, resource) - one.data["guarantee"].get(resource, 0), spare)
            for one in siblings
            if one is not queue
        }
        names = [name for name, more in beyond.items() if more > 0]
        if len(names) < 2:
            return None
        if UNLIMITED not in beyond.values() and sum(beyond[name] for name in names) <= spare + SLACK:
            return None if cluster.nodes else Needs("node")
        text = (
            f"Queue {queue.name} is guaranteed {amount(resource, guarantee)}, and {named('queue', names)} may "
            f"together hold some of that. {_EACH_ALONE}"
        )
        left = "what that guarantee leaves" if whole == UNLIMITED else amount(resource, whole - guarantee)
        remedy = f"Give the queues beside {queue.name} capabilities that add up to no more than {left}."
        return Diagnosis(self, text, remedy, (queue.ref, *(f"queue/{name}" for name in names)))


def _what_is_short(wait: Wait) -> tuple[str | None, Amounts]:
    """The ancestor that refuses, or None for the cluster; and how much that has of each resource that is short."""
    cluster, first = wait.cluster, wait.first
    if codes.is_one_of(first, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT):
        parent = plain_name(first.facts["queue"])
        if parent == wait.queue:
            return None, {}
        limits = cluster.queues[parent].data["sharing"]["limit"] if "sharing" in cluster.queues[parent].data else {}
        short = first.facts["resources"] if codes.QUEUE_FULL.matches(first) else [first.facts["resource"]]
        return parent, {name: limits.get(name, first.facts["limit"]) for name in short}
    if not (wait.lacks_room or codes.CLUSTER_OVERCOMMITTED.matches(first)):
        return None, {}
    # Where only the nodes that its selector allows are full, the guarantee still stands free on others.
    free = cluster.free_on(cluster.usable_by(None))
    if any(free.get(name, 0) + SLACK >= wait.need[name] for name in wait.shortage):
        return None, {}
    return None, {name: cluster.usable_total.get(name, 0) for name in wait.shortage}


def _leaves_under(cluster: ClusterView, parent: str | None) -> list[Record]:
    busy = (cluster.queues[name] for name in cluster.running if name in cluster.queues)
    return [one for one in busy if not parent or cluster.queues[parent] in cluster.lineage(one.name)]


def _capabilities(cluster: ClusterView, queues: list[Record], resource: str, allowed: float) -> dict[str, float]:
    """By queue: what each could keep within `allowed` in all. Empty unless they hold more, beyond their guarantees."""
    kept = {one.name: held for one in queues if (held := cluster.held[one.name].get(resource))}
    floors = {name: cluster.queues[name].data["guarantee"].get(resource, 0) for name in kept}
    excess = sum(kept.values()) - allowed
    if excess <= SLACK or allowed < 0:
        return {}
    for name in sorted(kept, key=lambda name: kept[name] - floors[name])[::-1]:
        cut = max(min(excess, kept[name] - floors[name]), 0)
        kept[name], excess = kept[name] - cut, excess - cut
    return kept if excess <= SLACK else {}


def _reclaim_restores(cluster: ClusterView, release: Release, parent: str | None) -> bool:
    """It needs the job to be enqueued and the nodes to be full, and a parent's limit prevents both."""
    if parent and (parent != "root" or not release.has("root-queue-unlimited")):
        return False
    may_take = cluster.reclaims_by_share and all(map(cluster.is_reclaimable, cluster.children[parent]))
    return may_take and not cluster.votes_on_enqueue("overcommit")

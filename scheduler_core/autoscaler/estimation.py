"""How many new nodes of a pool some pods would take, and which pool would waste the least."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from scheduler_core.autoscaler.pools import NodePool
from scheduler_core.autoscaler.snapshot import Snapshot
from scheduler_core.autoscaler.verdicts import AUTOSCALER
from scheduler_core.model import codes
from scheduler_core.model.pods import Pod, PodTemplate
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, natural
from scheduler_core.model.ties import Ties

_MOST_NODES_AT_ONCE = 1000
_WEIGHED = ("cpu", "memory")


@dataclass
class Option:
    pool: NodePool
    nodes: int = 0
    pods: list[Pod] = field(default_factory=list)
    misfits: dict[PodTemplate, Reason] = field(default_factory=dict)  # what not even an empty node would take

    def refusal(self, pod: Pod) -> Reason:
        """For a pod that it leaves out."""
        facts: codes.PoolSize = {"pool": self.pool.name, "size": self.pool.bounds.greatest}
        return self.misfits.get(pod.template) or codes.POOL_AT_GREATEST(AUTOSCALER, facts)

    @property
    def waste(self) -> float:
        """The share of the new nodes' CPU that would be left idle, plus that of their memory."""
        node = self.pool.node("")
        size = node.allocatable | node.capacity
        used = sum(_share(pod.template.request, size) for pod in self.pods)
        return round(len(_WEIGHED) - used / self.nodes, 9)


def least_waste_first(options: Sequence[Option], ties: Ties) -> list[Option]:
    return sorted((one for one in options if one.nodes), key=lambda one: (one.waste, ties.lot("node", one.pool.name)))


def estimate(snapshot: Snapshot, pool: NodePool, pods: Sequence[Pod]) -> Option:
    """Largest first, each pod goes to the first new node that takes it. The snapshot is left as it was."""
    option, size = Option(pool), pool.node("").allocatable
    option.misfits = _misfits(snapshot, pool, pods)
    fitting = [pod for pod in pods if pod.template not in option.misfits]
    fitting.sort(key=lambda pod: -_share(pod.template.request, size))
    names = list(islice(pool.unused_names(), min(pool.headroom, len(fitting), _MOST_NODES_AT_ONCE)))
    # Adding nodes one by one is slow, but to a spread constraint each empty node is a domain.
    at_once = 1 if any(pod.spec.get("topologySpreadConstraints") for pod in fitting) else len(names)
    added, used, left_out = 0, set[str](), set[PodTemplate]()
    among = snapshot.mask(())
    for pod in fitting:
        if pod.template in left_out:
            continue
        node = snapshot.place(pod, among)
        if not node and len(used) == added < len(names):
            for name in names[added : added + at_once]:
                snapshot.add_node(pool.node(name))
            added += at_once
            node = snapshot.place(pod, among := snapshot.mask(names[:added]))
        if node:
            used.add(node)
            option.pods.append(pod)
        else:
            left_out.add(pod.template)
            if len(used) < added and (refusal := _refusal(snapshot, pool, pod, names[added - 1])):
                option.misfits[pod.template] = refusal
    option.nodes = len(used)
    for pod in option.pods:
        snapshot.seat(pod, None)
    for name in names[:added]:
        snapshot.remove_node(name)
    return option


def _share(request: Resources, size: Resources) -> float:
    return sum(request.get(name, 0) / size[name] for name in _WEIGHED if size.get(name))


def _misfits(snapshot: Snapshot, pool: NodePool, pods: Sequence[Pod]) -> dict[PodTemplate, Reason]:
    snapshot.add_node(pool.node(name := next(pool.unused_names())))
    samples = {pod.template: pod for pod in pods}
    refusals = {template: _refusal(snapshot, pool, pod, name) for template, pod in samples.items()}
    snapshot.remove_node(name)
    return {template: refusal for template, refusal in refusals.items() if refusal}


def _refusal(snapshot: Snapshot, pool: NodePool, pod: Pod, node: str) -> Reason | None:
    fit, table = snapshot.fit(pod), snapshot.nodes
    index = table.index[node]
    for refusal in fit.refusals:
        if refusal.nodes[index]:
            return codes.POOL_REFUSES(AUTOSCALER, {"pool": pool.name, "message": refusal.message})
    for resource, need in snapshot.tasks[pod].shape.request.items():
        cell = table.rows[resource], index
        if fit.free[cell] < need:
            facts: codes.PoolTooSmall = {
                "pool": pool.name,
                "resource": resource,
                "need": natural(resource, need),
                "allocatable": natural(resource, int(table.allocatable[cell])),
                "daemons": natural(resource, int(table.requested[cell])),
            }
            return codes.POOL_TOO_SMALL(AUTOSCALER, facts)
    return None

"""Which of the pools' nodes are unneeded, and which have been so for long enough to go."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from scheduler_core.autoscaler.clock import MINUTE, ScanClock
from scheduler_core.autoscaler.pods import ANNOTATION_PREFIX, GPU, hindrance, is_long_terminating, is_part_of_node
from scheduler_core.autoscaler.pools import NodePool
from scheduler_core.autoscaler.removal import Removals
from scheduler_core.autoscaler.snapshot import Snapshot
from scheduler_core.autoscaler.verdicts import AUTOSCALER
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason

_UTILIZATION_THRESHOLD = 0.5
_UNNEEDED_TIME, _UNREADY_TIME = 10 * MINUTE, 20 * MINUTE
_DELAY_AFTER_ADD = 10 * MINUTE
_RECHECK = 5 * MINUTE

PodsByNode = Mapping[str, Sequence[Pod]]


class _Recheck(NamedTuple):
    """A node that could not be emptied is left alone until then."""

    at: int
    is_in_vain: bool  # as things stand, so no scan is played for it

    def next_from(self, now: int) -> int:
        return now + (self.at - now) % _RECHECK if self.is_in_vain else self.at


class ScaleDown:
    def __init__(self, cluster: Cluster, pools: Collection[NodePool], removals: Removals) -> None:
        self._cluster, self._pools, self._removals = cluster, pools, removals
        self._unneeded: dict[Node, int] = {}  # since when
        self._rechecks: dict[Node, _Recheck] = {}
        self._paused_until = 0

    def note_scale_up(self) -> None:
        self._paused_until = self._cluster.now + _DELAY_AFTER_ADD

    def has_candidates(self, pods: PodsByNode, clock: ScanClock) -> bool:
        """Whether any node could go, as far as its own pods tell."""
        return any(not self._why_kept(pool, node, pods.get(node.name, ()), clock) for pool, node in self._members())

    def review(self, pods: PodsByNode, snapshot: Snapshot | None, clock: ScanClock) -> dict[str, Reason]:
        """Why each node stays, or when it goes. Without a snapshot, none is found unneeded."""
        since, self._unneeded = self._unneeded, {}
        rechecks, self._rechecks = self._rechecks, {}
        verdicts: dict[str, Reason] = {}
        leaving = [node.name for node in self._removals.under_way]
        if snapshot:
            for name in leaving:
                self._move_pods(snapshot, name, leaving, clock)
        # Empty nodes come first, and then those that were unneeded before.
        for pool, node in sorted(
            self._members(), key=lambda one: (_is_occupied(pods.get(one[1].name, ())), one[1] not in since)
        ):
            kept = self._why_kept(pool, node, pods.get(node.name, ()), clock)
            recheck = rechecks[node].next_from(clock.now) if node in rechecks else clock.now
            if recheck > clock.now:
                self._rechecks[node] = _Recheck(recheck, codes.POD_HOLDS_NODE.matches(kept))
                if not self._rechecks[node].is_in_vain:
                    clock.wait_for(recheck)
                verdicts[node.ref] = kept or codes.RECENTLY_UNREMOVABLE(AUTOSCALER, {"at": recheck})
                continue
            if snapshot and not kept:
                kept = self._move_pods(snapshot, node.name, [*leaving, node.name], clock)
            if kept:
                verdicts[node.ref] = kept
                if codes.POD_HOLDS_NODE.matches(kept):
                    self._rechecks[node] = _Recheck(clock.now + _RECHECK, is_in_vain=True)
            elif snapshot:
                leaving.append(node.name)
                self._unneeded[node] = since.get(node, clock.now)
                facts: codes.NodeUnneeded = {"since": self._unneeded[node], "goesAt": self._goes_at(node)}
                verdicts[node.ref] = codes.NODE_UNNEEDED(AUTOSCALER, facts)
        self._removals.mark_candidates(self._unneeded)
        return verdicts

    def remove_unneeded(self, pods: PodsByNode, clock: ScanClock) -> None:
        pools = {node: pool for pool, node in self._members()}
        for node, since in self._unneeded.items():
            if clock.has_reached(self._goes_at(node)) and self._may_shrink(pools[node]):
                facts: codes.NodeScaledDown = {"node": node.ref, "pool": pools[node].name, "since": since}
                self._removals.start(node, facts, drains=_is_occupied(pods.get(node.name, ())))

    def _members(self) -> list[tuple[NodePool, Node]]:
        going = self._removals.under_way
        return [(pool, node) for pool in self._pools for node in pool.nodes.values() if node not in going]

    def _may_shrink(self, pool: NodePool) -> bool:
        return pool.size - sum(node.name in pool.nodes for node in self._removals.under_way) > pool.bounds.least

    def _goes_at(self, node: Node) -> int:
        waited = self._unneeded[node] + (_UNNEEDED_TIME if node.ready else _UNREADY_TIME)
        return max(waited, self._paused_until, self._removals.paused_until)

    def _why_kept(self, pool: NodePool, node: Node, pods: Sequence[Pod], clock: ScanClock) -> Reason | None:
        if not self._may_shrink(pool):
            return codes.POOL_AT_LEAST(AUTOSCALER, {"pool": pool.name, "size": pool.bounds.least})
        if node.annotations.get(f"{ANNOTATION_PREFIX}scale-down-disabled") == "true":
            return codes.SCALE_DOWN_DISABLED(AUTOSCALER, {})
        pods = [pod for pod in pods if not is_long_terminating(pod, clock)]
        for resource in (GPU,) if node.allocatable.get(GPU) else ("cpu", "memory"):
            requested = sum(pod.template.request.get(resource, 0) for pod in pods)
            if requested > node.allocatable.get(resource, 0) * _UTILIZATION_THRESHOLD:
                return codes.NODE_IN_USE(
                    AUTOSCALER, {"resource": resource, "waiting": sum(not pod.node for pod in pods)}
                )
        for pod in pods:
            if not is_part_of_node(pod) and (found := hindrance(self._cluster, pod, clock)):
                return _held_by(pod, found)
        return None

    def _move_pods(self, snapshot: Snapshot, node: str, leaving: list[str], clock: ScanClock) -> Reason | None:
        """Seats its pods on other nodes, or else leaves them and says which has no room."""
        pods = [task.pod for task in snapshot.tasks_on(node)]
        pods = [pod for pod in pods if not is_part_of_node(pod) and not is_long_terminating(pod, clock)]
        if not pods:
            return None
        others = snapshot.mask(one.name for one in self._cluster.nodes.values() if one.ready) & ~snapshot.mask(leaving)
        for pod in pods:
            snapshot.seat(pod, None)
        stranded = next((pod for pod in pods if not snapshot.place(pod, others)), None)
        for pod in pods if stranded else ():
            snapshot.seat(pod, node)
        return _held_by(stranded, "room") if stranded else None


def _is_occupied(pods: Iterable[Pod]) -> bool:
    return not all(map(is_part_of_node, pods))


def _held_by(pod: Pod, found: codes.Hindrance) -> Reason:
    return codes.POD_HOLDS_NODE(AUTOSCALER, {"pod": pod.ref, "hindrance": found, "waits": not pod.node})

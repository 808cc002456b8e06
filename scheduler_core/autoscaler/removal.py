"""Taking a node away: it is tainted, its pods are evicted, and then it is deleted."""

from collections import Counter
from collections.abc import Collection
from functools import partial

from scheduler_core.autoscaler.clock import MINUTE, ScanClock
from scheduler_core.autoscaler.pods import (
    budgets_of,
    is_expendable,
    is_long_terminating,
    is_part_of_node,
)
from scheduler_core.autoscaler.verdicts import AUTOSCALER
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.durations import SECOND
from scheduler_core.model.fields import disruptions_allowed
from scheduler_core.model.objects import Node, Object, merge_patch
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.specs import Taint

_CANDIDATE: Taint = {"key": "DeletionCandidateOfClusterAutoscaler", "effect": "PreferNoSchedule"}
_TO_BE_DELETED: Taint = {"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}
_MOST_AT_ONCE, _MOST_DRAINS = 10, 1
_STEP = 5 * SECOND  # after the taint, and between looks at the pods
_EVICTION_TIME, _TERMINATION_TIME = 2 * MINUTE, 10 * MINUTE
_DELAY_AFTER_FAILURE = 3 * MINUTE


class Removals:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self.under_way: dict[Node, bool] = {}  # whether each has pods to evict
        self.paused_until = 0
        self._candidates: list[Node] = []

    def mark_candidates(self, unneeded: Collection[Node]) -> None:
        """The taint steers new pods to other nodes."""
        before, self._candidates = self._candidates, list(unneeded)
        for node in dict.fromkeys([*before, *unneeded]):
            self._set_taint(node, _CANDIDATE, node in unneeded)

    def start(self, node: Node, facts: codes.NodeScaledDown, drains: bool) -> None:
        """Unless too many are under way."""
        if len(self.under_way) < _MOST_AT_ONCE and sum(self.under_way.values()) + drains <= _MOST_DRAINS:
            self.under_way[node] = drains
            self._set_taint(node, _TO_BE_DELETED, True)
            self._cluster.event(node, "Normal", "ScaleDown", "marked the node as toBeDeleted/unschedulable", AUTOSCALER)
            begins = self._cluster.now + _STEP
            self._cluster.agenda.at(begins, partial(self._proceed, node, facts, begins))

    def _proceed(self, node: Node, facts: codes.NodeScaledDown, began: int) -> None:
        cluster, clock = self._cluster, ScanClock(self._cluster.now)
        if node.state == GONE:
            del self.under_way[node]
            return
        pods = [pod for pod in cluster.pods_on(node.name) if pod.phase not in ENDED]
        awaited = [pod for pod in pods if not is_part_of_node(pod) and not is_long_terminating(pod, clock)]
        held = self._evict([pod for pod in awaited if pod.deleted_at is None], facts)
        if held and clock.has_reached(began + _EVICTION_TIME):
            self._give_up(node)
        elif not all(map(is_expendable, awaited)) and not clock.has_reached(began + _TERMINATION_TIME):
            cluster.agenda.at(cluster.now + _STEP, partial(self._proceed, node, facts, began))
        else:
            del self.under_way[node]
            reason = codes.NODE_SCALED_DOWN(AUTOSCALER, facts)
            for pod in pods:
                if pod.state != GONE:
                    cluster.remove(pod, pod.reason if pod.deleted_at is not None else reason)
            cluster.remove(node, reason)

    def _evict(self, pods: list[Pod], facts: codes.NodeScaledDown) -> bool:
        """Says whether a PodDisruptionBudget has held any back."""
        spent: Counter[Object] = Counter()
        held = False
        for pod in pods:
            budgets = budgets_of(self._cluster, pod)
            if any(spent[budget] >= disruptions_allowed(budget) for budget in budgets):
                held = True
                continue
            spent.update(budgets)
            self._cluster.event(pod, "Normal", "ScaleDown", "deleting pod for node scale down", AUTOSCALER)
            self._cluster.delete_pod(pod, codes.SCALE_DOWN_EVICTED(AUTOSCALER, facts))
        return held

    def _give_up(self, node: Node) -> None:
        del self.under_way[node]
        self.paused_until = self._cluster.now + _DELAY_AFTER_FAILURE
        self._set_taint(node, _TO_BE_DELETED, False)
        self._cluster.event(
            node, "Warning", "ScaleDownFailed", "failed to drain the node, aborting ScaleDown", AUTOSCALER
        )

    def _set_taint(self, node: Node, taint: Taint, wanted: bool) -> None:
        others = [one for one in node.taints if one.get("key") != taint["key"]]
        if node.state != GONE and wanted != (len(others) < len(node.taints)):
            taints = [*others, taint] if wanted else others
            self._cluster.edit(node, merge_patch(node.body, {"spec": {"taints": taints or None}}))

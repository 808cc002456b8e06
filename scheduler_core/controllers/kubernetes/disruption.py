"""Kubernetes' disruption controller: how many of a PodDisruptionBudget's pods may go."""

import math

from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.workload import is_ready
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Object, dig, given
from scheduler_core.model.pods import Pod
from scheduler_core.model.selectors import matches_labels

_SCALABLE = ("deployment", "replicaset", "statefulset", "leaderworkerset")


def count_or_share(value: int | str, total: int, round_up: bool = True) -> int:
    """`3` or `"25%"`."""
    if isinstance(value, str) and value.endswith("%"):
        return (math.ceil if round_up else math.floor)(int(value[:-1]) * total / 100)
    return int(value)


class BudgetController:
    def __init__(self, server: ApiServer) -> None:
        self._cluster, self._work = server.cluster, server.work
        self._covered: dict[Object, dict[Pod, None]] = {}
        self._specs: dict[Object, Body] = {}
        self._touched: dict[Object, None] = {}
        self._watching = False
        self._cluster.watch("poddisruptionbudget", self._on_budget)

    def covering(self, pod: Pod) -> list[Object]:
        return [budget for budget, covered in self._covered.items() if pod in covered]

    def present_status(self, budget: Object) -> Body:
        """With the evictions of this very instant."""
        return self._status(budget.spec, list(self._covered[budget]))

    def _on_budget(self, budget: Object, event: WatchEvent) -> None:
        if not self._watching:  # most runs have no budget, and need not pay for one on every pod
            self._watching = True
            self._cluster.watch("pod", self._on_pod)
        if event == "removed":
            del self._covered[budget], self._specs[budget]
            return
        if budget.spec != self._specs.get(budget):
            self._specs[budget] = budget.spec
            self._covered[budget] = {pod: None for pod in self._cluster.pods.values() if _covers(budget, pod)}
        self._touch(budget)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        for budget, covered in self._covered.items():
            was_covered = pod in covered
            if event in ("added", "edited") and _covers(budget, pod):
                covered[pod] = None
            elif event in ("removed", "edited"):
                covered.pop(pod, None)
            if was_covered or pod in covered:
                self._touch(budget)

    def _touch(self, budget: Object) -> None:
        self._touched[budget] = None
        self._work.add(self._publish)

    def _publish(self) -> None:
        touched, self._touched = self._touched, {}
        for budget in filter(self._covered.__contains__, touched):
            status = self.present_status(budget)
            if status != budget.body.get("status"):
                self._cluster.edit(budget, budget.body | {"status": status})

    def _status(self, spec: Body, pods: list[Pod]) -> Body:
        least, most = spec.get("minAvailable"), spec.get("maxUnavailable")
        if most is not None:
            expected = self._scale(pods)
            desired = max(0, expected - count_or_share(most, expected))
        else:
            expected = 0 if least is None else len(pods) if isinstance(least, int) else self._scale(pods)
            desired = count_or_share(least or 0, expected)
        healthy = sum(map(is_ready, pods))
        allowed = max(0, healthy - desired) if expected else 0
        return {
            "disruptionsAllowed": allowed,
            "currentHealthy": healthy,
            "desiredHealthy": desired,
            "expectedPods": expected,
        }

    def _scale(self, pods: list[Pod]) -> int:
        """The replicas of the pods' owners. One that has no scale, such as a job, lets no pod go."""
        owners = [pod.owner for pod in pods if pod.owner]
        if not all(owner.startswith(_SCALABLE) for owner in owners):
            return 0
        replicas = {}
        for ref in dict.fromkeys(owners):
            owner = self._cluster.find(ref)
            owner = owner and (self._cluster.find(owner.owner or ref) or owner)
            if owner:
                size = given(dig(owner.spec, "leaderWorkerTemplate", "size"), 1)
                replicas[owner.ref] = given(owner.spec.get("replicas"), 1) * size
            else:  # a dump without it
                replicas[ref] = owners.count(ref)
        return sum(replicas.values())


def _covers(budget: Object, pod: Pod) -> bool:
    return pod.namespace == budget.namespace and matches_labels(budget.spec.get("selector"), pod.labels)

"""`kubectl drain --ignore-daemonsets --force`, one to each node, and the Eviction API that it goes through."""

from dataclasses import dataclass
from functools import partial

from scheduler_core.controllers.kubernetes.disruption import BudgetController
from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.workload import is_ready
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Node, Object
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason

_RETRY = 5 * SECOND
_MIRROR = "kubernetes.io/config.mirror"


@dataclass(slots=True)
class _Drain:
    since: int
    pods: list[Pod]  # those that were there, and have not gone
    retry_is_due: bool = False
    ended: int | None = None


class Drains:
    def __init__(self, server: ApiServer, kubelet: Kubelet, budgets: BudgetController) -> None:
        self._cluster, self._work, self._kubelet, self._budgets = server.cluster, server.work, kubelet, budgets
        self._drains: dict[Node, _Drain] = {}
        self._watching = False

    def start(self, nodes: list[Node]) -> None:
        """They are cordoned already. Uncordoning one ends its drain."""
        if not self._watching:
            self._watching = True
            for kind in ("pod", "node", "poddisruptionbudget"):
                self._cluster.watch(kind, self._on_change)
        drains = {node.name: _Drain(self._cluster.now, []) for node in nodes}
        for pod in self._cluster.pods_on(*drains):
            if not _stays(pod):
                drains[pod.node or ""].pods.append(pod)
        for node in nodes:
            self._drains[node] = drains[node.name]
            self._evict(node, drains[node.name])

    def _on_change(self, item: Object, event: WatchEvent) -> None:
        if self._drains and (not isinstance(item, Pod) or self._cluster.nodes.get(item.node or "") in self._drains):
            self._work.add(self._sync)

    def _evict(self, node: Node, drain: _Drain) -> None:
        drain.retry_is_due = False
        if self._drains.get(node) is drain:
            reason = codes.DRAINED("drain", {"node": node.ref, "since": drain.since})
            for pod in drain.pods:
                if pod.state != GONE and pod.deleted_at is None and not self._hold_on(pod):
                    self._cluster.delete_pod(pod, reason)
            self._work.add(self._sync)

    def _hold_on(self, pod: Pod) -> codes.HeldPod | None:
        """Why the API server would refuse to evict it now."""
        budgets = self._budgets.covering(pod) if pod.phase == "Running" else []
        if not budgets:
            return None
        status = self._budgets.present_status(budgets[0])
        healthy, desired = status["currentHealthy"], status["desiredHealthy"]
        lenient = budgets[0].spec.get("unhealthyPodEvictionPolicy") == "AlwaysAllow" or healthy >= desired > 0
        if len(budgets) == 1 and (status["disruptionsAllowed"] or (lenient and not is_ready(pod))):
            return None
        refs, expected = [budget.ref for budget in budgets], status["expectedPods"]
        return {"pod": pod.ref, "budgets": refs, "healthy": healthy, "desired": desired, "expected": expected}

    def _sync(self) -> None:
        for node, drain in list(self._drains.items()):
            if node.state != GONE and node.unschedulable:
                self._follow(node, drain)
                continue
            del self._drains[node]
            if node.state != GONE:
                self._show(node, self._kubelet.down.get(node.name))

    def _follow(self, node: Node, drain: _Drain) -> None:
        """kubectl retries blindly. Only a retry that will succeed is played."""
        now = self._cluster.now
        drain.pods = [pod for pod in drain.pods if pod.state != GONE]
        holds = [self._hold_on(pod) for pod in drain.pods if pod.deleted_at is None]
        if None in holds and not drain.retry_is_due:
            drain.retry_is_due = True
            moment = now + _RETRY - (now - drain.since) % _RETRY
            self._cluster.agenda.at(moment, partial(self._evict, node, drain))
        held = [hold for hold in holds if hold]
        for budget in dict.fromkeys(budget for hold in held for budget in hold["budgets"]):
            message = f"the drain at {format_duration(drain.since)} had to wait for {budget}"
            self._cluster.warn(Problem("note", "drain-waits", message))
        causes = (self._kubelet.down[node.name],) if node.name in self._kubelet.down else ()
        if drain.pods:
            going = [pod.ref for pod in drain.pods if pod.deleted_at is not None]
            facts: codes.DrainWaits = {"node": node.ref, "since": drain.since, "held": held, "terminating": going}
            self._show(node, codes.DRAIN_WAITS("drain", facts, causes))
        else:
            drain.ended = now if drain.ended is None else drain.ended
            done: codes.NodeDrained = {"node": node.ref, "since": drain.since, "ended": drain.ended}
            self._show(node, codes.NODE_DRAINED("drain", done, causes))

    def _show(self, node: Node, reason: Reason | None) -> None:
        if reason != node.reason:
            node.reason = reason
            self._cluster.report(node)


def _stays(pod: Pod) -> bool:
    owner = pod.owner or ""
    is_mirror = owner.startswith("node/") or _MIRROR in pod.annotations
    return is_mirror or (owner.startswith("daemonset/") and pod.phase not in ENDED)

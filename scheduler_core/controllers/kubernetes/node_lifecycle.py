"""What becomes of the pods on a node that fails or is deleted."""

from functools import partial

from scheduler_core.admission.pods import NOT_READY_TAINT
from scheduler_core.controllers.runtime.workload import is_active
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.selectors import tolerates, untolerated_taints
from scheduler_core.model.specs import Taint

_ORPHAN_DELAY = 60 * SECOND  # the pod garbage collector's 40 s of quarantine, and at most one 20 s period
_NOT_READY: Taint = {"key": NOT_READY_TAINT, "effect": "NoExecute"}


class NodeLifecycle:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._down_since: dict[str, int] = {}
        cluster.watch("node", self._on_node)

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        now = self._cluster.now
        if event == "removed":
            self._down_since[node.name] = now
            for pod in self._pods_on(node):
                self._cluster.agenda.at(now + _ORPHAN_DELAY, partial(self._collect, pod, node, now))
        elif node.ready:
            self._down_since.pop(node.name, None)
        elif node.name not in self._down_since:
            self._down_since[node.name] = now
            for pod in self._pods_on(node) if event == "edited" else []:
                if (patience := _patience(pod)) is not None:
                    self._cluster.agenda.at(now + patience, partial(self._evict, pod, node, now))
        if event == "edited" and node.ready:
            self._warn_of_taints(node)

    def _pods_on(self, node: Node) -> list[Pod]:
        return [pod for pod in self._cluster.pods.values() if pod.node == node.name]

    def _evict(self, pod: Pod, node: Node, since: int) -> None:
        if self._down_since.get(node.name) == since and self._cluster.pods.get(pod.key) is pod and is_active(pod):
            by = "taint-eviction-controller"
            self._cluster.event(pod, "Normal", "TaintManagerEviction", f"Marking for deletion Pod {pod.key}", by)
            self._cluster.delete_pod(pod, codes.NODE_LOST(by, {"node": node.ref, "since": since, "deleted": False}))

    def _collect(self, pod: Pod, node: Node, since: int) -> None:
        if node.name not in self._cluster.nodes and self._cluster.pods.get(pod.key) is pod:
            if pod.phase not in ENDED:
                self._cluster.set_phase(pod, "Failed")
            facts: codes.NodeLost = {"node": node.ref, "since": since, "deleted": True}
            self._cluster.remove(pod, codes.NODE_LOST("pod-garbage-collector", facts))

    def _warn_of_taints(self, node: Node) -> None:
        taints = [taint for taint in node.spec.get("taints") or [] if taint.get("effect") == "NoExecute"]
        for pod in filter(is_active, self._pods_on(node) if taints else []):
            if untolerated_taints(taints, pod.spec.get("tolerations")):
                message = (
                    f"Eviction by a NoExecute taint is not simulated: the pods on {node.ref} stay. "
                    "Add a step that deletes them."
                )
                self._cluster.warn(Problem("warning", "taint-eviction", message))
                return


def _patience(pod: Pod) -> int | None:
    """How long it tolerates a node that is not ready; None is for ever."""
    tolerations = [one for one in pod.spec.get("tolerations") or [] if tolerates(one, _NOT_READY)]
    limits = [one["tolerationSeconds"] for one in tolerations if one.get("tolerationSeconds") is not None]
    return None if tolerations and not limits else max(0, min(limits, default=0)) * SECOND

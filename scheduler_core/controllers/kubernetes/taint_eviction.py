"""Kubernetes' taint eviction controller: deletes the pods on a node tainted NoExecute as their tolerations run out.

The message of its event is Kubernetes' own (Apache-2.0; see NOTICE).
"""

from scheduler_core.controllers.kubernetes.pod_timers import PodTimers
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import Pod
from scheduler_core.model.selectors import tolerates
from scheduler_core.model.specs import Taint

_CONTROLLER = "taint-eviction-controller"


class TaintEviction:
    def __init__(self, server: ApiServer) -> None:
        self._server, self._cluster = server, server.cluster
        self._taints: dict[str, list[Taint]] = {}  # by node
        self._touched: dict[str, None] = {}
        self._timers = PodTimers(self._cluster, self._evict)
        self._grounds: dict[Pod, codes.TaintEvicted] = {}
        self._watching = False
        self._cluster.watch("node", self._on_node)

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        taints = [taint for taint in node.taints if taint.get("effect") == "NoExecute" and event != "removed"]
        if taints == self._taints.get(node.name, []):
            return
        if not self._watching:  # most runs have no such taint, and need not pay for one on every pod
            self._watching = True
            self._cluster.watch("pod", self._on_pod)
        self._taints[node.name] = taints
        self._touched[node.name] = None
        self._server.work.add(self._sync)

    def _sync(self) -> None:
        touched, self._touched = self._touched, {}
        for pod in self._cluster.pods_on(*touched):
            self._plan(pod)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if event in ("removed", "deleting"):
            self._cancel(pod)
        elif event in ("added", "bound", "edited") and self._taints.get(pod.node or ""):
            self._plan(pod)

    def _plan(self, pod: Pod) -> None:
        """Once a pod's time runs, only a taint that it does not tolerate at all brings the end forward."""
        limits = [(_patience(pod, taint), taint) for taint in self._taints[pod.node or ""]]
        limited = [(patience, taint) for patience, taint in limits if patience is not None]
        if not limited or pod.deleted_at is not None:
            self._cancel(pod)
            return
        patience, taint = min(limited, key=lambda limit: limit[0])
        if pod not in self._timers or not patience:
            since, key = self._start_of_count(pod, taint), taint.get("key", "")
            self._grounds[pod] = {
                "node": f"node/{pod.node}",
                "since": since,
                "taint": key,
                "tolerated": patience or None,
            }
            self._timers.set(pod, since + patience)

    def _start_of_count(self, pod: Pod, taint: Taint) -> int:
        """For what a dump brought, the count began before the run."""
        if self._cluster.now:
            return self._cluster.now
        return min(0, max(self._server.moment(taint.get("timeAdded")), pod.bound_at or 0))

    def _cancel(self, pod: Pod) -> None:
        if self._grounds.pop(pod, None):
            self._timers.set(pod, None)

    def _evict(self, pod: Pod) -> None:
        grounds = self._grounds.pop(pod, None)
        if grounds and pod.state != GONE:
            self._cluster.event(
                pod, "Normal", "TaintManagerEviction", f"Marking for deletion Pod {pod.key}", _CONTROLLER
            )
            self._cluster.delete_pod(pod, codes.TAINT_EVICTED(_CONTROLLER, grounds))


def _patience(pod: Pod, taint: Taint) -> int | None:
    """None is for ever. The first toleration that matches decides."""
    toleration = next((one for one in pod.spec.get("tolerations") or () if tolerates(one, taint)), None)
    seconds: int | None = 0 if toleration is None else toleration.get("tolerationSeconds")
    return None if seconds is None else max(0, seconds) * SECOND

"""Kubernetes' pod garbage collector: removes the pods that no kubelet ever will."""

from functools import partial

from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.model.taints import OUT_OF_SERVICE

_PERIOD = 20 * SECOND
_ORPHAN_DELAY = 40 * SECOND + _PERIOD  # a quarantine, and at most one period


class PodCollector:
    def __init__(self, server: ApiServer) -> None:
        self._cluster = server.cluster
        self._out_of_service: set[str] = set()
        self._watching = False
        self._cluster.watch("node", self._on_node)

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        now = self._cluster.now
        if event == "removed":
            self._out_of_service.discard(node.name)
            if pods := self._cluster.pods_on(node.name):
                self._cluster.agenda.at(now + _ORPHAN_DELAY, partial(self._collect_orphans, pods, node, now))
        elif node.ready or not any(taint.get("key") == OUT_OF_SERVICE for taint in node.taints):
            self._out_of_service.discard(node.name)
        elif node.name not in self._out_of_service:
            self._out_of_service.add(node.name)
            self._cluster.agenda.at(now + _PERIOD, self._collect_terminating)
            if not self._watching:
                self._watching = True
                self._cluster.watch("pod", self._on_pod)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if event == "deleting" and pod.node in self._out_of_service:
            self._cluster.agenda.at(self._cluster.now + _PERIOD, self._collect_terminating)

    def _collect_orphans(self, pods: list[Pod], node: Node, since: int) -> None:
        lost = codes.NODE_LOST("pod-garbage-collector", {"node": node.ref, "since": since, "deleted": True})
        for pod in pods if node.name not in self._cluster.nodes else ():
            self._collect(pod, lost)

    def _collect_terminating(self) -> None:
        for pod in self._cluster.pods_on(*self._out_of_service):
            if pod.deleted_at is not None:
                self._collect(pod, pod.reason)

    def _collect(self, pod: Pod, reason: Reason | None) -> None:
        if pod.state != GONE:
            if pod.phase not in ENDED:
                self._cluster.set_phase(pod, "Failed")
            self._cluster.remove(pod, reason)

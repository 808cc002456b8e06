"""What lies beneath a Node object: a machine that can die, and devices that can turn unhealthy."""

from collections.abc import Mapping
from functools import partial

from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model.agenda import Timer
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Node, dig, merge_patch
from scheduler_core.model.resources import format_quantity, natural_resources

_MONITOR_GRACE = 50 * SECOND  # kube-controller-manager's --node-monitor-grace-period
_REPORTED = ("Ready", "MemoryPressure", "DiskPressure", "PIDPressure")


class Machines:
    """A node whose Ready condition is Unknown is down too, but its containers may have lived on."""

    def __init__(self, server: ApiServer, kubelet: Kubelet) -> None:
        self._server, self._cluster, self._kubelet = server, server.cluster, kubelet
        self._dead: dict[Node, Timer | None] = {}  # with the timer of its silence, until that is noticed
        self._whole: dict[Node, Body] = {}  # the amounts of the devices that it has lost some of
        self._cluster.watch("node", self._on_node)

    def fail(self, node: Node) -> None:
        self._dead.setdefault(node, None)
        self._sync(node)

    def lose(self, node: Node, devices: Mapping[str, int]) -> None:
        """Pods that hold them run on: only the kubelet's count drops."""
        status = node.body.get("status") or {}
        allocatable, amounts = status.get("allocatable") or status["capacity"], natural_resources(node.allocatable)
        lost = {name: count for name, count in devices.items() if name in allocatable}
        self._whole[node] = {name: allocatable[name] for name in lost} | self._whole.get(node, {})
        left = {name: format_quantity(name, max(0, amounts[name] - count)) for name, count in lost.items()}
        self._set_status(node, {"allocatable": allocatable | left, "capacity": status.get("capacity") or allocatable})

    def recover(self, node: Node) -> None:
        rebooted = node in self._dead
        if timer := self._dead.pop(node, None):
            timer.cancel()
        if whole := self._whole.pop(node, None):
            self._set_status(node, {"allocatable": whole})
        if not node.ready:
            unknown = [kind for kind in _REPORTED if str(dig(node.conditions, kind, "status")) == "Unknown"]
            healthy = {kind: {"status": "False"} for kind in unknown}
            self._set_conditions(node, healthy | {"Ready": {"status": "True", "reason": "KubeletReady"}})
        if node.name in self._kubelet.down:
            self._kubelet.come_back(node, rebooted)

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        if event in ("added", "edited") and (node.name in self._kubelet.down or not node.ready):
            if event == "added":  # before its pods are
                self._sync(node)
            else:
                self._server.work.add(partial(self._sync, node))

    def _sync(self, node: Node) -> None:
        if node.state == GONE:
            return
        ready, now = node.conditions.get("Ready", {}), self._cluster.now
        is_unknown, is_down = str(ready.get("status")) == "Unknown", node.name in self._kubelet.down
        if (is_unknown or node in self._dead) and not is_down:
            self._kubelet.go_down(node, now)
        elif is_down and not is_unknown and node not in self._dead:
            self._kubelet.come_back(node, rebooted=False)
        if node in self._dead and not is_unknown and self._dead[node] is None:
            self._dead[node] = self._cluster.agenda.at(now + _MONITOR_GRACE, partial(self._notice_silence, node))

    def _notice_silence(self, node: Node) -> None:
        self._dead[node] = None
        if node.state != GONE:
            unknown = {"status": "Unknown", "reason": "NodeStatusUnknown"}
            kinds = [kind for kind in _REPORTED if kind == "Ready" or kind in node.conditions]
            self._set_conditions(node, dict.fromkeys(kinds, unknown))

    def _set_conditions(self, node: Node, changed: Mapping[str, Body]) -> None:
        date = self._server.timestamp()
        fresh = {kind: {"type": kind, **condition, "lastTransitionTime": date} for kind, condition in changed.items()}
        self._set_status(node, {"conditions": list((node.conditions | fresh).values())})

    def _set_status(self, node: Node, status: Body) -> None:
        self._cluster.edit(node, merge_patch(node.body, {"status": status}))

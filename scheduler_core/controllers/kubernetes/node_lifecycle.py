"""Kubernetes' node lifecycle controller: a node's conditions bring their taints, and take them away again."""

from collections import defaultdict

from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.kubernetes.zones import Pace, paces, zone_of
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model.agenda import Timer
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Node, merge_patch
from scheduler_core.model.problems import Problem
from scheduler_core.model.specs import Taint
from scheduler_core.model.taints import CONDITION_TAINTS, NOT_READY, UNREACHABLE, UNSCHEDULABLE

_PAUSES = {
    Pace.ALL_DOWN: "every node is NotReady",
    Pace.PAUSED: "at least 55% of the nodes of their zone are NotReady, and it has no more than 50",
}


class NodeLifecycle:
    def __init__(self, server: ApiServer, kubelet: Kubelet) -> None:
        self._server, self._cluster, self._kubelet = server, server.cluster, kubelet
        self._touched: dict[Node, None] = {}
        self._not_ready: dict[Node, None] = {}  # in the order in which they failed
        self._stated: defaultdict[Node, set[str]] = defaultdict(set)
        self._last_tainting: dict[str, int] = {}  # by zone
        self._timer: Timer | None = None
        self._cluster.watch("node", self._on_node)

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        if event != "state":
            self._touched[node] = None
            self._wake()

    def _wake(self) -> None:
        self._server.work.add(self._sync)

    def _sync(self) -> None:
        touched, self._touched = self._touched, {}
        flipped = []
        for node in touched:
            if node.state == GONE:
                self._not_ready.pop(node, None)
                self._stated.pop(node, None)
                continue
            if node.ready == (node in self._not_ready):
                flipped.append(node.name)
            if node.ready:
                self._not_ready.pop(node, None)
            else:
                self._not_ready[node] = None
            self._set_taints(node, evicting=not node.ready and _is_evicting(node))
        for pod in self._cluster.pods_on(*flipped) if flipped else ():
            self._kubelet.set_readiness(pod, self._cluster.nodes[pod.node or ""].ready)
        self._start_evictions()

    def _start_evictions(self) -> None:
        """NoExecute taints go on one node at a time in each zone, and the more slowly the more of it has failed."""
        if self._timer:
            self._timer.cancel()
        now, due = self._cluster.now, []
        pace_of = paces(self._cluster.nodes.values()) if self._not_ready else {}
        for node in self._not_ready:
            zone = zone_of(node)
            pace = pace_of[zone]
            if pace is Pace.ALL_DOWN:
                self._set_taints(node, evicting=False)
            if _is_evicting(node):
                continue
            if pace in _PAUSES:
                message = f"Kubernetes evicts no pods from failed nodes while {_PAUSES[pace]}"
                self._cluster.warn(Problem("note", "evictions-paused", message))
            elif zone in self._last_tainting and now < self._last_tainting[zone] + pace.value:
                due.append(self._last_tainting[zone] + pace.value)
            else:
                self._last_tainting[zone] = now
                self._set_taints(node, evicting=True)
        self._timer = self._cluster.agenda.at(min(due), self._wake) if due else None

    def _set_taints(self, node: Node, evicting: bool) -> None:
        """A manifest may leave its conditions out, so a taint goes only if its condition has ever been stated."""
        statuses = {(kind, str(condition.get("status"))) for kind, condition in node.conditions.items()}
        stated = self._stated[node]
        stated.update(kind for kind, _ in statuses)
        keys = [key for key, condition in CONDITION_TAINTS.items() if condition in statuses]
        wanted = [(key, "NoSchedule") for key in keys + [UNSCHEDULABLE] * node.unschedulable]
        wanted += [(key, "NoExecute") for key in keys if evicting and key in (NOT_READY, UNREACHABLE)]
        if not wanted and not node.taints:
            return
        ours = {(key, "NoSchedule") for key, (kind, _) in CONDITION_TAINTS.items() if kind in stated}
        ours |= {(key, "NoExecute") for key in (NOT_READY, UNREACHABLE) if "Ready" in stated}
        stale = (ours | {(UNSCHEDULABLE, "NoSchedule")}).difference(wanted)
        present = {(taint.get("key"), taint.get("effect")): taint for taint in node.taints}
        taints: list[Taint] = [taint for name, taint in present.items() if name not in stale]
        added = self._server.timestamp()
        taints += [
            {"key": key, "effect": effect, "timeAdded": added} for key, effect in wanted if (key, effect) not in present
        ]
        if taints != list(present.values()):
            self._cluster.edit(node, merge_patch(node.body, {"spec": {"taints": taints or None}}))


def _is_evicting(node: Node) -> bool:
    return any(one.get("effect") == "NoExecute" and one.get("key") in (NOT_READY, UNREACHABLE) for one in node.taints)

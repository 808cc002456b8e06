"""The books of who holds which card, and the filter and score that follow from them."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np

from scheduler_core.model.pods import Pod
from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, PENDING, PIPELINED, CountsAs
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.plugin import Argument, Plugin
from scheduler_core.scheduler.plugins.deviceshare.cards import Assignment, Card, NoRoom, Share, Sharing
from scheduler_core.scheduler.plugins.deviceshare.gpushare import GpuShare
from scheduler_core.scheduler.plugins.deviceshare.vgpu import VirtualGpus

_WAYS = ("deviceshare.GPUSharingEnable", "deviceshare.GPUNumberEnable", "deviceshare.VGPUEnable")


class AssignedShares(dict[Pod, list[Share]]):
    """A job's state, so that they outlast an undone eviction and a change of configuration."""


class DeviceShare(Plugin):
    """Fits pods that share GPUs onto single cards."""

    name = "deviceshare"
    ARGUMENTS = (
        Argument(_WAYS[0], "bool", False, "A pod's volcano.sh/gpu-memory must fit on one card."),
        Argument(_WAYS[1], "bool", False, "A pod's volcano.sh/gpu-number takes whole cards."),
        Argument(_WAYS[2], "bool", False, "Share cards by volcano.sh/vgpu-number, -memory and -cores."),
        Argument("deviceshare.SchedulePolicy", "string", "", "Which vGPU card comes first: binpack or spread."),
        Argument("deviceshare.ScheduleWeight", "int", 0, "The weight of vGPU's binpack score."),
        Argument("deviceshare.GPUExclusiveRules", "object", None, "Sets of labels; pods with the same share no card."),
        Argument("deviceshare.NodeLockEnable", "bool", False, "Lock a node while a device is handed out.", False),
        Argument("deviceshare.AscendMindClusterVNPUEnable", "bool", False, "Share Ascend NPUs.", False),
        Argument("deviceshare.AscendHAMiVNPUEnable", "bool", False, "Share Ascend NPUs with HAMi.", False),
        Argument("deviceshare.KnownGeometriesCMName", "string", "", "The ConfigMap of MIG geometries.", False),
        Argument("deviceshare.KnownGeometriesCMNamespace", "string", "", "That ConfigMap's namespace.", False),
    )
    same_for_replicas = True

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self._sharing = self._chosen_sharing()
        self.exact_rollback = not (self._sharing and self._sharing.keeps_undone_shares)
        self._cards: dict[str, list[Card]] = {}  # by node
        self._held: defaultdict[str, dict[Pod, list[Share]]] = defaultdict(dict)
        self._undone: dict[Pod, str] = {}
        self._verdicts: defaultdict[str, dict[Hashable, Assignment | NoRoom]] = defaultdict(dict)
        for task in ledger.tasks:
            self.moved(task, task.status, None)

    def layout_changed(self) -> None:
        nodes = self.ledger.nodes.objects
        self._cards = {node.name: cards for node in nodes if self._sharing and (cards := self._sharing.cards(node))}
        # It is predicates that books a card for a placed pod. Without it every card stays empty.
        self._books_cards = self.cycle.is_configured("predicates")

    def open(self) -> None:
        self._verdicts.clear()

    def close(self) -> None:
        while self._undone:
            self._release(*self._undone.popitem())

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        if not self._sharing or (request := self._sharing.request(task)) is None:
            return
        pod, assigned = task.pod, task.job.state(AssignedShares)
        if task.node and task.counts_as in (CountsAs.ALLOCATED, CountsAs.PIPELINED):
            if pod in self._undone:
                self._release(pod, self._undone.pop(pod))
            if task.status in (ALLOCATED, PIPELINED) and task.node in self._cards and self._books_cards:
                verdict = self._verdict(request, task.node)
                assigned[pod] = verdict.shares if isinstance(verdict, Assignment) else []
            self._held[task.node][pod] = assigned.get(pod) or self._sharing.recorded(task)
            self._verdicts.pop(task.node, None)
        elif old_node:
            if task.status == PENDING:
                assigned.pop(pod, None)
            if task.status == PENDING and self._sharing.keeps_undone_shares:
                self._undone[pod] = old_node
            else:
                self._release(pod, old_node)

    def filter(self, task: Task) -> Sequence[Refusal]:
        if not self._sharing or (request := self._sharing.request(task)) is None:
            return ()
        refused: defaultdict[NoRoom, list[str]] = defaultdict(list)
        for node in self._cards:
            if isinstance(verdict := self._verdict(request, node), NoRoom):
                refused[verdict].append(node)
        refusals = []
        for no_room, names in refused.items():
            nodes = self.ledger.nodes.mask(self.ledger.nodes.index[name] for name in names)
            cause = self._sharing.shortfall(
                request, no_room, [(self._cards[name], self._shares(name)) for name in names]
            )
            refusals.append(Refusal.of(nodes, cause, no_room.message, resolvable=True))
        return refusals

    def filter_is_steady(self, task: Task) -> bool:
        return True

    def can_seat(self, task: Task, index: int) -> bool:
        node = self.ledger.nodes.names[index]
        if not self._sharing or (request := self._sharing.request(task)) is None or node not in self._cards:
            return True
        return not self._books_cards or isinstance(self._verdict(request, node), Assignment)

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        weight = self.arguments["deviceshare.ScheduleWeight"]
        if weight <= 0 or not self._sharing or (request := self._sharing.request(task)) is None:
            return None
        names = (self.ledger.nodes.names[index] for index in candidates)
        verdicts = (self._verdict(request, name) if name in self._cards else None for name in names)
        return np.array([weight * one.score if isinstance(one, Assignment) else 0 for one in verdicts], np.float64)

    def _verdict(self, request: Hashable, node: str) -> Assignment | NoRoom:
        assert self._sharing
        known = self._verdicts[node]
        if request not in known:
            known[request] = self._sharing.assign(request, self._cards[node], self._shares(node))
        return known[request]

    def _shares(self, node: str) -> list[Share]:
        return [share for shares in self._held[node].values() for share in shares]

    def _release(self, pod: Pod, node: str) -> None:
        self._held[node].pop(pod, None)
        self._verdicts.pop(node, None)

    def _chosen_sharing(self) -> Sharing[Any] | None:
        enabled = [way for way in _WAYS if self.arguments[way]]
        if len(enabled) > 1:
            message = f"Volcano's scheduler exits when {' and '.join(enabled)} are both on; here only the first counts"
            self.ledger.warn("conflicting-arguments", message)
        if not enabled:
            return None
        if enabled[0] != _WAYS[2]:
            return GpuShare(by_memory=enabled[0] == _WAYS[0])
        stated = self.arguments["deviceshare.GPUExclusiveRules"]
        rules = [rule for rule in stated if rule and isinstance(rule, dict)] if isinstance(stated, list) else []
        return VirtualGpus(self.ledger, self.arguments["deviceshare.SchedulePolicy"], rules)

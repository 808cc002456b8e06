"""The books of who holds which card, and the filter that follows from them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from scheduler_core.model import codes
from scheduler_core.model.pods import Pod
from scheduler_core.model.reach import VOLCANOS_JOBS
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.cache.statuses import (
    ALLOCATED,
    EVICTED,
    HOLDING,
    PENDING,
    PIPELINED,
    RELEASING,
    RELEASING_FAILED,
)
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.plugin import Argument, Plugin
from scheduler_core.scheduler.plugins.deviceshare.cards import Assignment, Card, NoRoom, Share, Sharing
from scheduler_core.scheduler.plugins.deviceshare.gpushare import GpuShare
from scheduler_core.scheduler.plugins.deviceshare.verdicts import VerdictTable
from scheduler_core.scheduler.plugins.deviceshare.vgpu import VirtualGpus

_BY_MEMORY, _BY_NUMBER, _VGPU = _WAYS = ("GPUSharingEnable", "GPUNumberEnable", "VGPUEnable")


def sharing_arguments(prefix: str) -> tuple[Argument, ...]:
    return (
        Argument(f"{prefix}.{_BY_MEMORY}", "bool", False, "A pod's volcano.sh/gpu-memory must fit on one card."),
        Argument(f"{prefix}.{_BY_NUMBER}", "bool", False, "A pod's volcano.sh/gpu-number takes whole cards."),
        Argument(f"{prefix}.{_VGPU}", "bool", False, "Share cards by volcano.sh/vgpu-number, -memory and -cores."),
        Argument(f"{prefix}.NodeLockEnable", "bool", False, "Lock a node while a device is handed out.", False),
    )


class AssignedShares(dict[Pod, list[Share]]):
    """A job's state, so that they outlast an undone eviction and a change of configuration."""


class SharedGpus(Plugin):
    """The part that deviceshare took over from predicates."""

    PREFIX: ClassVar[str]  # of its arguments' names
    same_for_replicas = True

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self._policies = policies = ledger.policies.for_plugins
        self._sharing = self._chosen_sharing()
        # Volcano frees a card by an annotation that its own copy of a pod does not have until the next cycle.
        self.exact_rollback = not isinstance(self._sharing, GpuShare) or policies.gpushare_frees_on_rollback
        self._cards: dict[str, list[Card]] = {}  # by node
        self._held: defaultdict[str, dict[Pod, list[Share]]] = defaultdict(dict)
        self._undone: dict[Pod, str] = {}

    def joins(self, stage: str) -> bool:
        return super().joins(stage) and (stage not in ("can_seat", "close") or self._sharing is not None)

    def layout_changed(self) -> None:
        nodes = self.ledger.nodes.objects
        self._cards = {node.name: cards for node in nodes if self._sharing and (cards := self._sharing.cards(node))}
        if self._sharing:
            self._verdicts = VerdictTable(self._sharing, self.ledger.nodes, self._cards, self._shares)
        # It is predicates that books a card for a placed pod. Without it every card stays empty.
        self._books_cards = self.cycle.is_configured("predicates")

    def close(self) -> None:
        while self._undone:
            self._release(*self._undone.popitem())

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        if not self._sharing or (request := self._sharing.request(task)) is None:
            return
        leaving = task.status in (RELEASING, RELEASING_FAILED, EVICTED)
        pod, assigned = task.pod, task.job.state(AssignedShares)
        if task.node and (task.counts_as in HOLDING or (leaving and not self._policies.evictions_free_cards)):
            if pod in self._undone:
                self._release(pod, self._undone.pop(pod))
            if task.status in (ALLOCATED, PIPELINED) and task.node in self._cards and self._books_cards:
                verdict = self._verdict(request, task.node)
                assigned[pod] = verdict.shares if isinstance(verdict, Assignment) else []
            self._held[task.node][pod] = assigned.get(pod) or self._sharing.recorded(task)
            self._verdicts.shares_changed(task.node)
        elif old_node:
            if task.status == PENDING:
                assigned.pop(pod, None)
            if task.status == PENDING and not self.exact_rollback:
                self._undone[pod] = old_node
            else:
                self._release(pod, old_node)

    def filter(self, task: Task) -> Sequence[Refusal]:
        if not self._sharing or (request := self._sharing.request(task)) is None:
            return ()
        refusals = [
            Refusal.of(nodes, self._sharing.shortfall(request, no_room, most_free), no_room.message, resolvable=True)
            for no_room, nodes, most_free in self._verdicts.to(request).refusals()
        ]
        return [*refusals, *self._without_cards(task)]

    def _without_cards(self, task: Task) -> Iterator[Refusal]:
        nodes, crashes = self.ledger.nodes, self._policies.node_without_cards_crashes
        if len(self._cards) == nodes.count or (self._policies.deviceshare_skips_nodes_without_cards and not crashes):
            return
        without = ~self._verdicts.with_cards
        if crashes and (offering := fitting(task.shape, nodes.allocatable, without)).any():
            self.ledger.warn(
                "scheduler-crash",
                f"this release's scheduler crashes if it places a pod that shares a GPU on "
                f"{nodes.objects[int(offering.argmax())].ref}, whose cards it does not know; here that node is refused",
                VOLCANOS_JOBS,
            )
        yield Refusal.of(without, codes.NO_GPU_CARDS({}), "node not initialized with device", True)

    def filter_is_steady(self, task: Task) -> bool:
        return True

    def can_seat(self, task: Task, index: int) -> bool:
        node = self.ledger.nodes.names[index]
        if not self._sharing or (request := self._sharing.request(task)) is None or node not in self._cards:
            return True
        checked = self._books_cards and self._policies.evictions_free_cards
        return not checked or isinstance(self._verdict(request, node), Assignment)

    def _verdict(self, request: Hashable, node: str) -> Assignment | NoRoom:
        assert self._sharing
        return self._sharing.assign(request, self._cards[node], self._shares(node))

    def _shares(self, node: str) -> list[Share]:
        return [share for shares in self._held[node].values() for share in shares]

    def _release(self, pod: Pod, node: str) -> None:
        self._held[node].pop(pod, None)
        self._verdicts.shares_changed(node)

    def _chosen_sharing(self) -> Sharing[Any] | None:
        enabled = [way for way in _WAYS if self._argument(way)]
        if len(enabled) > 1:
            names = " and ".join(f"{self.PREFIX}.{way}" for way in enabled)
            message = f"Volcano's scheduler exits when {names} are both on; here only the first counts"
            self.ledger.warn("scheduler-crash", message, VOLCANOS_JOBS)
        if not enabled:
            return None
        if enabled[0] != _VGPU:
            return GpuShare(by_memory=enabled[0] == _BY_MEMORY)
        stated = self._argument("GPUExclusiveRules")
        rules = [rule for rule in stated if rule and isinstance(rule, dict)] if isinstance(stated, list) else []
        return VirtualGpus(self.ledger, self._argument("SchedulePolicy"), rules)

    def _argument(self, name: str) -> Any:
        return self.arguments.get(f"{self.PREFIX}.{name}")

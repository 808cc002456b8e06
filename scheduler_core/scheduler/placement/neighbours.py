"""Keeps a pod index, from the moment when some pod cares where others are."""

from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import ABSENT
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.pod_index import PodIndex
from scheduler_core.scheduler.placement.pod_rules import PodRuleReader, has_pod_affinity


class Neighbours:
    def __init__(self, ledger: LedgerView, hard_affinity_weight: int = 0) -> None:
        self._ledger = ledger
        self.rules = PodRuleReader(ledger.policies.for_plugins, hard_affinity_weight)
        self.any_pod_affinity = False
        self._index: PodIndex | None = None
        self._frozen = False

    def open(self, frozen: bool = False) -> None:
        """Call before a round of placements. If `frozen`, the index does not see them."""
        self._frozen = frozen
        if self._index and self._index.nodes is self._ledger.nodes:
            self._index.open()
        elif self._index or self.any_pod_affinity or frozen:
            self._index = PodIndex(self._ledger, self.rules)

    def relist(self) -> None:
        """For a scheduler that overlooks no pod placed since `open`."""
        if self.any_pod_affinity:
            self.index().relist()

    def moved(self, task: Task, old_status: str) -> None:
        if self._index:
            self._index.moved[task] = None
        if old_status == ABSENT and "affinity" in task.shape.spec:
            self.any_pod_affinity |= has_pod_affinity(task.shape.spec)

    def index(self) -> PodIndex:
        if not self._index:
            self._index = PodIndex(self._ledger, self.rules)
        elif not self._frozen:
            self._index.catch_up()
        return self._index

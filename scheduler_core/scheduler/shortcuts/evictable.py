"""What could at most be evicted from each node: running pods' requests, summed by queue and job priority."""

from typing import NamedTuple

import numpy as np

from scheduler_core.scheduler.cache.arrays import Integers
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import BOUND, RUNNING


class Evictable(NamedTuple):
    total: Integers
    largest: Integers  # no one pod on the node holds more


class EvictableTotals:
    """Catches up only when asked, so that an eviction that is rolled back costs nothing."""

    def __init__(self, ledger: Ledger) -> None:
        self._nodes = ledger.nodes
        self.nothing: Integers = np.zeros_like(ledger.nodes.allocatable)
        self._matrices: dict[QueueInfo, dict[int, Evictable]] = {}
        self._entered: dict[Task, tuple[QueueInfo, int, int]] = {}
        self._moved = dict.fromkeys(ledger.tasks.values())

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._moved[task] = None

    def job_changed(self, job: Job) -> None:
        """Its queue or its priority may have."""
        if job.allocated:
            self._moved |= job.tasks

    def by_queue(self) -> dict[QueueInfo, dict[int, Evictable]]:
        for task in self._moved:
            job, index = task.job, self._nodes.index.get(task.node or "")
            evictable = task.status in (RUNNING, BOUND)
            entry = (
                (job.queue_info, job.priority, index) if evictable and job.queue_info and index is not None else None
            )
            if entry != (old := self._entered.get(task)):
                if old:
                    self._add(task, self._entered.pop(task), -1)
                if entry:
                    self._add(task, self._entered.setdefault(task, entry), 1)
        self._moved.clear()
        return self._matrices

    def _add(self, task: Task, entry: tuple[QueueInfo, int, int], sign: int) -> None:
        queue, priority, index = entry
        matrices = self._matrices.setdefault(queue, {})
        if priority not in matrices:
            matrices[priority] = Evictable(*np.zeros((2, *self._nodes.allocatable.shape), np.int64))
        total, largest = matrices[priority]
        for row, amount in task.shape.rows:
            held = total[row, index] = total.item(row, index) + sign * amount
            largest[row, index] = min(max(largest.item(row, index), amount), held)

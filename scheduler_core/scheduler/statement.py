"""Placements and evictions that are kept or undone as one."""

from collections.abc import Iterable
from typing import NamedTuple

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cycle import Cycle, Trial
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.tasks import ALLOCATED, BINDING, EVICTED, PENDING, PIPELINED, Task


class Operation(NamedTuple):
    task: Task
    status: str  # Allocated, Pipelined or Evicted
    node: str
    evicting: bool = False  # a task was pipelined onto room that this cycle made for it
    reason: Reason | None = None  # for an eviction
    before: str = PENDING


class Statement:
    """One that is neither committed nor discarded holds its places until the cycle ends."""

    def __init__(self, cycle: Cycle, job: Job) -> None:
        self.cycle, self.job = cycle, job
        self.operations: list[Operation] = []
        self._window = cycle.scheduler.window

    def allocate(self, task: Task, node: str) -> None:
        self._do(Operation(task, ALLOCATED, node))

    def pipeline(self, task: Task, node: str, evicting: bool = False) -> None:
        self.cycle.attempt(self.job).pipelined_by = self.cycle.action
        self._do(Operation(task, PIPELINED, node, evicting))

    def evict(self, task: Task, reason: Reason) -> None:
        self._do(Operation(task, EVICTED, task.node or "", reason=reason, before=task.status))

    def replay(self, operations: Iterable[Operation]) -> None:
        """Does again what another statement did before it was discarded."""
        for operation in operations:
            self._do(operation)

    def merge(self, other: "Statement") -> None:
        self.operations += other.operations
        other.operations = []

    def commit(self) -> None:
        cycle = self.cycle
        attempt = cycle.attempts.get(self.job)
        for task, status, node, _, reason, _ in self.operations:
            if status == ALLOCATED:
                cycle.ledger.move(task, BINDING, node)
            elif reason:
                cycle.evictions.append((task, reason))
                cycle.evicting[self.job] = None
            if attempt:
                attempt.trials.pop(task, None)
        if self.operations:
            cycle.step("commit", self.job)
        self.operations = []

    def discard(self) -> None:
        cycle = self.cycle
        for task, status, node, evicting, _, before in reversed(self.operations):
            if status == EVICTED:
                cycle.ledger.move(task, before, node)
            else:
                cycle.ledger.move(task, PENDING, None)
                del cycle.placed[task]
                nominating = evicting and not cycle.crowded
                cycle.attempt(self.job).trials[task] = Trial(status, node, nominating)
                if nominating:
                    cycle.evicting[self.job] = None
        if self.operations:
            cycle.step("rollback", self.job, undone=len(self.operations))
        cycle.scheduler.window = self._window
        self.operations = []

    def _do(self, operation: Operation) -> None:
        task, status, node, evicting, reason, _ = operation
        cycle = self.cycle
        cycle.ledger.move(task, status, node)
        if status != EVICTED:
            cycle.placed[task] = evicting
        self.operations.append(operation)
        if cycle.trace:
            kind = {ALLOCATED: "allocate", PIPELINED: "pipeline", EVICTED: "evict"}[status]
            cycle.step(kind, task, reason, node=node)

"""Placements and evictions that are kept or undone as one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING, EVICTED, PENDING, PIPELINED
from scheduler_core.scheduler.framework.cycle import Cycle, Placement

_STEPS = {ALLOCATED: "allocate", PIPELINED: "pipeline", EVICTED: "evict"}

# Most evictions are rolled back, so a search leaves the reason to be made when one stands.
EvictionReason = Reason[codes.Evicted] | Callable[[], Reason[codes.Evicted]]


class Operation(NamedTuple):
    task: Task
    status: str  # Allocated, Pipelined or Evicted
    node: str
    after_eviction: bool = False  # a task was pipelined onto room that this cycle made for it
    reason: EvictionReason | None = None
    before: str = PENDING


class Statement:
    """One that is neither committed nor discarded holds its places until the cycle ends."""

    def __init__(self, cycle: Cycle, job: Job) -> None:
        self.cycle, self.job = cycle, job
        self.operations: list[Operation] = []
        self._window_start = cycle.window.start

    @property
    def evictions(self) -> int:
        return sum(operation.status == EVICTED for operation in self.operations)

    def allocate(self, task: Task, node: str) -> None:
        self._do(Operation(task, ALLOCATED, node))

    def pipeline(self, task: Task, node: str, after_eviction: bool = False) -> None:
        evidence = self.cycle.evidence
        evidence.attempts[self.job].pipelined_by = evidence.action
        self._do(Operation(task, PIPELINED, node, after_eviction))

    def evict(self, task: Task, reason: EvictionReason) -> None:
        self._do(Operation(task, EVICTED, task.node or "", False, reason, task.status))

    def replay(self, operations: Iterable[Operation]) -> None:
        """Does again what another statement did before it was discarded."""
        for operation in operations:
            self._do(operation)

    def merge(self, other: "Statement") -> None:
        self.operations += other.operations
        other.operations = []

    def commit(self) -> None:
        cycle = self.cycle
        for task, status, node, _, reason, _ in self.operations:
            if status == ALLOCATED:
                cycle.ledger.move(task, BINDING, node)
            elif reason:
                cycle.evictions.append((task, _made(reason)))
                cycle.preemptors[self.job] = None
            cycle.rolled_back.pop(task, None)
        if self.operations:
            cycle.evidence.step("commit", self.job)
        self.operations = []

    def discard(self) -> None:
        cycle = self.cycle
        for task, status, node, after_eviction, _, before in reversed(self.operations):
            if status == EVICTED:
                cycle.spare(task, before)
                continue
            cycle.ledger.move(task, PENDING, None)
            del cycle.placed[task]
            cycle.rolled_back[task] = Placement(status, node, after_eviction)
            if after_eviction:
                cycle.preemptors[self.job] = None
        if self.operations:
            cycle.evidence.step("rollback", self.job, undone=len(self.operations))
        cycle.window.start = self._window_start
        self.operations = []

    def _do(self, operation: Operation) -> None:
        task, status, node, after_eviction, reason, _ = operation
        cycle = self.cycle
        cycle.ledger.move(task, status, node)
        if status != EVICTED:
            cycle.placed[task] = after_eviction
        self.operations.append(operation)
        if cycle.evidence.trace:
            cycle.evidence.step(_STEPS[status], task, _made(reason) if reason else None, node=node)


def _made(reason: EvictionReason) -> Reason[codes.Evicted]:
    return reason if isinstance(reason, Reason) else reason()

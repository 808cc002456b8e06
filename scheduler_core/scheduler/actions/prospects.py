"""Upper bounds on what preempt or reclaim could do for a job. They spare searches, and never change a result."""

from functools import reduce

import numpy as np

from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import static_fit
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import PODS, Integers, Mask, fitting
from scheduler_core.scheduler.shapes import Shape
from scheduler_core.scheduler.tasks import Task

PREEMPT, RECLAIM = "shield_from_preempt", "shield_from_reclaim"


class Prospects:
    def __init__(self, cycle: Cycle, stage: str) -> None:
        self.cycle, self.stage = cycle, stage
        self._forget()

    def _forget(self) -> None:
        self._evictions = len(self.cycle.evictions)
        self._reach: dict[tuple[Account, int], Integers | None] = {}
        self._no_victim: set[tuple[Account, int, Shape]] = set()
        self._no_room: set[tuple[Account, Shape]] = set()

    def refresh(self) -> None:
        """Call between statements. Until something is evicted for good, room only shrinks and a `no` stands."""
        if self._evictions != len(self.cycle.evictions):
            self._forget()

    def reach(self, job: Job) -> Integers | None:
        """On each node, all that is held by pods that might be evicted for the job."""
        key = (job.queue, job.priority)
        if key not in self._reach:
            protected = self.cycle.tiers.protects_all
            found = [
                matrix
                for queue, matrices in self.cycle.scheduler.holdings.by_queue().items()
                if (queue is job.queue if self.stage == PREEMPT else queue is not job.queue and queue.queue.reclaimable)
                for priority, matrix in matrices.items()
                if not protected(self.stage, job.priority, queue, priority)
            ]
            self._reach[key] = reduce(np.add, found) if found else None
        return self._reach[key]

    def nodes_for(self, task: Task, among: Mask, reach: Integers | None) -> Mask:
        """Where the task would fit, in the node and in its queue, were all within reach evicted."""
        future, shape = self.cycle.nodes.future, task.shape
        for name, (row, amount) in zip(shape.request, shape.rows, strict=True):
            among = among & ((future[row] if reach is None else future[row] + reach[row]) >= amount)
            if self.stage == PREEMPT and row != PODS and (lacking := amount - self._queue_room(task, name)) > 0:
                among = among & (False if reach is None else reach[row] >= lacking)
        return among

    def may_evict(self, task: Task) -> bool:
        job = task.job
        key = (job.queue, job.priority, task.shape)
        if key in self._no_victim:
            return False
        reach = self.reach(job)
        if reach is not None and (self.stage == PREEMPT or not self.cycle.tiers.refuse_reclaim(job.queue, [task])):
            occupied = static_fit(self.cycle, task).hopeful & (reach[PODS] > 0)
            if self.nodes_for(task, occupied, reach).any():
                return True
        self._no_victim.add(key)
        return False

    def has_free_room(self, task: Task) -> bool:
        key = (task.job.queue, task.shape)
        if key in self._no_room:
            return False
        in_queue = all(need <= self._queue_room(task, name) for name, need in task.shape.asked.items())
        if in_queue and fitting(task.shape, self.cycle.nodes.future, static_fit(self.cycle, task).hopeful).any():
            return True
        self._no_room.add(key)
        return False

    def _queue_room(self, task: Task, resource: str) -> float:
        rooms = [plugin.allocation_room(task.job.queue, resource) for plugin in self.cycle.tiers.at["allocation_room"]]
        return min(rooms, default=np.inf)

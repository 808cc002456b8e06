"""Upper bounds on what preempt or reclaim could do for a job. They spare searches, and never change a result."""

from functools import reduce

import numpy as np

from scheduler_core.scheduler.cache.amounts import TOLERANCE
from scheduler_core.scheduler.cache.arrays import Integers, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import PODS, fitting
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.predicates import StaticFit
from scheduler_core.scheduler.policies import Rollback
from scheduler_core.scheduler.shortcuts.evictable import EvictableTotals
from scheduler_core.scheduler.shortcuts.promises import Promises

PREEMPT, RECLAIM = "shield_from_preempt", "shield_from_reclaim"


class EvictionBounds:
    def __init__(self, cycle: Cycle, stage: str, evictable: EvictableTotals, promises: Promises) -> None:
        self.cycle, self.stage, self._evictable, self.promises = cycle, stage, evictable, promises
        policies = cycle.policies.evictions
        # preempt finds that the queue has no room only by evicting, which must leave no trace once it is rolled back.
        is_undone = policies.rollback is Rollback.PER_NODE and promises.exact_rollback and not cycle.tiers.loses_victims
        self._asks_queue = stage == PREEMPT and policies.preempt_asks_allocatable and is_undone
        self._forget()

    def _forget(self) -> None:
        self._evictions = len(self.cycle.evictions)
        self._reach: dict[tuple[QueueInfo, int], Integers | None] = {}
        self._by_queue = self._evictable.by_queue()
        self._exposed: dict[tuple[int, QueueInfo], Integers | None] = {}
        self._may_evict: dict[tuple[QueueInfo, int, StaticFit], bool] = {}
        self._no_room: set[StaticFit] = set()

    def refresh(self) -> None:
        """Call between statements. Until something is evicted for good, room only shrinks, so a bound stands."""
        if self._evictions != len(self.cycle.evictions):
            self._forget()

    def reach(self, job: Job) -> Integers | None:
        """On each node, the most that could be evicted for the job."""
        key = (job.queue, job.priority)
        if key not in self._reach:
            self._reach[key] = self._sum(job, self._exposed)
        return self._reach[key]

    def reach_now(self, job: Job) -> Integers | None:
        """The same, but tighter where the open statement's evictions have brought queues back to their shares."""
        return self._sum(job, {key: None for key, matrix in self._exposed.items() if matrix is None})

    def _sum(self, job: Job, known: dict[tuple[int, QueueInfo], Integers | None]) -> Integers | None:
        others = (queue for queue in self._by_queue if queue is not job.queue and queue.queue.reclaimable)
        found = []
        for queue in [job.queue] if self.stage == PREEMPT else others:
            if (job.priority, queue) not in known:
                known[job.priority, queue] = self._exposure(job.priority, queue)
            if (matrix := known[job.priority, queue]) is not None:
                found.append(matrix)
        return reduce(np.add, found) if found else None

    def _exposure(self, preemptor_priority: int, queue: QueueInfo) -> Integers | None:
        exposed, allowances = [], set()
        for priority, evictable in self._by_queue.get(queue, {}).items():
            if tiers := self.promises.open_tiers(self.stage, preemptor_priority, queue, priority):
                exposed.append(evictable)
                if self.stage == RECLAIM:
                    allowances |= {
                        next(filter(None, (p.reclaim_allowance(queue) for p in tier)), None) for tier in tiers
                    }
        if not exposed:
            return None
        total: Integers = reduce(np.add, [evictable.total for evictable in exposed])
        if len(allowances) == 1 and (allowance := allowances.pop()):
            row, total = self.cycle.nodes.rows[allowance[0]], total.copy()
            last_victim = reduce(np.maximum, [evictable.largest[row] for evictable in exposed])
            total[row] = np.minimum(total[row], last_victim + int(allowance[1] - TOLERANCE))
        return total

    def nodes_for(self, task: Task, among: Mask, reach: Integers | None) -> Mask:
        """Where the task would fit, in the node and in its queue, were all within reach evicted."""
        future, shape, room = self.cycle.nodes.future, task.shape, self.promises.allocation_room
        for name, (row, amount) in zip(shape.request, shape.rows, strict=True):
            among = among & ((future[row] if reach is None else future[row] + reach[row]) >= amount)
            if self._asks_queue and row != PODS and (lacking := amount - room(task.job.queue, name)) > 0:
                among = among & (False if reach is None else reach[row] >= lacking)
        return among

    def may_evict(self, task: Task) -> bool:
        job = task.job
        fit = self.cycle.predicates.static(task)
        key = (job.queue, job.priority, fit)
        if key in self._may_evict:
            return self._may_evict[key]
        allowed = self.stage == PREEMPT or not self._queue_may_not_reclaim(task)
        found = False
        if allowed and (reach := self.reach(job)) is not None:
            occupied = fit.resolvable & (reach[PODS] > 0)
            found = bool(self.nodes_for(task, occupied, reach).any())
        self._may_evict[key] = found
        return found

    def has_free_room(self, task: Task) -> bool:
        fit = self.cycle.predicates.static(task)
        if fit in self._no_room:
            return False
        room = self.promises.allocation_room
        in_queue = all(need <= room(task.job.queue, name) for name, need in task.shape.asked.items())
        if in_queue and fitting(task.shape, self.cycle.nodes.future, fit.resolvable).any():
            return True
        self._no_room.add(fit)
        return False

    def _queue_may_not_reclaim(self, task: Task) -> bool:
        """Only by the plugins whose refusal holds for the task's like, and for as long as room only shrinks."""
        plugins = (p for p in self.cycle.tiers.at["refuse_reclaim"] if p.reclaim_obeys_room and p.same_for_replicas)
        return any(plugin.refuse_reclaim(task.job.queue, [task]) for plugin in plugins)

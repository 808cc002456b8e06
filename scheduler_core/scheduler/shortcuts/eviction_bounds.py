"""Upper bounds on what preempt or reclaim could do for a job. They spare searches, and never change a result."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from scheduler_core.scheduler.cache.amounts import TOLERANCE
from scheduler_core.scheduler.cache.arrays import Integers, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import PODS, fitting
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.predicates import StaticFit
from scheduler_core.scheduler.policies import Reclaiming, Rollback
from scheduler_core.scheduler.shortcuts.evictable import EvictableTotals
from scheduler_core.scheduler.shortcuts.promises import Promises

PREEMPT, RECLAIM = "shield_from_preempt", "shield_from_reclaim"


class Reach(NamedTuple):
    """The pods that might be evicted for a job."""

    owners: frozenset[tuple[QueueInfo, int]]  # their queues, each with a priority of their jobs
    most: Integers  # what that could free on each node


class EvictionBounds:
    def __init__(self, cycle: Cycle, stage: str, evictable: EvictableTotals, promises: Promises) -> None:
        self.cycle, self.stage, self._evictable, self.promises = cycle, stage, evictable, promises
        policies = cycle.policies.evictions
        # preempt finds that the queue has no room only by evicting, which is then rolled back.
        is_undone = policies.rollback is Rollback.PER_NODE and promises.exact_rollback
        self._asks_queue = stage == PREEMPT and policies.preempt_asks_allocatable and is_undone
        self._needs_candidates = stage == RECLAIM and policies.reclaiming is Reclaiming.BY_JOB
        self._nobody = Reach(frozenset(), evictable.nothing)
        self._forget()

    def _forget(self) -> None:
        self._evictions = len(self.cycle.evictions)
        self._reach: dict[tuple[QueueInfo, int], Reach] = {}
        self._by_queue = self._evictable.by_queue()
        self._exposed: dict[tuple[int, QueueInfo], Reach] = {}
        self._may_evict: dict[tuple[QueueInfo, int, StaticFit], bool] = {}
        self._no_room: set[StaticFit] = set()
        self._rooms: dict[tuple[QueueInfo, str], float] = {}

    def refresh(self) -> None:
        """Call between statements. Until something is evicted for good, room only shrinks, so a bound stands."""
        if self._evictions != len(self.cycle.evictions):
            self._forget()

    def reach(self, job: Job) -> Reach:
        key = (job.queue, job.priority)
        if key not in self._reach:
            self._reach[key] = self._sum(job, self._exposed)
        return self._reach[key]

    def reach_now(self, job: Job) -> Reach:
        """For the rest of a job's turn in reclaim. It is tighter, as no other queue can then grow."""
        return self._sum(job, {key: reach for key, reach in self._exposed.items() if not reach.owners}, now=True)

    def _sum(self, job: Job, known: dict[tuple[int, QueueInfo], Reach], now: bool = False) -> Reach:
        others = (queue for queue in self._by_queue if queue is not job.queue and queue.queue.reclaimable)
        total = self._nobody
        for queue in [job.queue] if self.stage == PREEMPT else others:
            if (job.priority, queue) not in known:
                known[job.priority, queue] = self._exposure(job.priority, queue, now)
            if (part := known[job.priority, queue]).owners:
                total = Reach(total.owners | part.owners, total.most + part.most) if total.owners else part
        return total

    def _exposure(self, preemptor_priority: int, queue: QueueInfo, now: bool) -> Reach:
        exposed, allowances = {}, set()
        for priority, evictable in self._by_queue.get(queue, {}).items():
            if tiers := self.promises.open_tiers(self.stage, preemptor_priority, queue, priority, now):
                exposed[queue, priority] = evictable
                if self.stage == RECLAIM:
                    allowances |= {
                        next(filter(None, (p.reclaim_allowance(queue) for p in tier)), None) for tier in tiers
                    }
        if not exposed:
            return self._nobody
        total: Integers = reduce(np.add, [evictable.total for evictable in exposed.values()])
        if len(allowances) == 1 and (allowance := allowances.pop()):
            row, total = self.cycle.nodes.rows[allowance[0]], total.copy()
            last_victim = reduce(np.maximum, [evictable.largest[row] for evictable in exposed.values()])
            total[row] = np.minimum(total[row], last_victim + int(allowance[1] - TOLERANCE))
        return Reach(frozenset(exposed), total)

    def nodes_for(self, task: Task, reach: Reach) -> Mask:
        """Where the task would fit, were all within reach evicted."""
        nodes, among = self.cycle.nodes, self.cycle.predicates.static(task).resolvable
        if self._needs_candidates:
            own = sum(evictable.total[PODS] for evictable in self._by_queue.get(task.job.queue, {}).values())
            among = among & (nodes.allocatable[PODS] - nodes.idle[PODS] > own)
        return fitting(task.shape, nodes.future + reach.most, among)

    def lacking_in_queue(self, task: Task) -> list[tuple[int, float]]:
        """By row: how much the victims on one node must hold, for the task's queue to have room."""
        shape, queue, room = task.shape, task.job.queue, self.promises.allocation_room
        asked = zip(shape.asked, shape.rows, strict=False) if self._asks_queue else ()
        return [(row, lacking) for name, (row, amount) in asked if (lacking := amount - room(queue, name)) > 0]

    def may_evict(self, task: Task) -> bool:
        """Also where that is rolled back, if it leaves a trace."""
        job = task.job
        key = (job.queue, job.priority, self.cycle.predicates.static(task))
        if key not in self._may_evict:
            reach = self.reach(job)
            allowed = self.stage == PREEMPT or not self.queue_may_not_reclaim(task)
            if found := allowed and bool(reach.owners):
                nodes = self.nodes_for(task, reach) & (reach.most[PODS] > 0)
                for row, lacking in () if self.cycle.tiers.loses_victims else self.lacking_in_queue(task):
                    nodes &= reach.most[row] >= lacking
                found = bool(nodes.any())
            self._may_evict[key] = found
        return self._may_evict[key]

    def queue_has_room(self, task: Task) -> bool:
        """Call between statements."""
        queue = task.job.queue
        for name, need in reversed(task.shape.asked.items()):
            if (room := self._rooms.get((queue, name))) is None or need <= room:
                room = self._rooms[queue, name] = self.promises.allocation_room(queue, name)
            if need > room:
                return False
        return True

    def has_free_room(self, tasks: list[Task]) -> bool:
        """For any of them."""
        for task in tasks:
            if self.queue_has_room(task) and (fit := self.cycle.predicates.static(task)) not in self._no_room:
                if fitting(task.shape, self.cycle.nodes.future, fit.resolvable).any():
                    return True
                self._no_room.add(fit)
        return False

    def queue_may_not_reclaim(self, task: Task) -> bool:
        """Only by the plugins whose refusal holds for the task's like, and for as long as room only shrinks."""
        plugins = (p for p in self.cycle.tiers.at["refuse_reclaim"] if p.reclaim_obeys_room and p.same_for_replicas)
        return any(plugin.refuse_reclaim(task.job.queue, [task]) for plugin in plugins)

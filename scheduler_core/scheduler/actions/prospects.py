"""Upper bounds on what preempt or reclaim could do for a job. They spare searches, and never change a result."""

from functools import reduce

import numpy as np

from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import TOLERANCE
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import static_fit
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import PODS, Integers, Mask, fitting, slots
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
        self._holdings = self.cycle.scheduler.holdings.by_queue()
        self._exposed: dict[tuple[int, Account], Integers | None] = {}
        self._may_evict: dict[tuple[Account, int, Shape], bool] = {}
        self._most_placed: dict[tuple[Account, int, Shape], float] = {}
        self._no_room: set[tuple[Account, Shape]] = set()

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

    def _sum(self, job: Job, known: dict[tuple[int, Account], Integers | None]) -> Integers | None:
        others = (queue for queue in self._holdings if queue is not job.queue and queue.queue.reclaimable)
        found = []
        for queue in [job.queue] if self.stage == PREEMPT else others:
            if (job.priority, queue) not in known:
                known[job.priority, queue] = self._exposure(job.priority, queue)
            if (matrix := known[job.priority, queue]) is not None:
                found.append(matrix)
        return reduce(np.add, found) if found else None

    def _exposure(self, claimant_priority: int, queue: Account) -> Integers | None:
        exposed, allowances = [], set()
        for priority, holding in self._holdings.get(queue, {}).items():
            if tiers := self.cycle.tiers.open_tiers(self.stage, claimant_priority, queue, priority):
                exposed.append(holding)
                if self.stage == RECLAIM:
                    allowances |= {
                        next(filter(None, (p.reclaim_allowance(queue) for p in tier)), None) for tier in tiers
                    }
        if not exposed:
            return None
        total: Integers = reduce(np.add, [holding.total for holding in exposed])
        if len(allowances) == 1 and (allowance := allowances.pop()):
            row, total = self.cycle.nodes.rows[allowance[0]], total.copy()
            last_victim = reduce(np.maximum, [holding.largest[row] for holding in exposed])
            total[row] = np.minimum(total[row], last_victim + int(allowance[1] - TOLERANCE))
        return total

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
        if key in self._may_evict:
            return self._may_evict[key]
        allowed = self.stage == PREEMPT or not self.cycle.tiers.refuse_reclaim(job.queue, [task])
        found = False
        if allowed and (reach := self.reach(job)) is not None:
            occupied = static_fit(self.cycle, task).hopeful & (reach[PODS] > 0)
            found = bool(self.nodes_for(task, occupied, reach).any())
        self._may_evict[key] = found
        return found

    def too_few(self, task: Task, wanted: int) -> bool:
        """Whether its queue or the nodes lack room for that many like the task, were all within reach evicted."""
        job, shape = task.job, task.shape
        key = (job.queue, job.priority, shape)
        if key not in self._most_placed:
            # Only preempt makes room in the queue as it evicts.
            freed = self.reach(job) if self.stage == PREEMPT else None
            most = np.inf
            for (name, need), (row, _) in zip(shape.asked.items(), shape.rows, strict=False):
                most = min(most, (self._queue_room(task, name) + (0 if freed is None else freed[row].sum())) / need)
            if most < wanted:
                return True
            future, reach = self.cycle.nodes.future, self.reach(job)
            on_nodes = slots(shape, future if reach is None else future + reach)
            self._most_placed[key] = min(most, on_nodes[static_fit(self.cycle, task).hopeful].sum())
        return self._most_placed[key] < wanted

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
        room = np.inf
        for plugin in self.cycle.tiers.at["allocation_room"]:
            room = min(room, plugin.allocation_room(task.job.queue, resource))
        return room

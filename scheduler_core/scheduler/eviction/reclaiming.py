"""The two algorithms that reclaim has had."""

from collections import deque
from collections.abc import Iterable
from functools import partial

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task, total_request
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.cache.ties import in_eviction_order, note_victims
from scheduler_core.scheduler.eviction.job_turn import evict_for_job
from scheduler_core.scheduler.eviction.search import VictimRules, VictimSearch
from scheduler_core.scheduler.framework.backlog import JobsByQueue, queues_in_turn
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.victims import Victims

_RECLAIM = "reclaim"
_NOT_OURS = codes.NOT_VOLCANO_POD(_RECLAIM, {})
_SAME_QUEUE = codes.SAME_QUEUE(_RECLAIM, {})
_MARKED = codes.MARKED_NOT_PREEMPTABLE(_RECLAIM, {})
_NOT_RUNNING = codes.NOT_RUNNING_YET(_RECLAIM, {})


class _Reclaiming:
    def __init__(self, cycle: Cycle, shortcuts: Shortcuts) -> None:
        self.cycle, self.shortcuts, self.tiers, self.evidence = cycle, shortcuts, cycle.tiers, cycle.evidence
        self.policies = policies = cycle.policies.evictions
        self.rules = VictimRules(
            "shield_from_reclaim",
            _ruled_out,
            Victims.of(cycle.tiers, policies, policies.reclaim_victim_order),
            needs_candidates=True,
            evicts_at_least_one=not policies.reclaim_stops_when_room,
        )

    def is_overused(self, queue: QueueInfo, jobs: Iterable[Job]) -> bool:
        self.evidence.step("queue", queue=queue.ref)
        if overused := self.tiers.overused(queue):
            for job in jobs if self.evidence.detailed else ():
                self.evidence.no_eviction(job, codes.QUEUE_MAY_NOT_EVICT(_RECLAIM, {}, (overused,)))
        return bool(overused)

    def queue_refusal(self, task: Task) -> Reason | None:
        refusal = self.tiers.refuse_allocation(task) if self.policies.reclaim_asks_allocatable else None
        refusal = refusal or self.tiers.refuse_reclaim(task.job.queue, [task])
        return codes.QUEUE_MAY_NOT_EVICT(_RECLAIM, {"pod": task.pod.ref}, (refusal,)) if refusal else None


class ReclaimByJob(_Reclaiming):
    """Queue by queue, and job by job."""

    def run(self) -> None:
        starving = self.shortcuts.starving_jobs()
        for queue in queues_in_turn(starving, self.tiers):
            if not self.is_overused(queue, starving[queue]):
                for job in self.shortcuts.evictions.worth_evicting_for(starving[queue]):
                    evict_for_job(self.cycle, self.shortcuts.evictions, job, self._reclaim)

    def _reclaim(self, preemptor: Task, place: int, statement: Statement) -> Reason | None:
        """Pipelines the task on the first node where evictions make room, or says why there is none."""
        cycle = self.cycle
        if not cycle.may_evict_for(preemptor):
            return codes.NEVER_PREEMPTS(_RECLAIM, {"pod": preemptor.pod.ref})
        if refusal := self.queue_refusal(preemptor):
            return refusal
        window = cycle.window_for_victims(preemptor, place)
        if not len(window):
            return codes.NO_USEFUL_NODE(_RECLAIM, {"pod": preemptor.pod.ref})
        search = VictimSearch(cycle, preemptor, self.rules)
        for index in self.shortcuts.evictions.nodes_to_search(preemptor, window, statement):
            victims = search.victims_on(index)
            has_room = partial(cycle.nodes.fits_later, preemptor.shape, index)
            if victims is not None and search.make_room(has_room, index, victims, statement):
                return None
        return search.why_in_vain(window)


class ReclaimByTask(_Reclaiming):
    """A turn goes to the next pod of the first job of the first queue. What it evicts is gone, whatever follows."""

    def run(self) -> None:
        cycle, only_starving = self.cycle, self.policies.reclaim_only_when_starving
        waiting = cycle.starving_jobs() if only_starving else cycle.valid(cycle.backlog.to_allocate)
        self._jobs, self._untried = JobsByQueue(self.tiers, waiting), dict[Job, deque[Task]]()
        queues = self._jobs.queues()
        while queues:
            queue = min(queues, key=self.tiers.queue_key)
            if self.is_overused(queue, self._jobs.drain(queue)) or not self._take_turn(queue):
                queues.remove(queue)

    def _take_turn(self, queue: QueueInfo) -> bool:
        """Says whether the queue gets another. A job that wants no more, or asks too much, ends its turns."""
        cycle, job = self.cycle, self._jobs.pop(queue)
        if not job:
            return False
        if job not in self._untried:
            self._untried[job] = deque(cycle.pending_tasks(job))
        if not self._untried[job] or (self.policies.reclaim_only_when_starving and not self.tiers.job_starving(job)):
            return self._end_turns(job)
        task = self._untried[job].popleft()
        if not cycle.may_evict_for(task):
            self.evidence.no_eviction(task, codes.NEVER_PREEMPTS(_RECLAIM, {"pod": task.pod.ref}))
        elif refusal := self.queue_refusal(task):
            self.evidence.no_eviction(task, refusal)
            return self._end_turns(job)
        elif job not in self.shortcuts.evictions.worth_evicting_for([job]):
            return True
        elif failure := self._reclaim(task):
            self.evidence.no_eviction(task, failure)
            return True
        self._jobs.push(job)
        return True

    def _end_turns(self, last: Job) -> bool:
        for job in self._jobs.drain(last.queue) if self.evidence.detailed else ():
            self.evidence.no_eviction(job, codes.RECLAIM_STOPPED(_RECLAIM, {"job": last.ref}))
        return False

    def _reclaim(self, preemptor: Task) -> Reason | None:
        """Pipelines the task on the first node whose victims alone hold all that it requests: free room is not counted.

        So where it would take both, the victims go in vain, and the next node is tried.
        """
        cycle, statement = self.cycle, Statement(self.cycle, preemptor.job)
        self.evidence.step("job", preemptor.job)
        nodes = cycle.nodes_where_eviction_may_help(preemptor).nonzero()[0]
        if not len(nodes):
            return codes.NO_USEFUL_NODE(_RECLAIM, {"pod": preemptor.pod.ref})
        search = VictimSearch(cycle, preemptor, self.rules)
        indices = np.fromiter(self.shortcuts.evictions.nodes_to_search(preemptor, nodes, statement), np.intp)
        in_order = self.policies.reclaim_in_node_order
        for index in indices.tolist() if in_order else in_eviction_order(cycle.nodes, indices, preemptor):
            if victims := search.victims_on(index):
                note_victims(cycle.nodes, index, preemptor)
            placed = victims and search.evict_until(partial(_has_freed, statement, preemptor), victims, statement)
            if placed:
                statement.pipeline(preemptor, cycle.nodes.names[index])
            statement.commit()
            if placed:
                return None
        return search.why_in_vain(nodes)


def _has_freed(statement: Statement, task: Task) -> bool:
    freed = total_request(operation.task for operation in statement.operations)
    return bool(statement.operations) and all(freed.get(name, 0) >= need for name, need in task.shape.request.items())


def _ruled_out(preemptor: Task, task: Task) -> Reason | None:
    """Why a running pod is not even offered to the plugins as a victim."""
    queue = task.job.queue_info
    if not queue:
        return _NOT_OURS
    if queue is preemptor.job.queue_info:
        return _SAME_QUEUE
    if not queue.queue.reclaimable:
        return codes.QUEUE_NOT_RECLAIMABLE(_RECLAIM, {"queue": queue.ref})
    if task.status != RUNNING:
        return _NOT_RUNNING
    return None if task.preemptable else _MARKED

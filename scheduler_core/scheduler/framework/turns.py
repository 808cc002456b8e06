"""Whose turn it is in allocate. Each loop calls `take_turn`, which says whether the job wants another."""

import heapq
from collections import defaultdict
from collections.abc import Callable

from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.backlog import JobsByQueue, queues_by_chance
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.tiers import Tiers

TakeTurn = Callable[[Job], bool]


def by_queue(cycle: Cycle, jobs: JobsByQueue, take_turn: TakeTurn) -> None:
    """A turn goes to the first job of the first queue. Then both go back, to where their new shares put them."""
    tiers = cycle.tiers
    queues = [(tiers.queue_key(queue), queue) for queue in jobs.queues()]
    while queues:
        _, queue = heapq.heappop(queues)
        if _is_served(cycle, jobs, queue):
            if (job := jobs.pop(queue)) and take_turn(job):
                jobs.push(job)
            if jobs.has_jobs(queue):
                heapq.heappush(queues, (tiers.queue_key(queue), queue))


def by_stale_queue(cycle: Cycle, take_turn: TakeTurn) -> None:
    """The queue goes back before its turn, so its place lags a turn behind. An idle job's turn counts too."""
    enqueued = (job for job in cycle.ledger.jobs.values() if job.queue_info and job.phase != "Pending")
    jobs = JobsByQueue(cycle.tiers, (job for job in enqueued if not cycle.tiers.job_invalid(job)))
    queues = _StaleHeap(cycle.tiers)
    for queue in queues_by_chance(jobs.queues(), cycle.nodes.ties):
        queues.push(queue)
    while queues:
        queue = queues.pop_first()
        if _is_served(cycle, jobs, queue) and (job := jobs.pop(queue)):
            queues.push(queue)
            if take_turn(job):
                jobs.push(job)


def by_namespace(cycle: Cycle, take_turn: TakeTurn) -> None:
    """A turn goes to the first namespace, and there to the first job of the first queue."""
    tiers = cycle.tiers
    jobs_in: defaultdict[str, JobsByQueue] = defaultdict(lambda: JobsByQueue(tiers, ()))
    for waiting in cycle.valid(cycle.backlog.to_allocate):
        jobs_in[waiting.podgroup.namespace].push(waiting)
    namespaces = sorted((tiers.namespace_key(name), name) for name in jobs_in)
    while namespaces:
        _, name = heapq.heappop(namespaces)
        jobs = jobs_in[name]
        if queue := next((one for one in jobs.queues() if jobs.has_jobs(one) and _is_served(cycle, jobs, one)), None):
            if (job := jobs.pop(queue)) and take_turn(job):
                jobs.push(job)
            heapq.heappush(namespaces, (tiers.namespace_key(name), name))


def _is_served(cycle: Cycle, jobs: JobsByQueue, queue: QueueInfo) -> bool:
    """An overused queue loses its jobs for the rest of the action."""
    cycle.evidence.step("queue", queue=queue.ref)
    if overused := cycle.tiers.overused(queue):
        cycle.evidence.queue_refused(queue, overused, jobs.drain(queue))
    return not overused


class _StaleHeap(list[QueueInfo]):
    """A binary heap whose members' keys change where they lie. heapq sifts otherwise, and would give another order."""

    def __init__(self, tiers: Tiers) -> None:
        super().__init__()
        self._key = tiers.queue_key

    def push(self, queue: QueueInfo) -> None:
        place, key = len(self), self._key(queue)
        self.append(queue)
        while place and key < self._key(self[parent := (place - 1) // 2]):
            self[place], self[parent], place = self[parent], queue, parent

    def pop_first(self) -> QueueInfo:
        first, last, place = self[0], self.pop(), 0
        if self:
            self[0] = last
        while children := range(2 * place + 1, min(2 * place + 3, len(self))):
            child = min(children, key=lambda index: self._key(self[index]))
            if self._key(last) < self._key(self[child]):
                break
            self[place], self[child], place = self[child], last, child
        return first

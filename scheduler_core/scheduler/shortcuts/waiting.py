"""What preempt and reclaim ask about each waiting job in every cycle, kept until the job changes."""

from bisect import insort
from typing import Any, NamedTuple

from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING, PENDING, PIPELINED
from scheduler_core.scheduler.framework.cycle import Cycle


class Pods(NamedTuple):
    samples: list[Task]  # one of each template and shape that is not bound yet
    are_alike: bool  # all have one template, the bound ones too
    any_nominated: bool


class PodsByJob(dict[Job, Pods]):
    def __missing__(self, job: Job) -> Pods:
        unbound = [task for task in job.tasks if task.status in (PENDING, ALLOCATED, PIPELINED, BINDING)]
        self[job] = Pods(
            list({(task.pod.template, task.shape): task for task in unbound}.values()),
            len({task.pod.template for task in job.tasks}) == 1,
            any(task.pod.nominated_node for task in unbound),
        )
        return self[job]


class StarvingJobs:
    """Each queue's, in job order. For plugins whose answers about a job change only when it does."""

    def __init__(self, cycle: Cycle) -> None:
        self._by_queue: dict[QueueInfo, list[Job]] = {}
        self._keys: dict[Job, Any] = {}
        self._queues: dict[Job, QueueInfo] = {}
        self._stale = dict(cycle.backlog.to_allocate)

    def job_changed(self, job: Job) -> None:
        self._stale[job] = None

    def by_queue(self, cycle: Cycle) -> dict[QueueInfo, list[Job]]:
        """The lists are good until the next call."""
        moved = [*cycle.placed, *(victim for victim, _ in cycle.evictions)]
        in_this_cycle = dict.fromkeys([*cycle.enqueued, *(task.job for task in moved)])
        for job in self._stale | in_this_cycle:
            if job in self._keys:
                self._by_queue[self._queues.pop(job)].remove(job)
                del self._keys[job]
            if job in cycle.backlog.to_allocate and cycle.valid([job]) and cycle.tiers.job_starving(job):
                self._keys[job], self._queues[job] = cycle.tiers.job_key(job), job.queue
                insort(self._by_queue.setdefault(job.queue, []), job, key=self._keys.__getitem__)
        self._stale = in_this_cycle  # their places may be let go
        return {queue: jobs for queue, jobs in self._by_queue.items() if jobs}

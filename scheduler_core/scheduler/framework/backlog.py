"""The jobs that wait, and the order in which an action takes them."""

import heapq
from collections.abc import Iterable, Iterator
from typing import Any

from scheduler_core.model.ties import Ties
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.tiers import Tiers


class Backlog:
    """Updated when a job changes or is enqueued, so one whose last task has just been placed is still listed."""

    def __init__(self) -> None:
        self.to_enqueue: dict[Job, None] = {}  # Pending groups
        self.to_allocate: dict[Job, None] = {}  # groups past that, with pending tasks

    def __len__(self) -> int:
        return len(self.to_enqueue) + len(self.to_allocate)

    def __iter__(self) -> Iterator[Job]:
        yield from self.to_enqueue
        yield from self.to_allocate

    def update(self, job: Job) -> None:
        home = None
        if job.queue_info and (job.phase == "Pending" or job.pending):
            home = self.to_enqueue if job.phase == "Pending" else self.to_allocate
        for jobs in self.to_enqueue, self.to_allocate:
            if jobs is home:
                jobs[job] = None
            else:
                jobs.pop(job, None)


class JobsByQueue:
    """For each queue, a priority queue of its jobs."""

    def __init__(self, tiers: Tiers, jobs: Iterable[Job]) -> None:
        self._tiers = tiers
        self._heaps: dict[QueueInfo, list[tuple[Any, Job]]] = {}
        for job in jobs:
            self.push(job)

    def queues(self) -> list[QueueInfo]:
        """In their order as it is now."""
        return sorted(self._heaps, key=self._tiers.queue_key)

    def has_jobs(self, queue: QueueInfo) -> bool:
        return bool(self._heaps[queue])

    def push(self, job: Job) -> None:
        heapq.heappush(self._heaps.setdefault(job.queue, []), (self._tiers.job_key(job), job))

    def pop(self, queue: QueueInfo) -> Job | None:
        heap = self._heaps[queue]
        return heapq.heappop(heap)[1] if heap else None

    def drain(self, queue: QueueInfo) -> Iterator[Job]:
        while job := self.pop(queue):
            yield job


def queues_in_turn(queues: Iterable[QueueInfo], tiers: Tiers) -> Iterator[QueueInfo]:
    """Each is chosen by the order as it is once the one before it has had its turn."""
    left = list(queues)
    while left:
        left.remove(queue := min(left, key=tiers.queue_key))
        yield queue


def queues_by_chance(queues: Iterable[QueueInfo], ties: Ties) -> list[QueueInfo]:
    return sorted(queues, key=lambda queue: ties.lot("queue", queue.name))

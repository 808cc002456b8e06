"""A job that is known to be short of something sleeps until there is enough of it."""

import heapq
from typing import Any, Protocol

from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.cache.queues import QueueInfo

Sleepers = list[tuple[Any, int, Job]]  # a heap of one queue's jobs that need the same of one bottleneck, in job order


class Bottleneck(Protocol):
    """An amount that can only shrink while an action runs, so one that is too small at its start stays so."""

    def room(self) -> float: ...

    def has(self, need: int) -> bool: ...


class WaitList:
    def __init__(self) -> None:
        self.awake: dict[Job, None] = {}
        self.asleep: dict[Job, int] = {}  # the ticket tells a job's present place in a heap from its earlier ones
        self._waiting_for: dict[Bottleneck, dict[tuple[int, QueueInfo], Sleepers]] = {}
        self._least_need: dict[Bottleneck, int] = {}
        self._woken_from: dict[Job, tuple[Bottleneck, int, Sleepers]] = {}
        self._tickets = 0

    def wake(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake[job] = None

    def remove(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake.pop(job, None)

    def put_to_sleep(self, job: Job, bottleneck: Bottleneck, need: int, order: Any) -> None:
        del self.awake[job]
        self._tickets += 1
        self.asleep[job] = self._tickets
        sleepers = self._waiting_for.setdefault(bottleneck, {}).setdefault((need, job.queue), [])
        heapq.heappush(sleepers, (order, self._tickets, job))
        self._least_need[bottleneck] = min(need, self._least_need.get(bottleneck, need))

    def wake_those_with_room(self, only_first: bool = False) -> None:
        """With `only_first`, call `wake_next` after each job's turn: there may be room for one, and thousands wait."""
        self._woken_from.clear()
        for bottleneck, least in list(self._least_need.items()):
            if not bottleneck.has(least) or (room := bottleneck.room()) <= 0:
                continue
            heaps = self._waiting_for[bottleneck]
            for key in [key for key in heaps if key[0] <= room]:
                while self._wake_first(bottleneck, key[0], heaps[key]) and not only_first:
                    pass
                if not heaps[key]:
                    del heaps[key]
            if heaps:
                self._least_need[bottleneck] = min(need for need, _ in heaps)
            else:
                del self._waiting_for[bottleneck], self._least_need[bottleneck]

    def wake_next(self, job: Job) -> Job | None:
        """The job that slept behind this one, if there is still room for it."""
        if job not in self._woken_from:
            return None
        bottleneck, need, sleepers = self._woken_from.pop(job)
        return self._wake_first(bottleneck, need, sleepers) if sleepers and need <= bottleneck.room() else None

    def wake_all(self) -> None:
        self.awake |= dict.fromkeys(self.asleep)
        self.asleep.clear()
        self._waiting_for.clear()
        self._least_need.clear()

    def _wake_first(self, bottleneck: Bottleneck, need: int, sleepers: Sleepers) -> Job | None:
        while sleepers:
            _, ticket, job = heapq.heappop(sleepers)
            if self.asleep.get(job) == ticket:
                self.wake(job)
                self._woken_from[job] = (bottleneck, need, sleepers)
                return job
        return None

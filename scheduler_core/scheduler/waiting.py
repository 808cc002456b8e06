"""Who waits for what. A job that is known to be short of something sleeps until there is enough of it."""

import heapq
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any

from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.jobs import Job

Cohort = list[tuple[Any, int, Job]]  # a heap of one queue's jobs that need the same at one gate, in job order


class WaitingRoom:
    """A gate names an amount that can only shrink while an action runs, so one that is shut at its start stays so."""

    def __init__(self) -> None:
        self.awake: dict[Job, None] = {}
        self.asleep: dict[Job, int] = {}  # the ticket tells a job's present place at a gate from its earlier ones
        self._gates: dict[Hashable, dict[tuple[int, Account], Cohort]] = {}
        self._behind: dict[Job, tuple[Hashable, int, Cohort]] = {}
        self._tickets = count()

    def admit(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake[job] = None

    def release(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake.pop(job, None)

    def put_to_sleep(self, job: Job, gate: Hashable, need: int, order: Any) -> None:
        del self.awake[job]
        ticket = self.asleep[job] = next(self._tickets)
        heapq.heappush(self._gates.setdefault(gate, {}).setdefault((need, job.queue), []), (order, ticket, job))

    def wake(self, room_at: Callable[..., float], only_first: bool = False) -> None:
        """With `only_first`, call `wake_next` after each job's turn: there may be room for one, and thousands wait."""
        self._behind.clear()
        for gate, cohorts in list(self._gates.items()):
            room = room_at(gate)
            for key in [key for key in cohorts if key[0] <= room] if room > 0 else ():
                while self._wake_first(gate, key[0], cohorts[key]) and not only_first:
                    pass
                if not cohorts[key]:
                    del cohorts[key]
            if not cohorts:
                del self._gates[gate]

    def wake_next(self, job: Job, room_at: Callable[..., float]) -> Job | None:
        """The job that slept behind this one, if their gate is still open."""
        if job not in self._behind:
            return None
        gate, need, cohort = self._behind.pop(job)
        return self._wake_first(gate, need, cohort) if cohort and need <= room_at(gate) else None

    def _wake_first(self, gate: Hashable, need: int, cohort: Cohort) -> Job | None:
        while cohort:
            _, ticket, job = heapq.heappop(cohort)
            if self.asleep.get(job) == ticket:
                self.admit(job)
                self._behind[job] = (gate, need, cohort)
                return job
        return None

    def wake_all(self) -> None:
        self.awake |= dict.fromkeys(self.asleep)
        self.asleep.clear()
        self._gates.clear()


class Waiting:
    def __init__(self) -> None:
        self.unqueued = WaitingRoom()  # Pending groups
        self.unplaced = WaitingRoom()  # groups past that, with pending tasks
        self.rooms = (self.unqueued, self.unplaced)

    @property
    def anyone(self) -> bool:
        return any(room.awake or room.asleep for room in self.rooms)

    def sort(self, job: Job) -> None:
        home = None
        if job.account and (job.phase == "Pending" or job.pending):
            home = self.unqueued if job.phase == "Pending" else self.unplaced
        for room in self.rooms:
            room.admit(job) if room is home else room.release(job)

    def enqueue(self, job: Job) -> None:
        job.phase = "Inqueue"
        self.sort(job)

    def with_pending_tasks(self) -> list[Job]:
        return [job for job in (*self.unplaced.awake, *self.unplaced.asleep) if job.pending]

    def wake_all(self) -> None:
        for room in self.rooms:
            room.wake_all()

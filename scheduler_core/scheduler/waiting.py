"""Who waits for what. A job that is known to be short of something sleeps until there is enough of it."""

import heapq
from collections.abc import Callable, Hashable
from itertools import count

from scheduler_core.scheduler.jobs import Job


class WaitingRoom:
    """A gate names an amount that can only shrink while an action runs, so one look at its start is enough."""

    def __init__(self) -> None:
        self.awake: dict[Job, None] = {}
        self.asleep: dict[Job, int] = {}  # the ticket tells a job's present place at a gate from its earlier ones
        self._gates: dict[Hashable, list[tuple[int, int, Job]]] = {}
        self._tickets = count()

    def admit(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake[job] = None

    def release(self, job: Job) -> None:
        self.asleep.pop(job, None)
        self.awake.pop(job, None)

    def put_to_sleep(self, job: Job, gate: Hashable, need: int) -> None:
        del self.awake[job]
        ticket = self.asleep[job] = next(self._tickets)
        heapq.heappush(self._gates.setdefault(gate, []), (need, ticket, job))

    def wake(self, room_at: Callable[..., float]) -> None:
        for gate, sleepers in list(self._gates.items()):
            room = room_at(gate)
            while sleepers and sleepers[0][0] <= room:
                _, ticket, job = heapq.heappop(sleepers)
                if self.asleep.get(job) == ticket:
                    self.admit(job)
            if not sleepers:
                del self._gates[gate]

    def wake_all(self) -> None:
        self.awake |= dict.fromkeys(self.asleep)
        self.asleep.clear()
        self._gates.clear()


class Waiting:
    def __init__(self) -> None:
        self.unqueued = WaitingRoom()  # Pending groups
        self.unplaced = WaitingRoom()  # groups past that, with pending tasks
        self.rooms = (self.unqueued, self.unplaced)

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

"""Each queue's jobs in their order, which sleeping jobs join only when their turn may have come."""

import heapq
from collections.abc import Callable, Iterable
from typing import Any

from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.waiting import WaitingRoom


class Lines:
    def __init__(
        self,
        cycle: Cycle,
        room: WaitingRoom,
        room_at: Callable[..., float],
        choose: Callable[[Iterable[Job]], list[Job]] = list,
    ) -> None:
        self._cycle, self._room, self._room_at = cycle, room, room_at
        self.by_queue: dict[Account, list[tuple[Any, Job]]] = {}
        # Places that an earlier action has handed out may have changed the sleepers' order.
        room.wake(room_at, only_first=not cycle.placed)
        cycle.reviewed |= room.awake
        for job in choose([*room.awake, *room.asleep] if cycle.plain else room.awake):
            self.join(job)

    def join(self, job: Job) -> None:
        heapq.heappush(self.by_queue.setdefault(job.queue, []), (self._cycle.tiers.job_key(job), job))

    def take(self, queue: Account) -> Job:
        return heapq.heappop(self.by_queue[queue])[1]

    def had_turn(self, job: Job) -> None:
        if following := self._room.wake_next(job, self._room_at):
            self._cycle.reviewed[following] = None
            if not self._cycle.plain:
                self.join(following)

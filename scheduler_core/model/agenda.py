"""What is due when. The clock jumps from one entry to the next.

A timer's action, like a watcher, is a bound method or a `partial` of one. A closure would go on acting on the original
in a copy of the simulation, and cannot be pickled.
"""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

_ACTION = attrgetter("action")


@dataclass(slots=True, eq=False)
class Timer:
    action: Callable[[], None] | None
    background: bool = False  # fires if the run gets there, but does not keep a settled run going

    def cancel(self) -> None:
        self.action = None


class Agenda:
    def __init__(self) -> None:
        self._moments: list[int] = []
        self._timers: dict[int, list[Timer]] = {}

    def at(self, moment: int, action: Callable[[], None], background: bool = False) -> Timer:
        timer = Timer(action, background)
        if moment in self._timers:
            self._timers[moment].append(timer)
        else:
            self._timers[moment] = [timer]
            heapq.heappush(self._moments, moment)
        return timer

    def next_moment(self) -> int | None:
        while self._moments and not any(map(_ACTION, self._timers[self._moments[0]])):
            del self._timers[heapq.heappop(self._moments)]
        return self._moments[0] if self._moments else None

    def keeps_run_going(self) -> bool:
        return any(timer.action and not timer.background for timers in self._timers.values() for timer in timers)

    def run_due(self, now: int) -> bool:
        """Runs all that is due, in the order in which it was set. Says whether anything was."""
        ran = False
        while self._moments and self._moments[0] <= now:
            for timer in self._timers.pop(heapq.heappop(self._moments)):
                if timer.action:
                    ran = True
                    timer.action()
        return ran

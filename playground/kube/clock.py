"""Which moment of a run a kubeconfig shows."""

import math
import time
from dataclasses import dataclass

from scheduler_core.model.durations import SECOND

SLOWEST, FASTEST = 0.01, 100_000


@dataclass(frozen=True)
class Clock:
    """It stands at `start` until the wall clock's `started`, and then runs to `end`."""

    start: int
    end: int
    speed: float = 0  # simulated seconds in a real one
    started: float = 0
    is_cut_short: bool = False  # more would have followed the run's end, and it is not known

    @classmethod
    def of_run(cls, start: int, speed: float, started: float, reached: int, is_final: bool) -> "Clock":
        return cls(start, max(start, reached) if speed else start, speed, started, bool(speed) and not is_final)

    def now(self, seconds_ahead: float = 0) -> int:
        seconds = max(0, time.time() + seconds_ahead - self.started)
        return min(self.start + math.floor(seconds * self.speed * SECOND), self.end)

    def seconds_until(self, at: int) -> float:
        if at <= self.start:
            return 0
        return max(0, self.started + (at - self.start) / SECOND / self.speed - time.time())


def parse_speed(text: str) -> float:
    """Raises ValueError."""
    try:
        speed = float(text.removesuffix("x"))
    except ValueError:
        speed = math.nan
    if not SLOWEST <= speed <= FASTEST:
        raise ValueError(f"{text[:40]!r} is not a speed from {SLOWEST} to {FASTEST:,}; 60 plays a minute in a second")
    return speed

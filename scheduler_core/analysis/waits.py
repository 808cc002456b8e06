"""Percentiles of jobs' waits. A job that has not started counts too, so the answer may be only a lower bound."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from scheduler_core.history.jobs import first_wait
from scheduler_core.history.undetermined import UNDETERMINED
from scheduler_core.model.changes import REFUSED
from scheduler_core.model.durations import format_duration


class Bounds(NamedTuple):
    """The two are equal where the wait is known. Both are infinite where the job never starts."""

    least: float
    most: float

    def __str__(self) -> str:
        if self.least == math.inf:
            return "endless"
        return f"{'at least ' * (self.least < self.most)}{format_duration(round(self.least))}"


class Waits:
    def __init__(self, fates: Iterable[Mapping[str, Any]], ended: str, end: int) -> None:
        """`ended` and `end` are the outcome's."""
        waits = [wait for fate in fates if (wait := wait_of(fate, None if ended == "settled" else end))]
        self._least, self._most = sorted(wait.least for wait in waits), sorted(wait.most for wait in waits)

    def percentile(self, share: float) -> Bounds | None:
        """By nearest rank, so the answer is a wait that some job really had."""
        rank = max(math.ceil(round(share * len(self._least), 9)), 1) - 1  # 0.55 * 100 is a little over 55
        return Bounds(self._least[rank], self._most[rank]) if self._least else None


def wait_of(fate: Mapping[str, Any], stopped_at: int | None) -> Bounds | None:
    """`stopped_at` is the end of a run that had not settled."""
    if fate["state"] == UNDETERMINED:
        return Bounds(0, math.inf)
    wait = first_wait(fate["created"], fate["started"], fate["ended"])
    if wait is None:
        return None
    if fate["state"] == REFUSED or (wait.ended is None and stopped_at is None):
        return Bounds(math.inf, math.inf)
    length = wait.length(stopped_at or 0)
    return Bounds(length, math.inf if fate["started"] is None else length)

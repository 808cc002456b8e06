"""A job as it really fared, beside how it fared with each seed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from scheduler_core.analysis.accuracy.results import Replayed, ReplayedJob, SeedRange, WaitPair
from scheduler_core.history.jobs import first_wait
from scheduler_core.model.durations import SECOND
from scheduler_core.model.real import Real

Fate = dict[str, Any]  # as `Waits` takes it
SAME_WAIT = 3 * SECOND  # timestamps have whole seconds, and a job may just miss a cycle


def seed_range(values: Iterable[float]) -> SeedRange:
    found = list(values)
    return {"least": round(min(found)), "mean": round(fmean(found)), "most": round(max(found))}


def wait_of(fate: Fate, until: int) -> int:
    wait = first_wait(fate["created"], fate["started"], fate["ended"])
    return wait.length(until) if wait else 0


@dataclass(frozen=True)
class Pair:
    real: Real
    replays: Sequence[ReplayedJob]  # by seed
    until: int

    @property
    def ref(self) -> str:
        return self.replays[0]["object"]

    @property
    def queue(self) -> str | None:
        return self.replays[0]["queue"]

    @property
    def created(self) -> int:
        return self.replays[0]["created"]

    @property
    def is_comparable(self) -> bool:
        return "unknown-start" not in self.real.marks and not any(job["undetermined"] for job in self.replays)

    @cached_property
    def real_fate(self) -> Fate:
        started = None if self.real.started is None else self.created + self.real.started
        return self._fate(started, self.created + self.real.until)

    @cached_property
    def fates(self) -> list[Fate]:
        return [self._fate(job["started"], job["ended"]) for job in self.replays]

    @cached_property
    def waits(self) -> list[int]:
        return [wait_of(fate, self.until) for fate in self.fates]

    @cached_property
    def wait(self) -> WaitPair:
        return {"real": wait_of(self.real_fate, self.until), "simulated": seed_range(self.waits)}

    @property
    def difference(self) -> int:
        return self.wait["simulated"]["mean"] - self.wait["real"]

    @property
    def typical_seed(self) -> int:
        """The index of the replay that is nearest to the mean."""
        return min(range(len(self.waits)), key=lambda index: abs(self.waits[index] - self.wait["simulated"]["mean"]))

    def _fate(self, started: int | None, ended: int | None) -> Fate:
        """Both sides are seen up to the same moment."""
        started, ended = (None if at is None or at > self.until else at for at in (started, ended))
        return {"state": "", "created": self.created, "started": started, "ended": ended}


def pairs_of(replays: Sequence[Replayed]) -> list[Pair]:
    until = min(replay["until"] for replay in replays)
    rows = [{job["object"]: job for job in replay["jobs"]} for replay in replays]
    return [
        Pair(Real.parse(job["real"]), [jobs[ref] for jobs in rows], until)
        for ref, job in rows[0].items()
        if job["real"] and job["created"] <= until and all(ref in jobs for jobs in rows)
    ]

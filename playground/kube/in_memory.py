"""A run that is held in memory, as the API reads it."""

import sys
import threading
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from playground.kube.clock import Clock
from playground.kube.cluster import History
from scheduler_core.analysis.run import Run
from scheduler_core.history.listing import Listing
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Causes
from scheduler_core.model.changes import Change

T = TypeVar("T")

_MOST_STATES = 4  # one for the present, and a few for the watches that look ahead of it


class RunInMemory:
    """Both the Cluster and its History."""

    how_to_change = "To change it, fork the run: edit its scenario, and run `volcano-playground kubeconfig` again."
    most_bytes, limit_name = sys.maxsize, ""

    def __init__(self, run: Run, at: int, speed: float = 0) -> None:
        self._run, self._at, self._speed, self.now = run, at, speed, run.scenario.now
        self._states: list[State] = []  # the one last used comes last
        self._listing: Listing | None = None
        self._lock = threading.Lock()

    def clock(self) -> Clock:
        return self._clock

    @cached_property
    def _clock(self) -> Clock:
        outcome = self._run.outcome
        return Clock.of_run(self._at, self._speed, time.time(), outcome.at, outcome.is_final)

    def read(self, function: Callable[[History], T]) -> T:
        with self._lock:
            return function(self)

    def listing(self, at: int) -> Listing:
        if self._listing is None or self._listing.state.at != at:
            state = self.state_after(bisect_right(self._run.changes, at, key=attrgetter("at")))
            state.at = at
            self._listing = Listing(state, self.now)
        return self._listing

    def state_after(self, seq: int) -> State:
        """Goes on from the nearest that is kept. Whatever is then applied to it, it is still a state of this run."""
        state = max((kept for kept in self._states if kept.seq <= seq), key=attrgetter("seq"), default=None) or State()
        self._states = [*(kept for kept in self._states if kept is not state), state][-_MOST_STATES:]
        if self._listing and self._listing.state is state:
            self._listing = None
        for change in self._run.changes[state.seq : seq]:
            state.apply(change)
        return state

    def changes(self, after: int) -> Iterator[Change]:
        return map(self._run.changes.__getitem__, range(after, len(self._run.changes)))

    def undetermined_in_the_end(self) -> Causes:
        return self._run.undetermined

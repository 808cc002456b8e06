"""What the API needs of whoever serves it."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Protocol, TypeVar

from playground.kube.clock import Clock
from scheduler_core.history.listing import Listing
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Causes
from scheduler_core.model.changes import Change

T = TypeVar("T")


class History(Protocol):
    """A run's changes, and its states."""

    now: datetime  # the date at 0 s
    most_bytes: int  # of one answer
    limit_name: str  # the variable that sets that

    def listing(self, at: int) -> Listing:
        """It may be kept for the next question, so do not modify its state."""

    def state_after(self, seq: int) -> State:
        """One to apply later changes to."""

    def changes(self, after: int) -> Iterator[Change]: ...

    def undetermined_in_the_end(self) -> Causes: ...


class Cluster(Protocol):
    """A run, as one kubeconfig shows it."""

    @property
    def how_to_change(self) -> str:
        """Sentences, for whoever tries to write."""

    def clock(self) -> Clock:
        """The first call starts it."""

    def read(self, function: Callable[[History], T]) -> T:
        """The function may be pickled, and called in another process."""

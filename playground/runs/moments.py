"""A stored run's state at any moment, from its checkpoints and changes."""

import threading
from collections.abc import Callable
from typing import TypeVar

from playground.process.collector import building_to_keep
from playground.runs.history import stored_changes
from playground.runs.models import Checkpoint, Run
from playground.storage.database import return_connection
from playground.storage.packing import unpack
from scheduler_core.history.checkpoints import FORMAT
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change

T = TypeVar("T")

BIG_RUN_CHANGES = 25_000


class _KeptState:
    """A big state takes 100 MB and most of a second, so a process builds one at a time, and keeps the last.

    The next question is usually about the same moment, or one a little later.
    """

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._states: dict[str, State] = {}  # by run; one at most

    def read(self, run: Run, at: int, read: Callable[[State], T]) -> T:
        return_connection()
        with self._turn, building_to_keep():
            state = self._states.pop(run.pk, None)
            self._states.clear()
            state = self._states[run.pk] = state_at(run, at, state)
            return read(state)


_kept = _KeptState()


def read_state(run: Run, at: int, read: Callable[[State], T]) -> T:
    """The state may move on once `read` has returned."""
    return _kept.read(run, at, read) if run.last_seq > BIG_RUN_CHANGES else read(state_at(run, at))


def state_at(run: Run, at: int, known: State | None = None) -> State:
    """Goes on from `known`, changing it, where that is nearer than any checkpoint."""
    state = known if known and known.at <= at else State()
    usable = Checkpoint.objects.filter(run=run, format=FORMAT, at__lte=at, seq__gt=state.seq, seq__lte=run.last_seq)
    # In two steps, or SQLite would sort the checkpoints with their contents.
    latest = Checkpoint.objects.filter(pk__in=usable.order_by("-seq").values("pk")[:1])
    for packed in latest.values_list("packed", flat=True):
        state = State.from_json(unpack(packed))
    for change in stored_changes(run, state.seq, end=at):
        state.apply(Change.from_json(change))
    state.at = at
    return state

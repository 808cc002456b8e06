"""A stored run's state at any moment, from its checkpoints and changes."""

from playground.process.collector import building_to_keep
from playground.runs.history import stored_changes
from playground.runs.models import Checkpoint, Run
from playground.storage.packing import unpack
from scheduler_core.history.checkpoints import FORMAT
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change

BIG_RUN_CHANGES = 25_000


# By run; one at most, as a big state takes 100 MB and most of a second.
_kept: dict[str, State] = {}


def state_at_hand(run: Run, at: int) -> State:
    """A big run's is kept, since the next question is usually about the same moment or one a little later.

    Only a reader asks for a big run's, and it answers one question at a time.
    """
    if run.last_seq <= BIG_RUN_CHANGES:
        return state_at(run, at)
    with building_to_keep():
        state = _kept.pop(run.pk, None)
        _kept.clear()
        state = _kept[run.pk] = state_at(run, at, state)
    return state


def state_at(run: Run, at: int, known: State | None = None) -> State:
    """Goes on from `known`, changing it, where that is nearer than any checkpoint."""
    state = known if known and known.at <= at else State()
    usable = Checkpoint.objects.filter(
        run=run, format__lte=FORMAT, at__lte=at, seq__gt=state.seq, seq__lte=run.last_seq
    )
    # In two steps, or SQLite would sort the checkpoints with their contents.
    latest = Checkpoint.objects.filter(pk__in=usable.order_by("-seq").values("pk")[:1])
    for packed in latest.values_list("packed", flat=True):
        state = State.from_json(unpack(packed))
    for change in stored_changes(run, state.seq, end=at):
        state.apply(Change.from_json(change))
    state.at = at
    return state

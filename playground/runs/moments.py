"""A stored run's state at any moment, from its checkpoints and changes."""

from dataclasses import dataclass
from itertools import islice

from playground.process.collector import building_to_keep
from playground.runs.history import stored_changes
from playground.runs.models import Checkpoint, Run
from playground.storage.packing import unpack
from scheduler_core.history.checkpoints import FORMAT
from scheduler_core.history.listing import Listing
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change

BIG_RUN_CHANGES = 25_000
_MOST_CHANGES_KEPT = 750_000  # in all the states of one reader: some 400 MB, once all their pods have been listed


@dataclass(eq=False)
class _Kept:
    run: tuple[str, int]  # with its size, which blanking changes
    state: State
    listing: Listing | None = None


_kept: list[_Kept] = []  # the one last used comes last


def state_at_hand(run: Run, at: int) -> State:
    """A big run's is kept, since a viewer's next question is usually about the same moment or one a little later.

    Only a reader asks for a big run's, and it answers one question at a time.
    """
    return _at_hand(run, at).state


def listing_at_hand(run: Run, at: int) -> Listing:
    """Likewise, so that each page of a list need not sort it again."""
    kept = _at_hand(run, at)
    kept.listing = kept.listing or Listing(kept.state, run.now)
    return kept.listing


def _at_hand(run: Run, at: int) -> _Kept:
    key = run.pk, run.size
    if run.last_seq <= BIG_RUN_CHANGES:
        return _Kept(key, state_at(run, at))
    checkpoint = _last_checkpoint(run, at__lte=at)
    on_the_way = [one for one in _kept if one.run == key and one.state.at <= at and one.state.seq >= checkpoint]
    kept = max(on_the_way, key=lambda one: one.state.at, default=None)
    # Out of the list while it is changed, as that may be interrupted.
    _kept[:] = [one for one in _kept if one is not kept]
    while _kept and checkpoint + sum(max(one.state.seq, BIG_RUN_CHANGES) for one in _kept) > _MOST_CHANGES_KEPT:
        del _kept[0]
    if kept is None or kept.state.at != at:
        with building_to_keep():
            kept = _Kept(key, _go_on(run, kept.state if kept else _restored(run, checkpoint), at))
    _kept.append(kept)
    return kept


def state_at(run: Run, at: int) -> State:
    return _go_on(run, _restored(run, _last_checkpoint(run, at__lte=at)), at)


def state_after(run: Run, seq: int) -> State:
    """After the change of that number."""
    state = _restored(run, _last_checkpoint(run, seq__lte=seq))
    for change in islice(stored_changes(run, state.seq), seq - state.seq):
        state.apply(Change.from_json(change))
    return state


def _last_checkpoint(run: Run, **within: int) -> int:
    """Its number, or 0. Asked apart from its contents, which SQLite would otherwise sort."""
    usable = Checkpoint.objects.filter(run=run, format__lte=FORMAT, seq__lte=run.last_seq).filter(**within)
    return usable.order_by("-seq").values_list("seq", flat=True).first() or 0


def _restored(run: Run, seq: int) -> State:
    for packed in (
        run.checkpoints.filter(seq=seq, format__lte=FORMAT).values_list("packed", flat=True)[:1] if seq else ()
    ):
        return State.from_json(unpack(packed))
    return State()


def _go_on(run: Run, state: State, at: int) -> State:
    for change in stored_changes(run, state.seq, end=at):
        state.apply(Change.from_json(change))
    state.at = at
    return state

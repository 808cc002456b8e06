"""Why nobody was evicted for a job that waits."""

from collections.abc import Iterator

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import EVICTING, Blocker
from scheduler_core.analysis.why.evidence import capped
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence
from scheduler_core.wording.gangs import scarcest
from scheduler_core.wording.phrases import listed

_SCOPES = {"preempt": "evicts within a queue", "reclaim": "evicts across queues"}
_SEARCHES = ("no-victims", "no-gang-victims")
_ENQUEUE_VOTES = ("queue-full", "cluster-overcommitted")
_SHORT_OF_ROOM = (*_ENQUEUE_VOTES, "queue-overused", "queue-share-spent", "no-node-fits")


def why_no_eviction(allocations: Allocations, blocker: Blocker) -> Iterator[Evidence]:
    first, actions = blocker.first, allocations.configuration["actions"]
    if unenqueued := _never_looked_at(allocations, blocker):
        yield Evidence(unenqueued)
    yield from (_note(allocations, note) for note in blocker.notes)
    if first.code not in _SHORT_OF_ROOM or (first.code == "no-node-fits" and not scarcest(first)):
        return
    if blocker.reason.code == "extra-pods-wait":
        return
    absent = [action for action in _SCOPES if action not in actions and f"gang{action}" not in actions]
    if len(absent) == len(_SCOPES):
        yield Evidence(f"Neither preempt nor reclaim is configured; the actions are {', '.join(actions)}.")
    elif absent:
        yield Evidence(f"{absent[0]}, which {_SCOPES[absent[0]]}, is not configured.")


def chief_obstacle(allocations: Allocations, blocker: Blocker) -> str | None:
    """For the headline: where an evicting action is configured, users expect it to act."""
    notes = [note for note in blocker.notes if note.code != "not-starving"]
    notes = [note for note in notes if not _out_of_scope(note)] or [note for note in notes if note.causes]
    if not notes:
        return _never_looked_at(allocations, blocker)
    undone = next((note for note in notes if note.code == "eviction-rolled-back"), None)
    stop = min(notes, key=lambda note: (note is undone, note.code not in _SEARCHES))
    lead = [sentence(undone, allocations)] if undone and undone is not stop else []
    if stop.code in _SEARCHES and stop.causes:
        told = sentence(stop.causes[0], allocations)
        return " ".join([*(lead or [f"{stop.by} cannot make room."]), told[0].upper() + told[1:]])
    if stop.code == "queue-may-not-evict" and stop.causes[0].code == blocker.first.code:
        return f"The same limit keeps {stop.by} from evicting for it."
    return " ".join([*lead, sentence(stop, allocations)])


def _out_of_scope(note: Reason) -> bool:
    return note.code in _SEARCHES and all(cause.code in ("same-queue", "other-queue") for cause in note.causes)


def _never_looked_at(allocations: Allocations, blocker: Blocker) -> str | None:
    configured = [action for action in allocations.configuration["actions"] if action in EVICTING]
    if not configured or blocker.first.code not in _ENQUEUE_VOTES:
        return None
    verb = "looks" if len(configured) == 1 else "look"
    return f"{listed(configured)} {verb} only at enqueued jobs, and this one never got past enqueue."


def _note(allocations: Allocations, note: Reason) -> Evidence:
    told = note.causes if note.code in _SEARCHES else note.causes[1:] if note.code == "queue-may-not-evict" else ()
    rows = [
        _note(allocations, cause)
        if cause.code in _SEARCHES
        else Evidence(
            sentence(cause, allocations), tuple(filter(None, [cause.facts.get("job"), *cause.facts.get("pods", ())]))
        )
        for cause in told
    ]
    text = sentence(note, allocations)
    return Evidence(text if text.startswith(note.by) else f"{note.by}: {text}", details=capped(rows))

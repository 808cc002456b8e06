"""Why nothing was evicted for a job that waits."""

from collections.abc import Iterator

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.evidence import capped
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence
from scheduler_core.wording.gangs import scarcest
from scheduler_core.wording.phrases import listed

_SCOPES = {"preempt": "evicts within a queue", "reclaim": "evicts across queues"}


def why_no_eviction(allocations: Allocations, blocker: Blocker) -> Iterator[Evidence]:
    first, actions = blocker.first, allocations.configuration["actions"]
    if unenqueued := _never_looked_at(allocations, blocker):
        yield Evidence(unenqueued)
    yield from (_note(allocations, note) for note in blocker.notes)
    if not _is_short_of_room(first) or codes.is_one_of(blocker.reason, codes.EXTRA_PODS_WAIT, codes.UNSCHEDULABLE):
        return
    absent = [action for action in _SCOPES if action not in actions and f"gang{action}" not in actions]
    if len(absent) == len(_SCOPES):
        yield Evidence(f"Neither preempt nor reclaim is configured; the actions are {', '.join(actions)}.")
    elif absent:
        yield Evidence(f"{absent[0]}, which {_SCOPES[absent[0]]}, is not configured.")


def chief_obstacle(allocations: Allocations, blocker: Blocker) -> str | None:
    """For the headline: where an evicting action is configured, users expect it to act."""
    pod = blocker.holder if codes.UNSCHEDULABLE.matches(blocker.reason) else None
    if pod and allocations.state.template(pod).priority <= 0:  # nobody expects kube-scheduler to evict for it
        return None
    notes = [note for note in blocker.notes if not codes.NOT_STARVING.matches(note)]
    notes = [note for note in notes if not _out_of_scope(note)] or [note for note in notes if note.causes]
    if not notes:
        return _never_looked_at(allocations, blocker)
    undone = next(filter(codes.EVICTION_ROLLED_BACK.matches, notes), None)
    stop = min(notes, key=lambda note: (note is undone, not _is_search(note)))
    lead = [sentence(undone, allocations)] if undone and undone is not stop else []
    if _is_search(stop) and stop.causes:
        actions = listed(list(dict.fromkeys(note.by for note in notes if _is_search(note))), most=4)
        return " ".join([*(lead or [f"{actions} cannot make room."]), sentence(stop.causes[0], allocations)])
    if codes.QUEUE_MAY_NOT_EVICT.matches(stop) and stop.causes[0].code == blocker.first.code:
        return f"The same limit keeps {stop.by} from evicting for it."
    return " ".join([*lead, sentence(stop, allocations)])


def _is_short_of_room(reason: Reason) -> bool:
    if codes.NO_NODE_FITS.matches(reason):
        return scarcest(reason.facts) is not None
    return codes.category_of(reason) in (Category.ENQUEUE_LIMIT, Category.QUEUE_SHARE)


def _is_search(note: Reason) -> bool:
    return codes.category_of(note) is Category.NO_VICTIMS


def _out_of_scope(note: Reason) -> bool:
    return _is_search(note) and all(
        codes.is_one_of(cause, codes.SAME_QUEUE, codes.OTHER_QUEUE) for cause in note.causes
    )


def _never_looked_at(allocations: Allocations, blocker: Blocker) -> str | None:
    configured = [action for action in allocations.configuration["actions"] if action in codes.EVICTING_ACTIONS]
    if not configured or codes.category_of(blocker.first) is not Category.ENQUEUE_LIMIT:
        return None
    verb = "looks" if len(configured) == 1 else "look"
    return f"{listed(configured)} {verb} only at enqueued jobs, and this one never got past enqueue."


def _note(allocations: Allocations, note: Reason) -> Evidence:
    told = note.causes if _is_search(note) else note.causes[1:] if codes.QUEUE_MAY_NOT_EVICT.matches(note) else ()
    rows = [_note(allocations, cause) if _is_search(cause) else _protection(allocations, cause) for cause in told]
    names_its_action = codes.category_of(note) in (Category.NO_EVICTION, Category.NO_VICTIMS)
    text = sentence(note, allocations)
    return Evidence(text if names_its_action else f"{note.by}: {text}", details=capped(rows))


def _protection(allocations: Allocations, cause: Reason) -> Evidence:
    protected = codes.protected_by(cause)
    objects = filter(None, [protected.get("job"), *protected.get("pods", ())])
    return Evidence(sentence(cause, allocations), tuple(objects))

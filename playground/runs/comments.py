"""Comments stay with their owner: who is given which text."""

from playground.access.callers import Caller
from playground.runs.models import Comments, Run
from playground.scenarios.models import Scenario
from playground.texts.forms import Packed


def sees_comments(caller: Caller, holder: Scenario | Run) -> bool:
    if isinstance(holder, Run):
        return holder.comments == Comments.SHARED or holder.belongs_to(caller)
    return caller.owns(holder) or holder.runs.filter(revision=holder.revision, comments=Comments.SHARED).exists()


def text_for(caller: Caller, holder: Scenario | Run) -> Packed:
    return owners_text(holder) if sees_comments(caller, holder) else public_text(holder)


def owners_text(holder: Scenario | Run) -> Packed:
    return Packed(bytes(holder.source.commented or holder.source.packed), holder.size)


def public_text(holder: Scenario | Run) -> Packed:
    return Packed(bytes(holder.source.packed), holder.size)


def shared_text(run: Run) -> Packed:
    """What everyone with its link is given."""
    return owners_text(run) if run.comments == Comments.SHARED else public_text(run)


def public_in_edit(holder: Scenario | Run) -> Packed | None:
    """The text whose comments stay public in its next run. The owner chooses anew whether to share their own."""
    return public_text(holder) if holder.source.comments_apart else None


def public_in_fork(caller: Caller, parent: Run) -> Packed | None:
    """The text whose comments stay public in a fork: what everyone sees, unless its owner never had the choice."""
    if parent.belongs_to(caller) and not parent.source.comments_apart:
        return None
    return shared_text(parent)

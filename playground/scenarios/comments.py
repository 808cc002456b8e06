"""Comments stay with their owner: who is given which text, and which comments were public before they were sent."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from playground.access.callers import Caller
from playground.runs.models import Comments, Run
from playground.scenarios.models import Scenario
from playground.scenarios.texts import Packed
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.comments import comments_of

Files = tuple[SourceFile, ...]

_EXAMPLE = Path(__file__).with_name("example.yaml")  # what the sandbox starts with
_comments_of = cache(comments_of)


@cache
def _examples() -> list[Files]:
    return [(SourceFile(_EXAMPLE.name, _EXAMPLE.read_text("utf-8")),)]


# Each gives texts that this instance shows to everyone. The lessons add theirs.
publishers: list[Callable[[], Iterable[Files]]] = [_examples]


def published_comments() -> frozenset[str]:
    return frozenset().union(*(_comments_of(files) for publisher in publishers for files in publisher()))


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


def public_in_edit(scenario: Scenario) -> Packed | None:
    """The text whose comments stay public in its next run. The owner chooses anew whether to share their own."""
    return public_text(scenario) if scenario.source.comments_apart else None


def public_in_fork(caller: Caller, parent: Run) -> Packed | None:
    """The text whose comments stay public in a fork: what everyone sees, unless its owner never had the choice."""
    if parent.belongs_to(caller) and not parent.source.comments_apart:
        return None
    return owners_text(parent) if parent.comments == Comments.SHARED else public_text(parent)

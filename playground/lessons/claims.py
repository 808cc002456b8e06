"""What a lesson says of a run, in a form that can be checked: `shows` in docs/course.md."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from playground.lessons.challenge import short_ref
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, causes_of
from scheduler_core.model.changes import Change
from scheduler_core.model.reasons import Reason

Counts = Mapping[str, int | str]  # by description; `2+` is two or more
Values = Mapping[str, Sequence[str]]  # what the scenario has under each OBJECT FIELD that is spoken of

_DESCRIPTION = re.compile(r"(?P<state>.*?)(?: on (?P<node>\S+))?(?: by (?P<by>\S+))?")


@dataclass(frozen=True)
class Claims:
    objects: Mapping[str, Counts]  # by a pattern of references
    fields: Mapping[str, Counts]  # by OBJECT FIELD
    start: int = 0
    end: int = 0
    once: bool = False  # one moment between the two is enough


def contradictions(all_claims: Sequence[Claims], changes: Iterable[Change], values: Values) -> list[list[str]]:
    """For each, what is otherwise in the run. It holds if nothing is."""
    found: dict[int, list[str]] = {}
    decided = set()
    for state, until in _moments(changes):
        for number, claims in enumerate(all_claims):
            if number not in decided and state.at <= claims.end and claims.start < until:
                found[number] = list(_of_objects(claims, state))
                if bool(found[number]) != claims.once:
                    decided.add(number)
    return [[*found[number], *_of_fields(claims, values)] for number, claims in enumerate(all_claims)]


def _moments(changes: Iterable[Change]) -> Iterator[tuple[State, float]]:
    """The state at the end of each instant, and when it next changes."""
    state = State()
    for change in changes:
        if change.at > state.at:
            yield state, change.at
        state.apply(change)
    yield state, math.inf


def _of_objects(claims: Claims, state: State) -> Iterator[str]:
    records = [record for kind in state.records.values() for record in kind.values()]
    for pattern, claimed in claims.objects.items():
        named = (record for record in records if fnmatchcase(short_ref(record.ref), pattern))
        found = Counter(_described(state, record, claimed) for record in named)
        of_some = any(count == 0 or isinstance(count, str) for count in claimed.values())
        if UNDETERMINED in found or not (_are_counted(claimed, found) if of_some else found == claimed):
            yield f"{pattern} is {dict(found)}, not {claimed}"


def _of_fields(claims: Claims, values: Values) -> Iterator[str]:
    for field, claimed in claims.fields.items():
        found = {pattern: sum(fnmatchcase(value, pattern) for value in values[field]) for pattern in claimed}
        if not _are_counted(claimed, found):
            yield f"{field} has {found}, not {claimed}"


def _are_counted(claimed: Counts, found: Mapping[str, int]) -> bool:
    return all(
        found.get(text, 0) >= int(count.removesuffix("+")) if isinstance(count, str) else found.get(text, 0) == count
        for text, count in claimed.items()
    )


def _described(state: State, record: Record, descriptions: Iterable[str]) -> str:
    if causes_of(state, record.ref):
        return UNDETERMINED
    return next((text for text in descriptions if _fits(record, text)), record.state)


def _fits(record: Record, description: str) -> bool:
    """`STATE`, then perhaps `on NODE` and `by PLUGIN`."""
    wanted = _DESCRIPTION.fullmatch(description)
    return bool(
        wanted
        and record.state == wanted["state"]
        and fnmatchcase(record.data.get("node") or "", wanted["node"] or "*")
        and (not wanted["by"] or (record.reason and wanted["by"] in _deciders(record.reason)))
    )


def _deciders(reason: Reason) -> set[str]:
    return {reason.by}.union(*map(_deciders, reason.causes))

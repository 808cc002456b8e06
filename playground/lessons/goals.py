"""Whether a run meets what a challenge requires beyond its scenario's expectations, and what may be said of it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from playground.lessons.claims import Claims, Values, contradictions
from scheduler_core.model.changes import Change

Challenge = Mapping[str, Any]  # as the front matter has it

ANOTHER_WAY = "You met the goal in another way than the lesson's. Click anything on the timeline to see why it worked."
_NO_CLAIMS = Claims({}, {})


class Requirement(TypedDict):
    met: bool
    text: str


class Assessment(NamedTuple):
    requirements: list[Requirement]
    debrief: str  # true of this run, provided that it passes


def fields_spoken_of(challenge: Challenge) -> set[str]:
    parts = [challenge, *challenge["otherWays"], *challenge["requires"]]
    return {field for part in parts if part["shows"] for field in part["shows"].fields}


def assess(challenge: Challenge, changes: Iterable[Change], values: Values, stopped_at: int | None) -> Assessment:
    """`stopped_at` is None for a run that settled, whose last state holds for ever."""
    ways, required = [challenge, *challenge["otherWays"]], challenge["requires"]
    found = contradictions([part["shows"] or _NO_CLAIMS for part in (*ways, *required)], changes, values)
    requirements = [
        Requirement(met=not wrong and (stopped_at is None or part["shows"].end <= stopped_at), text=part["say"])
        for part, wrong in zip(required, found[len(ways) :], strict=True)
    ]
    debriefs = (way["debrief"] for way, wrong in zip(ways, found, strict=False) if not wrong)
    return Assessment(requirements, next(debriefs, ANOTHER_WAY))

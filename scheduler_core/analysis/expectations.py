"""Checks what a scenario expects against what its run did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from scheduler_core.manifests.scenario import Expectation
from scheduler_core.model.changes import GONE, REFUSED, Change
from scheduler_core.model.durations import format_duration

# What kubectl would call a pod in these states.
_ALSO_KNOWN_AS = {
    "Allocated": ("Pending",),
    "Pipelined": ("Pending",),
    "Releasing": ("Terminating",),
    "ReleasingFailed": ("Terminating", "Releasing"),
}

Timeline = list[tuple[int, str]]


@dataclass(frozen=True)
class Verdict:
    expectation: Expectation
    met: bool
    found: str | None  # the object's state at the time; None if it had not appeared
    matched: bool  # false if the whole run has no such object, which is usually a misspelling
    reached: bool  # false if the run was stopped before the time

    @property
    def text(self) -> str:
        expected = self.expectation
        claim = f"{expected.target} is {expected.state} {'by' if expected.by else 'at'} {format_duration(expected.at)}"
        if not self.reached and not self.met:
            return f"{claim}: the run stops before then"
        if not self.matched:
            return f"{claim}: the run has no such object"
        if self.met:
            return claim
        return f"{claim}: it is {self.found}" if self.found else f"{claim}: it does not exist yet"

    def to_json(self) -> dict[str, Any]:
        expected = self.expectation
        return {
            "object": expected.target,
            "is": expected.state,
            "by" if expected.by else "at": expected.at,
            "met": self.met,
            "found": self.found,
            "matched": self.matched,
            "text": self.text,
            "file": expected.origin.file,
            "line": expected.origin.line,
        }


def check_expectations(
    expectations: Sequence[Expectation], changes: Iterable[Change], stopped_at: int | None = None
) -> list[Verdict]:
    """`stopped_at` is None for a run that settled, whose last state holds for ever."""
    if not expectations:
        return []
    watch = Watch(expectations)
    for change in changes:
        watch.apply(change)
    return watch.verdicts(stopped_at)


class Watch:
    """A fold that keeps the states of the objects that are expected of."""

    def __init__(self, expectations: Sequence[Expectation]) -> None:
        self._expectations = expectations
        self._timelines: dict[str, Timeline] = {expectation.target: [] for expectation in expectations}
        self._aliases: dict[str, str] = {}

    def apply(self, change: Change) -> None:
        if not self._timelines:
            return
        _, at, kind, name, state, data, _ = change
        ref = name if kind == "refusal" else f"{kind}/{name}"
        if kind == "podgroup" and data:
            if data.get("withinCycle"):
                return
            if owner := data.get("owner"):
                # A generated PodGroup has a uid in its name, so it also goes by its owner's.
                self._aliases[ref] = f"podgroup/{owner.partition('/')[2]}"
        for target in (ref, self._aliases.get(ref, "")):
            timeline = self._timelines.get(target)
            # A refused update leaves the object as it was.
            if timeline is not None and (kind != "refusal" or not timeline or timeline[-1][1] == GONE):
                timeline.append((at, state))

    def verdicts(self, stopped_at: int | None) -> list[Verdict]:
        return [_judge(expected, self._timelines[expected.target], stopped_at) for expected in self._expectations]


def _judge(expectation: Expectation, timeline: Timeline, stopped_at: int | None) -> Verdict:
    past = [state for at, state in timeline if at <= expectation.at]
    reached = stopped_at is None or expectation.at <= stopped_at
    candidates = past if expectation.by else past[-1:] if reached else []
    names = {name.lower() for state in candidates for name in (state, *_ALSO_KNOWN_AS.get(state, ()))}
    if reached and past[-1:] in ([], [REFUSED]) and not expectation.by:
        names.add(GONE.lower())
    return Verdict(expectation, expectation.state.lower() in names, past[-1] if past else None, bool(timeline), reached)

"""Checks what a scenario expects against what its run did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause, causes_of
from scheduler_core.manifests.scenario import Expectation, Scenario
from scheduler_core.model.changes import CAUSE, GONE, REFUSED, Change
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
    met: bool  # false where it is undetermined
    found: str | None  # the object's state at the time; None if it had not appeared
    matched: bool  # false if the whole run has no such object, which is usually a misspelling
    reached: bool  # false if the run was stopped before the time
    undetermined: tuple[Cause, ...] = ()

    @property
    def failed(self) -> bool:
        return not self.met and not self.undetermined

    @property
    def text(self) -> str:
        expected = self.expectation
        claim = f"{expected.target} is {expected.state} {'by' if expected.by else 'at'} {format_duration(expected.at)}"
        if self.undetermined:
            return f"{claim}: cannot tell, as {self.undetermined[0].text}"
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
            "undetermined": [cause.to_json() for cause in self.undetermined],
            "text": self.text,
            "file": expected.origin.file,
            "line": expected.origin.line,
        }


def check_expectations(scenario: Scenario, changes: Sequence[Change], stopped_at: int | None = None) -> list[Verdict]:
    """`stopped_at` is None for a run that settled, whose last state holds for ever."""
    if not scenario.expectations:
        return []
    watch = Watch(scenario.expectations)
    for change in changes:
        watch.apply(change)
    return watch.verdicts(scenario, changes, stopped_at)


class Watch:
    """A fold that keeps the states of the objects that are expected of."""

    def __init__(self, expectations: Sequence[Expectation]) -> None:
        self._timelines: dict[str, Timeline] = {expectation.target: [] for expectation in expectations}
        self._aliases: dict[str, str] = {}
        self._job_parts: dict[str, str] = {}  # what leads to each one's job, also once it has gone
        self._has_causes = False

    def apply(self, change: Change) -> None:
        if not self._timelines:
            return
        _, at, kind, name, state, data, _ = change
        self._has_causes |= kind == CAUSE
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
                if data and (part := f"podgroup/{data['group']}" if data.get("group") else data.get("owner")):
                    self._job_parts[target] = part

    def verdicts(self, scenario: Scenario, changes: Iterable[Change], stopped_at: int | None) -> list[Verdict]:
        """`changes` are those that were applied. They are gone through again only if an outcome is undetermined."""
        written = {manifest.ref for manifest in scenario.manifests}  # the run may have been stopped before their time
        verdicts = [
            _judge(expected, self._timelines[expected.target], stopped_at, expected.target in written)
            for expected in scenario.expectations
        ]
        return self._with_causes(verdicts, changes) if self._has_causes else verdicts

    def _with_causes(self, verdicts: list[Verdict], changes: Iterable[Change]) -> list[Verdict]:
        judged = [number for number, one in enumerate(verdicts) if one.matched and (one.reached or one.met)]
        state, rest = State(), iter(changes)
        change = next(rest, None)
        for at, number in sorted((self._decided_at(verdicts[number]), number) for number in judged):
            while change and change.at <= at:
                state.apply(change)
                change = next(rest, None)
            target = verdicts[number].expectation.target
            if causes := causes_of(state, target) or causes_of(state, self._job_parts.get(target, target)):
                verdicts[number] = replace(verdicts[number], met=False, found=None, undetermined=causes)
        return verdicts

    def _decided_at(self, verdict: Verdict) -> int:
        """What has come about by a time is not undone by a doubt that arises after."""
        expected = verdict.expectation
        times = (at for at, state in self._timelines[expected.target] if expected.state.lower() in _names(state))
        return next(times) if expected.by and verdict.met else expected.at


def _names(state: str) -> set[str]:
    return {name.lower() for name in (state, *_ALSO_KNOWN_AS.get(state, ()))}


def _judge(expectation: Expectation, timeline: Timeline, stopped_at: int | None, is_written: bool) -> Verdict:
    past = [state for at, state in timeline if at <= expectation.at]
    reached, matched = stopped_at is None or expectation.at <= stopped_at, bool(timeline) or is_written
    candidates = past if expectation.by else past[-1:] if reached else []
    names = {name for state in candidates for name in _names(state)}
    if reached and matched and past[-1:] in ([], [REFUSED]) and not expectation.by:
        names.add(GONE.lower())
    return Verdict(expectation, expectation.state.lower() in names, past[-1] if past else None, matched, reached)

"""The waits that are over. A state has forgotten them, so they take the run that led to it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from scheduler_core.analysis.targets import Subject
from scheduler_core.history.figures import Figures, Point
from scheduler_core.history.jobs import job_of
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change
from scheduler_core.model.durations import SECOND


class Past(NamedTuple):
    figures: Callable[[str], Sequence[Point]]  # of the job with that reference
    state: Callable[[int], State]


class Span(NamedTuple):
    began: int
    ended: int

    @property
    def length(self) -> int:
        return self.ended - self.began

    @property
    def middle(self) -> int:
        """The moment to explain. At either end a job mostly waits for the next cycle, or for pods to terminate."""
        return self.began + self.length // 2 // SECOND * SECOND


def figures_of_job(changes: Iterable[Change], until: int, ref: str) -> Sequence[Point]:
    figures = Figures(State(), only=ref)
    for change in takewhile(lambda change: change.at <= until, changes):
        figures.apply(change)
    points: Sequence[Point] = figures.to_json()["jobs"].get(ref, ())
    return points


def longest_wait(state: State, subject: Subject, past: Past) -> Span | None:
    """Of a pod that got its node, or of a job that has started or ended. None if it is in its longest wait now."""
    record = subject.record
    if subject.ref.startswith("pod/"):
        has_waited = record and record.bound and record.bound > record.created
        return Span(max(record.created, 0), record.bound or 0) if record and has_waited else None
    part = next(filter(None, [record, *subject.groups, *subject.pods]), None)
    if part is None or part.kind in ("node", "queue"):
        return None
    points = [point for point in past.figures(job_of(state, part)) if point[0] <= state.at]
    if all(moved.get("started") is None and moved.get("ended") is None for _, moved in points):
        return None
    length, ended, is_over = max(_waits(points, state.at), key=lambda wait: wait[0], default=(0, 0, False))
    return Span(ended - length, ended) if length and is_over else None


def _waits(points: Iterable[Point], now: int) -> Iterator[tuple[int, int, bool]]:
    """Each time that it was held below its minimum: for how long, until when, and whether that is over."""
    figures: dict[str, Any] = {}
    began = None
    for at, moved in points:
        figures |= moved
        if figures["state"] == "Waiting" and figures["waits"]:
            began = at if began is None else began
        elif began is not None:
            yield at - began, at, True
            began = None
    if began is not None:
        yield now - began, now, False

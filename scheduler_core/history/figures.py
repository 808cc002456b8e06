"""Every job over the whole of a run, as `jobs_of` would give it at each moment.

The browser shows these, of small runs and big ones, and has no idea of its own of what waits or how a job ended.
"""

from collections.abc import Mapping
from typing import Any, TypedDict

from scheduler_core.history.jobs import Job, Roster, first_wait
from scheduler_core.history.records import ALLOCATED, TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, Cause, undetermined
from scheduler_core.history.usage import Amounts, Usage, requested_by
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.changes import CAUSE, GONE, REFUSED, Change

Point = tuple[int, dict[str, Any]]

_UNKNOWN = {"state": UNDETERMINED, "waits": False} | dict.fromkeys(("started", "ended", "waitBegan", "waitEnded"))


class JobFiguresJson(TypedDict):
    """A job at one moment."""

    state: str
    waits: bool
    queue: str | None
    groups: list[str]  # the names of its PodGroups
    created: int
    started: int | None
    ended: int | None
    waitBegan: int | None
    waitEnded: int | None
    placed: int
    minimum: int | None
    allocated: Amounts


def figures_of(job: Job) -> JobFiguresJson:
    placed = [pod for pod in job.pods if pod.state in ALLOCATED]
    created, started, ended = job.created, job.started, job.ended
    wait_began, wait_ended = first_wait(created, started, ended) or (None, None)
    return {
        "state": job.state,
        "waits": job.waits,
        "queue": job.queue,
        "groups": [group.name for group in job.groups],
        "created": created,
        "started": started,
        "ended": ended,
        "waitBegan": wait_began,
        "waitEnded": wait_ended,
        "placed": len(placed),
        "minimum": job.minimum if job.groups else None,
        "allocated": requested_by(placed),
    }


def _refused(at: int) -> JobFiguresJson:
    return {
        "state": REFUSED,
        "waits": False,
        "queue": None,
        "groups": [],
        "created": at,
        "started": None,
        "ended": None,
        "waitBegan": None,
        "waitEnded": None,
        "placed": 0,
        "minimum": None,
        "allocated": {},
    }


def _undetermined_from(since: int, points: list[Point]) -> list[Point]:
    """Leaves out what the simulation had to guess."""
    since = max(since, points[0][0])
    later = [(at, {key: moved[key] for key in moved if key not in _UNKNOWN}) for at, moved in points if at > since]
    return [*(point for point in points if point[0] <= since), (since, _UNKNOWN), *later]


class Figures:
    """Applies changes to a state, and looks at the jobs that they touched whenever an instant is over."""

    def __init__(self, state: State, only: str | None = None) -> None:
        """`only` is the reference of the one job that is wanted."""
        self._state, self._roster, self._only = state, Roster(state), only
        self._at = 0
        self._changed: dict[Record, None] = {}
        self._refused: list[str] = []
        self._latest: dict[str, JobFiguresJson] = {}
        self._points: dict[str, list[Point]] = {}
        self._releasing = Usage(TERMINATING)
        self._detail: list[tuple[int, bool]] = []

    def apply(self, change: Change) -> Record | None:
        """In place of the state's own `apply`."""
        if change.at != self._at:
            self._close_instant()
            self._at = change.at
        record, kind = self._state.apply(change), change.kind
        if record is None:
            if kind == "refusal" and change.name.partition("/")[0] in WORKLOADS:
                self._refused.append(change.name)
        elif kind == "pod":
            self._releasing.follow(change.at, record.name, record.state, record.data)
            self._changed[record] = None
        elif kind in WORKLOADS:
            self._changed[record] = None
        elif kind == "scheduler" and change.data and "detailed" in change.data:
            self._detail.append((change.at, change.data["detailed"]))
        return record

    def to_json(self) -> dict[str, Any]:
        """A job's points are `[at, figures]`, with only the figures that differ from the point before."""
        self._close_instant()
        jobs = dict(self._points)
        for ref, causes in undetermined(self._state).items():
            if ref in jobs:
                jobs[ref] = _undetermined_from(self._first_logged(causes), jobs[ref])
        return {"jobs": jobs, "releasing": self._releasing.to_json(), "detailed": self._detail}

    def _first_logged(self, causes: tuple[Cause, ...]) -> int:
        codes = {cause.code for cause in causes}
        return min(one.created for one in self._state.records[CAUSE].values() if one.data["code"] in codes)

    def _close_instant(self) -> None:
        touched = [ref for record in self._changed for ref in self._roster.note(record)]
        for ref in dict.fromkeys([*touched, *self._refused]):
            if self._only in (None, ref) and (figures := self._figures(ref)):
                before: Mapping[str, object] = self._latest.get(ref) or {}
                if moved := {key: value for key, value in figures.items() if before.get(key, ...) != value}:
                    self._points.setdefault(ref, []).append((self._at, moved))
                    self._latest[ref] = figures
        self._changed, self._refused = {}, []

    def _figures(self, ref: str) -> JobFiguresJson | None:
        if job := self._roster.job(ref):
            return figures_of(job)
        if ref in self._state.refusals and not self._state.recall(ref):
            return _refused(self._state.refusals[ref].at)
        last = self._latest.get(ref)
        if last is None or last["ended"] is not None:
            return None
        # A state forgets a bare pod that has gone. What still exists and is a job no longer has not ended.
        return last | {
            "state": GONE if self._state.find(ref) else "Deleted",
            "waits": False,
            "ended": self._at,
            "waitEnded": self._at if last["started"] is None else last["waitEnded"],
            "placed": 0,
            "allocated": {},
        }

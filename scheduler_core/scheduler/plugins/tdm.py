"""The tdm plugin: nodes that are lent to Volcano for some hours of each day. The messages are Volcano's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.scheduler.cache.booleans import TRUE_WORDS
from scheduler_core.scheduler.cache.statuses import FAILED, RUNNING, SUCCEEDED
from scheduler_core.scheduler.plugin import Argument, Indices, Job, Plugin, Reason, Refusal, Scores, Shields, Task, Vote

_ZONE, _PREEMPTABLE = "volcano.sh/revocable-zone", "volcano.sh/preemptable"
_MIN_AVAILABLE, _MAX_UNAVAILABLE = "volcano.sh/jdb-min-available", "volcano.sh/jdb-max-unavailable"
_HOURS = Argument(
    "tdm.revocable-zone.", "string", "", "A zone's hours in UTC, as in tdm.revocable-zone.rz1: 10:00-21:00."
)
_PERIOD = Argument("tdm.evict.period", "duration", "1m", "How often pods are evicted from a zone that has closed.")
_CLOCK = r"([01]?\d|2[0-3]):([0-5]\d)"
_DAY = 86_400


class Hours(NamedTuple):
    """In seconds since midnight. `closes` is the first at which the zone is closed."""

    opens: int
    closes: int

    @classmethod
    def parse(cls, text: str) -> "Hours | None":
        """Volcano takes the start to be today's, so hours that run past midnight end there."""
        if not (match := re.fullmatch(f"{_CLOCK}-{_CLOCK}", text.strip())):
            return None
        start, end = (int(match[group]) * 3600 + int(match[group + 1]) * 60 for group in (1, 3))
        return cls(start, end + 1 if start < end else _DAY)


class Tdm(Plugin):
    """Lets preemptable pods use a revocable zone during its hours, and has shuffle evict them afterwards."""

    name = "tdm"
    ARGUMENTS = (_HOURS, _PERIOD)
    stable_job_order = True
    same_for_replicas = True

    _first_cycle: int | None = None

    def layout_changed(self) -> None:
        nodes = self.ledger.nodes
        self._zone_of = dict(zip(nodes.names, nodes.facts.label_values(_ZONE), strict=True))
        zones = np.array([zone or "" for zone in self._zone_of.values()], np.str_)
        self._nodes = {str(zone): zones == zone for zone in np.unique(zones) if zone}
        self._revocable = zones != ""
        self._stated = {zone: self.arguments.get(_HOURS.name + zone) for zone in self._nodes}
        self._hours = {zone: Hours.parse(stated or "") for zone, stated in self._stated.items()}

    def open(self) -> None:
        if self._first_cycle is None:
            self._first_cycle = self.cycle.now
        date = self.cycle.date
        self._second = date.hour * 3600 + date.minute * 60 + date.second
        self._closed = [
            zone for zone, hours in self._hours.items() if not (hours and hours.opens <= self._second < hours.closes)
        ]
        for hours in filter(None, self._hours.values()):
            for second in hours:
                self.cycle.wake_at(self._next(second), background=True)

    def job_order(self, job: Job) -> bool:
        return _is_preemptable(job)

    def job_pipelined(self, job: Job) -> Vote:
        return Vote.PERMIT if job.is_pipelined else Vote.REJECT

    def job_starving(self, job: Job) -> bool:
        return bool(job.pending) and not _is_preemptable(job)

    def filter(self, task: Task) -> Sequence[Refusal]:
        refusals, may_be_revoked = [], _may_be_revoked(task)
        for zone, nodes in self._nodes.items():
            if zone in self._closed:
                refusals.append(Refusal.of(nodes, codes.ZONE_CLOSED(self._facts(zone)), self._message(zone)))
                # A pod waits for the zone's next hours. One that has not started by their end keeps no run going.
                hours = self._hours[zone]
                if hours and may_be_revoked and self._next(hours.opens) - task.pod.created <= _DAY * SECOND:
                    self.cycle.wake_at(self._next(hours.opens))
            elif not may_be_revoked:
                message = "not allow to dispatch to revocable node"
                refusals.append(Refusal.of(nodes, codes.REVOCABLE_NODE({"zone": zone}), message))
        return refusals

    def filter_is_steady(self, task: Task) -> bool:
        return True

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        return 100.0 * self._revocable[candidates] if _may_be_revoked(task) else None

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        """It takes only from ordinary nodes, and only for a pod that is not preemptable itself."""
        if preemptor.preemptable or _may_be_revoked(preemptor):
            return [(task, codes.PREEMPTOR_IS_PREEMPTABLE(self.name, {})) for task in candidates]
        shields: dict[Task, Reason] = {}
        for task in candidates:
            if task.status != RUNNING or self._zone_of.get(task.node or ""):
                shields[task] = codes.NOT_ON_ORDINARY_NODE(self.name, {})
        for job, tasks in _by_job(task for task in candidates if task not in shields).items():
            allowed = _disruptions_allowed(job)
            shields |= dict.fromkeys(tasks[allowed:], codes.JOB_DISRUPTION_BUDGET(self.name, {"allowed": allowed}))
        return shields.items()

    def victim_tasks(self, running: Sequence[Task]) -> Iterator[tuple[Task, Reason]]:
        """Once a period, as many of each job's pods in each closed zone as its budget allows."""
        period = max(-(-parse_duration(self.arguments[_PERIOD.name]) // SECOND), 1) * SECOND
        into_period = (self.cycle.now - (self._first_cycle or 0)) % period
        for zone in (zone for zone in self._closed if self._stated[zone] is not None):
            there = (task for task in running if task.preemptable and self._zone_of.get(task.node or "") == zone)
            for job, tasks in _by_job(sorted(there, key=lambda task: task.lot)).items():
                if victims := tasks[: _disruptions_allowed(job)]:
                    self.cycle.wake_at(self.cycle.now - into_period + period)
                if not into_period:
                    yield from ((task, codes.ZONE_REVOKED(self.name, self._facts(zone))) for task in victims)

    def _next(self, second: int) -> int:
        """The next moment at which it is that time of day."""
        return self.cycle.now + ((second - self._second - 1) % _DAY + 1) * SECOND

    def _facts(self, zone: str) -> codes.RevocableZone:
        return {"zone": zone, "hours": self._stated[zone]}

    def _message(self, zone: str) -> str:
        if self._stated[zone] is None:
            return f"revocable zone {zone} not support"
        if self._hours[zone] is None:
            return f"revocable zone {self._stated[zone]} format error"
        return f"current time beyond revocable zone {zone}:{self._stated[zone]}"


def _may_be_revoked(task: Task) -> bool:
    annotations = task.pod.template.annotations
    return annotations[_ZONE] == "*" if _ZONE in annotations else annotations.get(_PREEMPTABLE) in TRUE_WORDS


def _is_preemptable(job: Job) -> bool:
    """Unlike a pod, a job is not unless it says so."""
    return (job.podgroup.labels | job.podgroup.annotations).get(_PREEMPTABLE) in TRUE_WORDS


def _by_job(tasks: Iterable[Task]) -> dict[Job, list[Task]]:
    by_job: dict[Job, list[Task]] = {}
    for task in tasks:
        by_job.setdefault(task.job, []).append(task)
    return by_job


def _disruptions_allowed(job: Job) -> int:
    """One, unless the job has a budget. One too where it is already below its jdb-min-available."""
    annotations, statuses = job.podgroup.annotations, [task.status for task in job.tasks]
    running = statuses.count(RUNNING)
    if _MIN_AVAILABLE in annotations:
        spare = running - _pods(annotations[_MIN_AVAILABLE], job)
        return spare if annotations[_MIN_AVAILABLE] and spare >= 0 else 1
    if stated := annotations.get(_MAX_UNAVAILABLE):
        unavailable = len(statuses) - running - statuses.count(SUCCEEDED) - statuses.count(FAILED)
        return max(_pods(stated, job) - unavailable, 0)
    return 1


def _pods(stated: str, job: Job) -> int:
    """A number, or a percentage of the job's pods that is rounded up. Anything else is 0."""
    if not (match := re.fullmatch(r"(\d{1,9})(%?)", stated, re.ASCII)):
        return 0
    return -(-int(match[1]) * len(job.tasks) // 100) if match[2] else int(match[1])

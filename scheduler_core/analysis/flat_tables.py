"""A run as flat tables, for a notebook or a spreadsheet. Every row of a table has the same keys, and no cell nests."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

from scheduler_core.analysis.harm import fates
from scheduler_core.analysis.losses import Losses
from scheduler_core.analysis.waits import wait_of
from scheduler_core.history.figures import Figures
from scheduler_core.history.jobs import Job, job_of, jobs_of
from scheduler_core.history.records import ALLOCATED, FINISHED, HOLDING, WAITING, Record, is_eviction
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, Cause, undetermined
from scheduler_core.history.usage import Amounts
from scheduler_core.model.changes import GONE, Change
from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason
from scheduler_core.simulation.simulation import Outcome

Row = dict[str, str | float | None]

_JOB = ("job", "kind", "namespace", "name", "queue", "createdSeconds", "minMember")
_JOB_OUTCOME = (
    *("state", "startedSeconds", "endedSeconds", "waitSeconds", "waitIsExact"),
    *("evictions", "podHoursLost", "gpuHoursLost"),
)
_POD_OUTCOME = ("state", "node", "createdSeconds", "boundSeconds", "startedSeconds", "endedSeconds", "evicted")
JOB_COLUMNS = (*_JOB, *_JOB_OUTCOME, "undetermined")  # those of resources follow

_WANTED = WAITING | ALLOCATED


@dataclass(slots=True)
class _Pod:
    record: Record
    state: str = ""  # the last before it went
    left: int | None = None  # when it finished, or began to terminate
    reason: Reason | None = None
    evicted: bool = False
    job: str = ""


class FlatTables:
    def __init__(self, changes: Iterable[Change], outcome: Outcome) -> None:
        self._outcome = outcome
        self._state = state = State()
        self._figures, self._losses = Figures(state), Losses(state)
        self._pods: dict[Record, _Pod] = {}
        self._nodes: dict[str, Amounts] = {}
        self._capacity: list[tuple[int, Amounts, int]] = []  # when, what, and whether it came or went
        for change in changes:
            record = self._figures.apply(change)
            self._losses.observe(record)
            if record and record.kind == "pod":
                self._note_pod(record)
            elif record and record.kind == "node":
                self._note_node(record)
        state.at = outcome.at
        for pod in self._pods.values():
            pod.job = pod.job or job_of(state, pod.record)

    def jobs(self) -> list[Row]:
        jobs, unknown = {job.ref: job for job in jobs_of(self._state)}, undetermined(self._state)
        pods: defaultdict[str, list[_Pod]] = defaultdict(list)
        for pod in self._pods.values():
            pods[pod.job].append(pod)
        found = fates(self._state, self._losses, jobs.values())
        rows = [self._job_row(ref, jobs.get(ref), fate, unknown.get(ref, ())) for ref, fate in found.items()]
        _add_resources(rows, "requests", [_most_requested(pods[ref]) if pods[ref] else None for ref in found])
        _add_resources(rows, "minResources", [_min_resources(jobs.get(ref)) for ref in found])
        return rows

    def pods(self) -> list[Row]:
        unknown = undetermined(self._state)
        # How often an undetermined job's pod is made anew is a guess too.
        pods = {pod.record.name if pod.job in unknown else pod.record: pod for pod in self._pods.values()}.values()
        rows = [self._pod_row(pod, unknown.get(pod.job, ())) for pod in pods]
        _add_resources(rows, "requests", [pod.record.data["request"] for pod in pods])
        return rows

    def usage(self) -> list[Row]:
        capacity = dict(_levels(self._capacity))
        rows: list[Row] = []
        allocated: list[Amounts | None] = []
        allocatable: list[Amounts | None] = []
        for queue, steps in sorted(self._steps_by_queue().items()):
            for began, ended, held, whole in _stretches(dict(_levels(steps)), capacity, self._outcome.at):
                doubtful = round(held.get(_UNDETERMINED_JOBS, 0))
                counts = {name: None if doubtful else round(held.get(name, 0)) for name in _COUNTS}
                when: Row = {"atSeconds": began / SECOND, "durationSeconds": (ended - began) / SECOND}
                rows.append(when | {"queue": queue} | counts | {_UNDETERMINED_JOBS: doubtful})
                allocated.append(None if doubtful else {name: n for name, n in held.items() if name not in _COUNTS})
                allocatable.append(whole)
        _add_resources(rows, "allocated", allocated, allocatable)
        _add_resources(rows, "allocatable", allocatable, allocated)
        return sorted(rows, key=itemgetter("atSeconds"))

    def _note_pod(self, record: Record) -> None:
        pod = self._pods.get(record) or self._pods.setdefault(record, _Pod(record))
        pod.evicted |= is_eviction(record.reason, pod.reason)
        pod.reason = record.reason
        if record.state in _WANTED:
            pod.left = None
        elif pod.left is None:
            pod.left = self._state.at
        if record.state == GONE:
            pod.job = job_of(self._state, record)
        else:
            pod.state = record.state

    def _note_node(self, node: Record) -> None:
        before, now = self._nodes.get(node.name, {}), {} if node.state == GONE else node.data["allocatable"]
        if before != now:
            self._nodes[node.name] = now
            self._capacity += [(self._state.at, before, -1), (self._state.at, now, 1)]

    def _job_row(self, ref: str, job: Job | None, fate: Mapping[str, Any], causes: Sequence[Cause]) -> Row:
        kind, _, name = ref.partition("/")
        namespace, _, name = name.rpartition("/")
        minimum = job.minimum if job and job.groups else None
        given = (ref, kind, namespace, name, fate["queue"] or "", _seconds(fate["created"]), minimum)
        wait = wait_of(fate, None if self._outcome.ended == "settled" else self._outcome.at)
        outcome = (
            fate["state"],
            None if job and job.started_earlier else _seconds(fate["started"]),
            None if job and job.started_earlier and fate["ended"] == 0 else _seconds(fate["ended"]),
            wait and wait.least / SECOND,
            wait and wait.least == wait.most,
            fate["evictions"],
            fate.get("podHoursLost", 0),
            fate.get("gpuHoursLost", 0),
        )
        return dict(zip(_JOB, given, strict=True)) | _told(_JOB_OUTCOME, outcome, causes)

    def _pod_row(self, pod: _Pod, causes: Sequence[Cause]) -> Row:
        record = pod.record
        group, first = self._state.recall(f"podgroup/{record.data.get('group')}"), record.data.get("firstState")
        was_placed = first in HOLDING or first in FINISHED  # the run's times are then only when it first saw the pod
        given: Row = {
            "namespace": record.namespace,
            "name": record.short_name,
            "job": pod.job,
            "task": record.data.get("task") or "",
            "queue": group.data["queue"] if group else "",
        }
        outcome = (
            "Deleted" if record.state == GONE and pod.state not in FINISHED else pod.state,
            record.data.get("node"),
            _seconds(record.created),
            None if was_placed else _seconds(record.bound),
            _seconds(record.data.get("started") if was_placed else record.started),
            None if first in FINISHED else _seconds(record.ended),
            pod.evicted,
        )
        return given | _told(_POD_OUTCOME, outcome, causes)

    def _steps_by_queue(self) -> dict[str, list[tuple[int, Amounts, int]]]:
        steps: defaultdict[str, list[tuple[int, Amounts, int]]] = defaultdict(list)
        for points in self._figures.to_json()["jobs"].values():
            job: dict[str, Any] = {}
            for at, moved in points:
                if job:
                    steps[job["queue"] or ""].append((at, _counted(job), -1))
                job |= moved
                steps[job["queue"] or ""].append((at, _counted(job), 1))
        return steps


_COUNTS = ("runningJobs", "waitingJobs")
_UNDETERMINED_JOBS = "undeterminedJobs"


def _counted(job: Mapping[str, Any]) -> Amounts:
    """What a job's figures add to its queue's."""
    if job["state"] == UNDETERMINED:
        return {_UNDETERMINED_JOBS: 1}
    return {"runningJobs": job["state"] == "Running", "waitingJobs": job["waits"], **job["allocated"]}


def _levels(steps: Iterable[tuple[int, Amounts, int]]) -> Iterator[tuple[int, Amounts]]:
    """The sum at the end of each instant at which it moves."""
    total: defaultdict[str, float] = defaultdict(float)
    last: Amounts = {}
    for at, instant in groupby(sorted(steps, key=itemgetter(0)), itemgetter(0)):
        for _, amounts, sign in instant:
            for name, amount in amounts.items():
                total[name] = round(total[name] + sign * amount, 3)
        if (level := {name: amount for name, amount in total.items() if amount}) != last:
            yield at, (last := level)


def _stretches(
    held: Mapping[int, Amounts], capacity: Mapping[int, Amounts], end: int
) -> Iterator[tuple[int, int, Amounts, Amounts]]:
    """From when to when both stood still, and at what. A queue whose jobs never counted has none."""
    now_held: Amounts = {}
    whole: Amounts = {}
    for began, ended in pairwise([*sorted({0, *held, *capacity}), end] if held else []):
        now_held, whole = held.get(began, now_held), capacity.get(began, whole)
        yield began, ended, now_held, whole


def _most_requested(pods: Iterable[_Pod]) -> Amounts:
    """The most that they asked for at one time, so that a pod and its replacement count once."""
    steps = []
    for pod in pods:
        began, request = pod.record.created, pod.record.data["request"]
        steps.append((began, request, 1))
        if pod.left is not None:
            steps.append((max(pod.left, began + 1), request, -1))
    most: Amounts = {}
    for _, level in _levels(steps):
        most |= {name: amount for name, amount in level.items() if amount > most.get(name, 0)}
    return most


def _min_resources(job: Job | None) -> Amounts | None:
    total: Counter[str] = Counter()
    for group in job.groups if job else ():
        total.update(group.data["minResources"])
    return dict(total) or None


def _told(columns: Sequence[str], outcome: Sequence[Any], causes: Sequence[Cause]) -> Row:
    """Of an undetermined job, it leaves out what the simulation had to guess."""
    if causes:
        codes = " ".join(dict.fromkeys(cause.code for cause in causes))
        return dict.fromkeys(columns) | {"state": UNDETERMINED, "undetermined": codes}
    return dict(zip(columns, outcome, strict=True)) | {"undetermined": ""}


def _add_resources(
    rows: Sequence[Row], prefix: str, amounts: Sequence[Amounts | None], others: Sequence[Amounts | None] = ()
) -> None:
    """A column to each resource that these or the others name. None stands for amounts that are not known."""
    names = sorted({name for some in (*amounts, *others) for name in some or ()} - {"pods"})
    for row, some in zip(rows, amounts, strict=True):
        row.update({f"{prefix}.{name}": None if some is None else _number(some.get(name, 0)) for name in names})


def _number(amount: float) -> float:
    return int(amount) if amount == int(amount) else amount


def _seconds(millis: int | None) -> float | None:
    return None if millis is None else millis / SECOND

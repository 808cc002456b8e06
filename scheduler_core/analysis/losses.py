"""Work that was cut short: how much of it, when a job fell below its minimum, and when it ran again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.history.jobs import Job, Wait, job_of
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.reasons import Reason

_HOUR = 3_600_000
_REMOVALS = (codes.DELETED, codes.NODE_LOST, codes.NODE_DOWN)  # from outside the job, like an eviction
_LOSSES = (*_REMOVALS, codes.CRASH_LOOP, codes.REPLACED)


@dataclass(slots=True)
class _Work:
    pod_time: int = 0
    gpu_time: float = 0

    def add(self, pod: Record, time: int) -> None:
        self.pod_time += time
        self.gpu_time += gpus_in(pod.data["request"]) * time


@dataclass(slots=True)
class _Job:
    strength: int = 0  # its pods that run, or have succeeded
    lost: _Work = field(default_factory=_Work)
    orphaned: _Work = field(default_factory=_Work)  # of pods that went with their owner: lost if the job was deleted
    removed: set[Record] = field(default_factory=set)  # pods that were taken from it, and not by an eviction
    first_loss: tuple[int, str, Reason | None] | None = None  # when, which pod, and why
    stops: int = 0
    stopped: int | None = None
    resumed: int | None = None
    outages: list[Wait] = field(default_factory=list)  # the stops that have ended
    awaited: int = 0  # how many pods it takes to run again; 0 while it runs


class Losses:
    """A fold. No checkpoint is assumed: a pod loses all the time since its containers started, also before a dump."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._jobs: defaultdict[str, _Job] = defaultdict(_Job)
        self._by_group: dict[str, _Job] = {}
        self._running: dict[Record, tuple[_Job, int]] = {}  # since when
        self._succeeded: dict[Record, _Job] = {}
        self._going: dict[Record, _Job] = {}  # lost, and not yet gone
        self._last_lost: dict[Record, int] = {}

    def observe(self, pod: Record | None) -> None:
        """Call it with whatever `State.apply` returns."""
        if pod is None or pod.kind != "pod":
            return
        runs = pod.state == "Running" and not (
            pod.reason and codes.is_one_of(pod.reason, codes.NODE_DOWN, codes.CRASH_LOOP)
        )
        started = pod.data.get("started", pod.started or 0) if runs else 0
        if (held := self._running.get(pod)) and (not runs or started != held[1]):
            self._stop(pod, *self._running.pop(pod), restarted=runs)
        if pod in self._going:
            self._follow(pod, self._going.pop(pod) if runs or pod.state == GONE else self._going[pod])
        if runs and pod not in self._running:
            self._running[pod] = self._gain(pod), started
        elif pod.state == "Succeeded" and pod not in self._succeeded:
            self._succeeded[pod] = self._gain(pod)
        elif pod.state != "Succeeded" and pod in self._succeeded:
            self._succeeded.pop(pod).strength -= 1

    def write_off(self, refs: Iterable[str]) -> None:
        """Their owners did not want these jobs any more, so their deletion lost nothing."""
        for ref in self._jobs.keys() & refs:
            self._jobs[ref].orphaned = _Work()

    def of(self, job: Job) -> dict[str, Any]:
        """What the job's fate gains, if it lost anything."""
        known = self._jobs.get(job.ref)
        if known is None:
            return {}
        lost = [known.lost, *([known.orphaned] if known.orphaned.pod_time and job.state == "Deleted" else [])]
        if not (known.stops or known.removed or any(work.pod_time for work in lost)):
            return {}
        return {
            "stops": known.stops,
            "stopped": known.stopped,
            "resumed": known.resumed,
            "down": sum(outage.length(self._state.at) for outage in known.outages),
            "podsRemoved": len(known.removed),
            **_hours(lost),
        }

    def first_loss(self, ref: str) -> tuple[int, str, Reason | None] | None:
        """When the job first lost a running pod, the pod's reference, and its reason then."""
        return self._jobs[ref].first_loss if ref in self._jobs else None

    def waits_again(self, job: Job) -> list[Wait]:
        """Each time that it fell below its minimum, until it ran again or ended."""
        known = self._jobs.get(job.ref)
        if known is None:
            return []
        return [*known.outages, *([Wait(known.stopped, job.ended)] if known.awaited and known.stopped else [])]

    def of_pods(self, pods: Iterable[Record]) -> dict[str, float]:
        """The work that each lost when it last stopped."""
        lost = _Work()
        for pod in pods:
            lost.add(pod, self._last_lost.get(pod, 0))
        return _hours([lost])

    def totals(self, jobs: Iterable[Job]) -> dict[str, float]:
        """Also of pods that have left no job behind."""
        deleted = {job.ref for job in jobs if job.state == "Deleted"}
        lost = [job.lost for job in self._jobs.values()]
        return _hours([*lost, *(job.orphaned for ref, job in self._jobs.items() if ref in deleted)])

    def _gain(self, pod: Record) -> _Job:
        group = pod.data.get("group")
        if (job := self._by_group.get(group or "")) is None:
            job = self._jobs[job_of(self._state, pod)]
            if group and group in self._state.records["podgroup"]:
                self._by_group[group] = job
        job.strength += 1
        if job.awaited and job.strength >= job.awaited and job.stopped is not None:
            job.awaited, job.resumed = 0, self._state.at
            job.outages.append(Wait(job.stopped, job.resumed))
        return job

    def _stop(self, pod: Record, job: _Job, since: int, restarted: bool) -> None:
        if restarted or pod.state == "Failed" or (pod.reason and _is_cut_short(pod.reason)):
            self._lose(pod, job, since)
        elif pod.reason and codes.OWNER_DELETED.matches(pod.reason):
            job.orphaned.add(pod, self._state.at - since)
        job.strength -= 1

    def _follow(self, pod: Record, job: _Job) -> None:
        """A dead node's pod is evicted later, and counts once. A deleted node's fails before it is told why."""
        if codes.category_of(pod.reason) is codes.Category.EVICTED:
            job.removed.discard(pod)
        elif codes.NODE_LOST.matches(pod.reason) and pod.ended == self._state.at:
            job.removed.add(pod)
            if job.first_loss == (pod.ended, pod.ref, None):
                job.first_loss = pod.ended, pod.ref, pod.reason

    def _lose(self, pod: Record, job: _Job, since: int) -> None:
        now = self._state.at
        job.lost.add(pod, now - since)
        self._last_lost[pod] = now - since
        job.first_loss = job.first_loss or (now, pod.ref, pod.reason)
        if is_removal(pod.reason):
            job.removed.add(pod)
        self._going[pod] = job
        group = self._state.recall(f"podgroup/{pod.data.get('group')}")
        minimum = max(1, group.data["minMember"]) if group else 1
        if not job.awaited and job.strength <= minimum:
            job.stops += job.stopped != now
            job.awaited, job.stopped, job.resumed = job.strength, now, None


def _hours(lost: Sequence[_Work]) -> dict[str, float]:
    return {
        "podHoursLost": round(sum(work.pod_time for work in lost) / _HOUR, 6),
        "gpuHoursLost": round(sum(work.gpu_time for work in lost) / _HOUR, 6),
    }


def is_removal(reason: Reason | None) -> bool:
    """Whether a pod with that reason was deleted by a step, or lost its machine."""
    return reason is not None and any(code.matches(reason) for code in _REMOVALS)


def _is_cut_short(reason: Reason) -> bool:
    """Not where its job has completed, was scaled down or was deleted."""
    if codes.is_one_of(reason, codes.JOB_POLICY, codes.JOB_COMMAND):
        return reason.facts["action"] != "CompleteJob"
    if codes.OWNER_STOPPED.matches(reason):
        return reason.facts["phase"] not in ("Completing", "Completed")
    return codes.category_of(reason) is codes.Category.EVICTED or any(code.matches(reason) for code in _LOSSES)

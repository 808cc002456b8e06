"""Work that was cut short: how much of it, when a job fell below its minimum, and when it ran again."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason

_HOUR = 3_600_000
_LOSSES = (codes.DELETED, codes.NODE_LOST, codes.NODE_DOWN, codes.CRASH_LOOP, codes.REPLACED)


@dataclass(slots=True)
class _Job:
    running: dict[Record, int] = field(default_factory=dict)  # since when
    succeeded: set[Record] = field(default_factory=set)
    gpu_time: float = 0
    stops: int = 0
    stopped: int | None = None
    resumed: int | None = None
    awaited: int = 0  # how many pods it takes to run again; 0 while it runs

    @property
    def strength(self) -> int:
        return len(self.running) + len(self.succeeded)


class Losses:
    """No checkpoint is assumed: a pod loses all the time since its containers started, also before a dump."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._jobs: defaultdict[str, _Job] = defaultdict(_Job)
        self._pod_time = 0

    def observe(self, pod: Record, ref: str) -> None:
        """Call it with each pod that the state has just changed, and the reference of its job."""
        job, now = self._jobs[ref], self._state.at
        runs = pod.state == "Running" and not codes.is_one_of(pod.reason, codes.NODE_DOWN, codes.CRASH_LOOP)
        started = pod.data.get("started", pod.started or 0)
        if pod in job.running and (not runs or started != job.running[pod]):
            if runs or pod.state == "Failed" or _is_cut_short(pod.reason):
                self._lose(job, pod)
            del job.running[pod]
        if pod.state == "Succeeded":
            job.succeeded.add(pod)
        else:
            job.succeeded.discard(pod)
        if runs and pod not in job.running:
            job.running[pod] = started
            if job.awaited and job.strength >= job.awaited:
                job.awaited, job.resumed = 0, now

    def of(self, ref: str) -> dict[str, Any]:
        """What a job's fate gains, if it lost anything."""
        job = self._jobs.get(ref)
        if job is None or not (job.stops or job.gpu_time):
            return {}
        lost = round(job.gpu_time / _HOUR, 6)
        return {"stops": job.stops, "stopped": job.stopped, "resumed": job.resumed, "gpuHoursLost": lost}

    def totals(self, has_gpus: bool) -> dict[str, float | None]:
        gpu_hours = round(sum(job.gpu_time for job in self._jobs.values()) / _HOUR, 6)
        return {"podHoursLost": round(self._pod_time / _HOUR, 6), "gpuHoursLost": gpu_hours if has_gpus else None}

    def _lose(self, job: _Job, pod: Record) -> None:
        now = self._state.at
        self._pod_time += now - job.running[pod]
        job.gpu_time += gpus_in(pod.data["request"]) * (now - job.running[pod])
        group = self._state.recall(f"podgroup/{pod.data.get('group')}")
        minimum = max(1, group.data["minMember"]) if group else 1
        if not job.awaited and job.strength <= minimum:
            job.stops += job.stopped != now
            job.awaited, job.stopped, job.resumed = job.strength, now, None


def _is_cut_short(reason: Reason | None) -> bool:
    """Not where its job has completed, was scaled down or was deleted."""
    if codes.is_one_of(reason, codes.JOB_POLICY, codes.JOB_COMMAND):
        return reason.facts["action"] != "CompleteJob"
    if codes.OWNER_STOPPED.matches(reason):
        return reason.facts["phase"] not in ("Completing", "Completed")
    return codes.category_of(reason) is codes.Category.EVICTED or any(code.matches(reason) for code in _LOSSES)

"""Volcano's own words for a job that waits, so that what users paste into a search matches."""

from collections import Counter

from scheduler_core.scheduler.cycle import Attempt
from scheduler_core.scheduler.fit import histogram
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.tasks import ALLOCATED, EVICTED, PIPELINED, RELEASING, Task


class Messages:
    """Made before the cycle's leftover placements are undone."""

    def __init__(self, job: Job, attempt: Attempt, detailed: bool) -> None:
        self._attempt = attempt
        schedulable = sum(task in job.pending and trial.status == ALLOCATED for task, trial in attempt.trials.items())
        if not detailed:
            schedulable = min(attempt.rolled_back, len(job.pending))
        statuses = Counter(RELEASING if task.status == EVICTED else task.status for task in job.tasks)
        statuses["minAvailable"] = job.minimum
        summary = f"pod group is {'ready' if job.is_ready else 'not ready'}, {histogram(statuses)}"
        if job.pending:
            pending = Counter(Schedulable=schedulable, Unschedulable=len(job.pending) - schedulable)
            summary += f"; Pending: {histogram(+pending)}"
        if origin := next(iter(attempt.fit_errors), None):
            summary += f". Origin reason is {origin.pod.name}: {attempt.fit_errors[origin].message}"
        self._summary = summary
        tail = f"{job.size} tasks in gang unschedulable: {summary}"
        self.condition = f"{job.minimum - job.started - schedulable}/{tail}"
        self.event = f"{len(job.pending)}/{tail}"

    def of_pod(self, task: Task) -> str:
        trial = self._attempt.trials.get(task)
        status, node = (trial.status, trial.node) if trial else (task.status, task.node)
        if status in (ALLOCATED, PIPELINED):
            release = "resource is released and " if status == PIPELINED else ""
            return f"Pod {task.pod.key} can possibly be assigned to {node}, once {release}minAvailable is satisfied"
        failure = self._attempt.fit_errors.get(task)
        return failure.message if failure else self._summary

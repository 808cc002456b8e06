"""Volcano's own words for a job that waits, so that what users paste into a search matches. NOTICE has the credit."""

from scheduler_core.model.pods import SCHEDULABLE, UNSCHEDULABLE
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, EVICTED, PIPELINED, RELEASING
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import histogram


class Messages:
    """Made before the cycle's leftover placements are undone."""

    def __init__(self, cycle: Cycle, job: Job) -> None:
        self._rolled_back, self._errors = cycle.rolled_back, cycle.fit_errors[job].by_task
        if cycle.evidence.detailed:
            tried = filter(None, map(cycle.rolled_back.get, job.pending))
            schedulable = sum(placement.status == ALLOCATED for placement in tried)
        else:
            schedulable = min(cycle.evidence.attempts[job].rolled_back, len(job.pending))
        each = [RELEASING if task.status == EVICTED else task.status for task in job.tasks]
        statuses = {status: each.count(status) for status in set(each)} | {"minAvailable": job.minimum}
        summary = f"pod group is {'ready' if job.is_ready else 'not ready'}, {histogram(statuses)}"
        if job.pending:
            pending = {SCHEDULABLE: schedulable, UNSCHEDULABLE: len(job.pending) - schedulable}
            summary += f"; Pending: {histogram({what: count for what, count in pending.items() if count})}"
        if origin := next(iter(self._errors), None):
            summary += f". Origin reason is {origin.pod.name}: {self._errors[origin].message}"
        self._summary = summary
        tail = f"{job.size} tasks in gang unschedulable: {summary}"
        self.condition = f"{job.minimum - job.started - schedulable}/{tail}"
        self.event = f"{len(job.pending)}/{tail}"

    def reason_of_pod(self, task: Task) -> str:
        """What an autoscaler goes by. A pod that had a place, though its gang had not, is no cause for a node."""
        undone = self._rolled_back.get(task)
        return SCHEDULABLE if (undone.status if undone else task.status) == ALLOCATED else UNSCHEDULABLE

    def of_pod(self, task: Task) -> str:
        undone = self._rolled_back.get(task)
        status, node = (undone.status, undone.node) if undone else (task.status, task.node)
        if status in (ALLOCATED, PIPELINED):
            release = "resource is released and " if status == PIPELINED else ""
            return f"Pod {task.pod.key} can possibly be assigned to {node}, once {release}minAvailable is satisfied"
        error = self._errors.get(task)
        return error.message if error else self._summary

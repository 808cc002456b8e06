from collections.abc import Sequence

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Plugin, Shields


class Priority(Plugin):
    """Higher priority goes first, and preempts only what is lower. It has no say in reclaim."""

    name = "priority"
    stable_job_order = True
    same_for_replicas = True
    starves_below_minimum = True

    def job_order(self, job: Job) -> int:
        return -job.priority

    def subgroup_order(self, subgroup: SubGroup) -> int:
        return -max((0, *(task.priority for task in subgroup.tasks)))

    def task_order(self, task: Task) -> int:
        return -task.priority

    def job_starving(self, job: Job) -> bool:
        return job.members_in_place + job.pipelined < job.size

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        for task in candidates:
            own_job = task.job is preemptor.job
            theirs, ours = (
                (task.priority, preemptor.priority) if own_job else (task.job.priority, preemptor.job.priority)
            )
            if theirs >= ours:
                yield task, self._not_lower(theirs, ours)

    def shield_from_gang(self, preemptor: Job, action: str, candidates: Sequence[Task]) -> Shields:
        for task in candidates if action == "gangpreempt" else ():
            if task.job.priority >= preemptor.priority:
                yield task, self._not_lower(task.job.priority, preemptor.priority)

    def protects_all(self, stage: str, preemptor_priority: int, queue: QueueInfo, priority: int) -> bool:
        return priority >= preemptor_priority

    def _not_lower(self, theirs: int, ours: int) -> Reason:
        return codes.PRIORITY_NOT_LOWER(self.name, {"priority": theirs, "claimantPriority": ours})

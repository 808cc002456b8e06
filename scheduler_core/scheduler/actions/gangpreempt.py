from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.eviction.gang_action import GangEviction


class GangPreempt(GangEviction):
    """Evicts lower-priority jobs of the same queue for a whole gang: spare pods first, then whole gangs."""

    name = "gangpreempt"

    def ruled_out(self, preemptor: Job, task: Task) -> Reason | None:
        if task.job.queue_info is not preemptor.queue_info:
            return codes.OTHER_QUEUE(self.name, {"queue": task.job.queue.ref})
        if task.job.priority >= preemptor.priority:
            return codes.PRIORITY_NOT_LOWER(
                self.name, {"priority": task.job.priority, "claimantPriority": preemptor.priority}
            )
        return None

    def victim_ranks(self, preemptor: Job, jobs: set[Job]) -> dict[Job, int]:
        return {job: rank for rank, job in enumerate(sorted(jobs, key=self.tiers.job_key, reverse=True))}

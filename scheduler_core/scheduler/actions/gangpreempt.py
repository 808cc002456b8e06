from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.gang_eviction.action import GangEviction
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.tasks import Task


class GangPreempt(GangEviction):
    """Evicts lower-priority jobs of the same queue for a whole gang: spare pods first, then whole gangs."""

    name = "gangpreempt"

    def ruled_out(self, claimant: Job, task: Task) -> Reason | None:
        if task.job.account is not claimant.account:
            return self.reason("other-queue", queue=task.job.queue.ref)
        if task.job.priority >= claimant.priority:
            return self.reason("priority-not-lower", priority=task.job.priority, claimantPriority=claimant.priority)
        return None

    def victim_ranks(self, cycle: Cycle, claimant: Job, jobs: set[Job]) -> dict[Job, int]:
        return {job: rank for rank, job in enumerate(sorted(jobs, key=cycle.tiers.job_key, reverse=True))}

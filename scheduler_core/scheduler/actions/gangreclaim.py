from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.actions.gang_eviction.action import GangEviction
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.tasks import RUNNING, Task


class GangReclaim(GangEviction):
    """Evicts jobs of other queues for a whole gang: spare pods first, then whole gangs."""

    name = "gangreclaim"

    def refuse_queue(self, cycle: Cycle, queue: Account) -> Reason | None:
        return cycle.tiers.overused(queue)

    def refuse_tasks(self, cycle: Cycle, queue: Account, tasks: list[Task]) -> Reason | None:
        return cycle.tiers.refuse_reclaim(queue, tasks)

    def ruled_out(self, claimant: Job, task: Task) -> Reason | None:
        queue = task.job.queue
        if queue is claimant.account:
            return self.reason("same-queue")
        if not queue.queue.reclaimable:
            return self.reason("queue-not-reclaimable", queue=queue.ref)
        return None if task.status == RUNNING else self.reason("not-running-yet")

    def victim_ranks(self, cycle: Cycle, claimant: Job, jobs: set[Job]) -> dict[Job, int]:
        """By queue alone: as the plugins rank victims' queues, and then in the order of scheduling, backwards."""
        tiers = cycle.tiers
        queues = sorted({job.queue for job in jobs}, key=tiers.queue_key, reverse=True)
        queues.sort(
            key=lambda queue: [p.victim_queue_order(queue, claimant.queue) for p in tiers.at["victim_queue_order"]]
        )
        return {job: queues.index(job.queue) for job in jobs}

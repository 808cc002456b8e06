from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.eviction.gang_action import GangEviction


class GangReclaim(GangEviction):
    """Evicts jobs of other queues for a whole gang: spare pods first, then whole gangs."""

    name = "gangreclaim"

    def refuse_queue(self, queue: QueueInfo) -> Reason | None:
        return self.tiers.overused(queue)

    def refuse_tasks(self, queue: QueueInfo, tasks: list[Task]) -> Reason | None:
        return self.tiers.refuse_reclaim(queue, tasks)

    def ruled_out(self, preemptor: Job, task: Task) -> Reason | None:
        queue = task.job.queue
        if queue is preemptor.queue_info:
            return codes.SAME_QUEUE(self.name, {})
        if not queue.queue.reclaimable:
            return codes.QUEUE_NOT_RECLAIMABLE(self.name, {"queue": queue.ref})
        return None if task.status == RUNNING else codes.NOT_RUNNING_YET(self.name, {})

    def victim_ranks(self, preemptor: Job, jobs: set[Job]) -> dict[Job, int]:
        """By queue alone: as the plugins rank victims' queues, and then in the order of scheduling, backwards."""
        tiers = self.tiers
        queues = sorted({job.queue for job in jobs}, key=tiers.queue_key, reverse=True)
        queues.sort(
            key=lambda queue: [p.victim_queue_order(queue, preemptor.queue) for p in tiers.at["victim_queue_order"]]
        )
        return {job: queues.index(job.queue) for job in jobs}

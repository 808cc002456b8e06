from scheduler_core.model import codes
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.framework.statement import Statement


class Shuffle(Action):
    """Evicts the running pods that a plugin wants gone, for nobody in particular."""

    name = "shuffle"

    def execute(self) -> None:
        if not self.tiers.at["victim_tasks"]:
            return
        running = [task for task in self.cycle.ledger.tasks.values() if task.status == RUNNING and task.job.queue_info]
        for task, cause in self.tiers.victim_tasks(running).items():
            job = task.job
            facts: codes.Evicted = {"node": task.node or "", "queue": job.queue.ref, "priority": job.priority}
            statement = Statement(self.cycle, job)
            statement.evict(task, codes.EVICTED(self.name, facts, (cause,)))
            statement.commit()

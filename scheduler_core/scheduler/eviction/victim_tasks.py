"""Evicting the running pods that a plugin wants gone, for nobody in particular."""

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement


def evict_victim_tasks(cycle: Cycle) -> None:
    if not cycle.tiers.at["victim_tasks"]:
        return
    running = [task for task in cycle.ledger.tasks.values() if task.status == RUNNING and task.job.queue_info]
    for task, cause in cycle.tiers.victim_tasks(running).items():
        job = task.job
        facts: codes.Evicted = {"node": task.node or "", "queue": job.queue.ref, "priority": job.priority}
        statement = Statement(cycle, job)
        statement.evict(task, codes.EVICTED(cycle.evidence.action, facts, (cause,)))
        statement.commit()

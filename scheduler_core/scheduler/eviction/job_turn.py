"""A starving job's turn in preempt or reclaim."""

from collections.abc import Callable
from functools import partial

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.eviction.findings import note_rollback
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import EvictionShortcuts
from scheduler_core.scheduler.framework.statement import Statement

# Given a task, its place in the turn and the job's statement: pipelines it, or says why it cannot.
EvictFor = Callable[[Task, int, Statement], Reason | None]


def evict_for_job(cycle: Cycle, shortcuts: EvictionShortcuts, job: Job, evict_for: EvictFor) -> None:
    """Task by task while the job starves. The evictions stand only if the whole gang ends up pipelined."""
    cycle.evidence.step("job", job)
    statement = Statement(cycle, job)
    for place, task in enumerate(cycle.pending_tasks(job)):
        if not cycle.tiers.job_starving(job):
            break
        if failure := shortcuts.search_once(partial(evict_for, task, place, statement), task, statement):
            cycle.evidence.no_eviction(task, failure)
            if shortcuts.ends_turn(statement):
                break
    if cycle.tiers.job_pipelined(job):
        statement.commit()
    else:
        note_rollback(statement)
        statement.discard()

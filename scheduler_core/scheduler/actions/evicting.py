"""The loops that preempt and reclaim share, and the short cuts that a big run takes through them."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.prospects import Prospects
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Action
from scheduler_core.scheduler.shortfall import by_shape, room_at, shortfall
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import Task

MakeRoom = Callable[[Task, Statement], Reason | None]


class EvictingAction(Action):
    stage: ClassVar[str]
    may_be_put_off = True

    def run(self, cycle: Cycle) -> None:
        """Where nobody can be evicted and no gang completed, the action matters only to a later one that does more."""
        cycle.waiting.unplaced.wake(partial(room_at, cycle))
        self.cycle, self.prospects = cycle, Prospects(cycle, self.stage)
        self.short_cuts = not (cycle.plain or cycle.detailed) and self.obeys_allocation_room()
        if self.short_cuts and not cycle.evicting and all(map(self.is_stuck, cycle.waiting.with_pending_tasks())):
            cycle.put_off(self.name, self.evict)
        else:
            cycle.catch_up()
            self.evict()

    def evict(self) -> None:
        raise NotImplementedError

    def obeys_allocation_room(self) -> bool:
        return True

    def may_evict(self, job: Job) -> bool:
        return self.prospects.reach(job) is not None and any(map(self.prospects.may_evict, job.samples))

    def is_stuck(self, job: Job) -> bool:
        """Whether trying the job is sure to leave no trace: no eviction, no nomination, no gang completed."""
        cycle = self.cycle
        if job not in cycle.waiting.unplaced.asleep or job in cycle.evicting:
            return False
        if self.may_evict(job):
            rolls_back_silently = cycle.crowded and cycle.scheduler.all_or_nothing and len(job.samples) == 1
            return rolls_back_silently and self.prospects.too_few(
                job.samples[0], job.minimum - job.ready - job.pipelined
            )
        return not cycle.evictions or shortfall(cycle, job, by_shape(job.pending)) is not None

    def serve(self, job: Job, make_room: MakeRoom) -> None:
        """Evictions happen only if they let the whole gang in."""
        cycle = self.cycle
        self.prospects.refresh()
        if self.short_cuts and self.is_stuck(job):
            return
        cycle.step("job", job)
        statement = Statement(cycle, job)
        failed = None
        for task in cycle.claimants(job):
            if not cycle.tiers.job_starving(job):
                break
            likeness = task if task.pod.nominated_node else task.pod.template
            if likeness != failed or cycle.plain or cycle.trace:
                refusal = make_room(task, statement)
                failed = likeness if refusal and task not in cycle.attempt(job).fit_errors else None
                if refusal:
                    cycle.note(job, refusal, task)
        if cycle.tiers.job_pipelined(job):
            statement.commit()
            return
        if evictions := sum(operation.reason is not None for operation in statement.operations):
            facts = {"placed": job.started + job.pipelined, "minimum": job.minimum, "evictions": evictions}
            cycle.note(job, Reason("eviction-rolled-back", cycle.action, facts))
        statement.discard()

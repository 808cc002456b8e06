from functools import partial

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.making_room import Search, conclude
from scheduler_core.scheduler.actions.placing import ERROR_CACHE
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import hopeful_nodes
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.picking import in_window, move_window
from scheduler_core.scheduler.plugin import Action
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import RUNNING, Task

_NOT_OURS = Reason("not-volcano-pod", "reclaim")
_SAME_QUEUE = Reason("same-queue", "reclaim")
_MARKED = Reason("marked-not-preemptable", "reclaim")
_NOT_RUNNING = Reason("not-running-yet", "reclaim")


class Reclaim(Action):
    """Evicts pods of queues that hold more than they deserve, for a job that is below its minimum."""

    name = "reclaim"
    ARGUMENTS = (ERROR_CACHE,)

    def run(self, cycle: Cycle) -> None:
        lines = dict(cycle.by_queue(cycle.starving()))
        while lines:
            queue = min(lines, key=cycle.tiers.queue_key)
            cycle.step("queue", queue=queue.ref)
            overused = cycle.tiers.overused(queue)
            for job in lines.pop(queue):
                if overused:
                    cycle.note(job, Reason("queue-may-not-evict", self.name, {}, (overused,)))
                else:
                    self._for_job(cycle, job)

    def _for_job(self, cycle: Cycle, job: Job) -> None:
        cycle.step("job", job)
        statement = Statement(cycle, job)
        for task in cycle.claimants(job):
            if not cycle.tiers.job_starving(job):
                break
            if refusal := self._make_room(cycle, task, statement):
                cycle.note(job, refusal, task)
        conclude(statement)

    def _make_room(self, cycle: Cycle, task: Task, statement: Statement) -> Reason | None:
        """None if the task has been pipelined. Unlike preempt, this takes nodes as they come, without scoring."""
        if not task.may_preempt:
            return Reason("never-preempts", self.name, {"pod": task.pod.ref})
        if refusal := cycle.tiers.refuse_reclaim(task.job.queue, [task]):
            return Reason("queue-may-not-evict", self.name, {"pod": task.pod.ref}, (refusal,))
        nodes = in_window(cycle, hopeful_nodes(cycle, task).nonzero()[0])
        if not len(nodes):
            return Reason("no-useful-node", self.name, {"pod": task.pod.ref})
        search = Search(cycle, task, "shield_from_reclaim", partial(_ruled_out, task))
        for index in nodes.tolist():
            victims = search.victims_on(index)
            fits = partial(cycle.nodes.fits_later, task.shape, index)
            if victims is not None and search.evict_until(fits, index, victims, statement):
                move_window(cycle, nodes)
                return None
        return search.failure()


def _ruled_out(claimant: Task, task: Task) -> Reason | None:
    queue = task.job.account
    if not queue:
        return _NOT_OURS
    if queue is claimant.job.account:
        return _SAME_QUEUE
    if not queue.queue.reclaimable:
        return Reason("queue-not-reclaimable", "reclaim", {"queue": queue.ref})
    if task.status != RUNNING:
        return _NOT_RUNNING
    return None if task.preemptable else _MARKED

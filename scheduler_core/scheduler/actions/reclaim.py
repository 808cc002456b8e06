from functools import partial

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.evicting import EvictingAction
from scheduler_core.scheduler.actions.making_room import Search
from scheduler_core.scheduler.actions.placing import ERROR_CACHE
from scheduler_core.scheduler.actions.prospects import RECLAIM
from scheduler_core.scheduler.fit import hopeful_nodes
from scheduler_core.scheduler.picking import in_windows
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import RUNNING, Task

_NOT_OURS = Reason("not-volcano-pod", "reclaim")
_SAME_QUEUE = Reason("same-queue", "reclaim")
_MARKED = Reason("marked-not-preemptable", "reclaim")
_NOT_RUNNING = Reason("not-running-yet", "reclaim")


class Reclaim(EvictingAction):
    """Evicts pods of queues that hold more than they deserve, for a job that is below its minimum."""

    name = "reclaim"
    stage = RECLAIM
    ARGUMENTS = (ERROR_CACHE,)

    def evict(self) -> None:
        cycle = self.cycle
        lines = dict(cycle.by_queue(cycle.starving()))
        while lines:
            queue = min(lines, key=cycle.tiers.queue_key)
            cycle.step("queue", queue=queue.ref)
            overused = cycle.tiers.overused(queue)
            for job in lines.pop(queue):
                if overused:
                    cycle.note(job, Reason("queue-may-not-evict", self.name, {}, (overused,)))
                else:
                    self.serve(job, self._make_room)

    def obeys_allocation_room(self) -> bool:
        """It asks whether a queue may reclaim, not whether it may be allocated more, and it ignores parents' limits."""
        at = self.cycle.tiers.at
        return all(p in at["refuse_reclaim"] and not p.flags.get("enableHierarchy") for p in at["allocation_room"])

    def _make_room(self, task: Task, statement: Statement) -> Reason | None:
        """None if the task has been pipelined. Unlike preempt, this takes nodes as they come, without scoring."""
        cycle = self.cycle
        if not task.may_preempt:
            return Reason("never-preempts", self.name, {"pod": task.pod.ref})
        if refusal := cycle.tiers.refuse_reclaim(task.job.queue, [task]):
            return Reason("queue-may-not-evict", self.name, {"pod": task.pod.ref}, (refusal,))
        cycle.shown_to_filters(task)
        hopeful = hopeful_nodes(cycle, task)
        if not hopeful.any():
            return Reason("no-useful-node", self.name, {"pod": task.pod.ref})
        search = Search(cycle, task, self.stage, partial(_ruled_out, task), hopeful)
        if not cycle.plain:
            reach = (self.prospects.reach_now if statement.operations else self.prospects.reach)(task.job)
            hopeful = self.prospects.nodes_for(task, hopeful, reach) | search.sample
        for nodes in in_windows(cycle, hopeful.nonzero()[0]):
            for index in nodes.tolist():
                victims = search.victims_on(index)
                fits = partial(cycle.nodes.fits_later, task.shape, index)
                if victims is not None and search.evict_until(fits, index, victims, statement):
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

from functools import partial

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.eviction.findings import note_rollback
from scheduler_core.scheduler.eviction.search import VictimSearch
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.backlog import JobsByQueue
from scheduler_core.scheduler.framework.statement import Statement

_NOT_OURS = codes.NOT_VOLCANO_POD("reclaim", {})
_SAME_QUEUE = codes.SAME_QUEUE("reclaim", {})
_MARKED = codes.MARKED_NOT_PREEMPTABLE("reclaim", {})
_NOT_RUNNING = codes.NOT_RUNNING_YET("reclaim", {})


class Reclaim(Action):
    """Evicts pods of queues that hold more than they deserve, for a job that is below its minimum."""

    name = "reclaim"
    ARGUMENTS = (ERROR_CACHE,)

    def execute(self) -> None:
        preemptors = JobsByQueue(self.tiers, self.cycle.starving_jobs())
        for queue in preemptors.queues_in_turn():
            self.evidence.step("queue", queue=queue.ref)
            overused = self.tiers.overused(queue)
            for job in preemptors.drain(queue):
                if overused:
                    self.evidence.no_eviction(job, codes.QUEUE_MAY_NOT_EVICT(self.name, {}, (overused,)))
                else:
                    self._reclaim_for_job(job)

    def _reclaim_for_job(self, job: Job) -> None:
        """Task by task while the job starves. The evictions stand only if the whole gang ends up pipelined."""
        if self.shortcuts.is_hopeless(job):
            return
        self.evidence.step("job", job)
        statement = Statement(self.cycle, job)
        for task in self.cycle.pending_tasks(job):
            if not self.tiers.job_starving(job):
                break
            if failure := self.shortcuts.make_room(self._reclaim, task, statement):
                self.evidence.no_eviction(task, failure)
        if self.tiers.job_pipelined(job):
            statement.commit()
        else:
            note_rollback(statement)
            statement.discard()

    def _reclaim(self, preemptor: Task, statement: Statement) -> Reason | None:
        """Pipelines the task on the first node where evictions make room, or says why there is none."""
        cycle, pod = self.cycle, preemptor.pod.ref
        if not preemptor.may_preempt:
            return codes.NEVER_PREEMPTS(self.name, {"pod": pod})
        if refusal := self.tiers.refuse_reclaim(preemptor.job.queue, [preemptor]):
            return codes.QUEUE_MAY_NOT_EVICT(self.name, {"pod": pod}, (refusal,))
        cycle.pre_filter(preemptor)
        nodes = cycle.nodes_where_eviction_may_help(preemptor)
        if not nodes.any():
            return codes.NO_USEFUL_NODE(self.name, {"pod": pod})
        search = VictimSearch(cycle, preemptor, nodes, "shield_from_reclaim", _ruled_out, needs_candidates=True)
        worth_trying = self.shortcuts.nodes_to_search(preemptor, nodes, statement)
        for window in cycle.window.all_round(worth_trying.nonzero()[0], self.nodes.count):
            for index in window.tolist():
                victims = search.victims_on(index)
                has_room = partial(self.nodes.fits_later, preemptor.shape, index)
                if victims is not None and search.evict_until(has_room, index, victims, statement):
                    return None
        return search.findings.reason()


def _ruled_out(preemptor: Task, task: Task) -> Reason | None:
    """Why a running pod is not even offered to the plugins as a victim."""
    queue = task.job.queue_info
    if not queue:
        return _NOT_OURS
    if queue is preemptor.job.queue_info:
        return _SAME_QUEUE
    if not queue.queue.reclaimable:
        return codes.QUEUE_NOT_RECLAIMABLE("reclaim", {"queue": queue.ref})
    if task.status != RUNNING:
        return _NOT_RUNNING
    return None if task.preemptable else _MARKED

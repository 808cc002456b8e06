from functools import partial

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.making_room import Search, conclude
from scheduler_core.scheduler.actions.placing import ERROR_CACHE
from scheduler_core.scheduler.actions.preempt_dry_run import DRY_RUN_ARGUMENTS, preempt_by_dry_run
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import dynamic_refusals, hopeful_nodes, static_fit
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.picking import in_window, move_window, total_scores
from scheduler_core.scheduler.plugin import Action
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import Task

_NOT_OURS = Reason("not-volcano-pod", "preempt")
_MARKED = Reason("marked-not-preemptable", "preempt")
_NOT_BEST_EFFORT = Reason("not-best-effort", "preempt")
_OUT_OF_SCOPE = Reason("other-job", "preempt")


class Preempt(Action):
    """Evicts pods of the same queue for a job that is below its minimum; then pods of the job itself."""

    name = "preempt"
    ARGUMENTS = (ERROR_CACHE, *DRY_RUN_ARGUMENTS)

    def run(self, cycle: Cycle) -> None:
        starving = []
        for job in cycle.starving():
            if job.podgroup.spec.get("networkTopology") or any(p.get("networkTopology") for p in job.policies):
                cycle.note(job, Reason("topology-job", self.name))
            else:
                starving.append(job)
        for queue, jobs in cycle.by_queue(starving):
            cycle.step("queue", queue=queue.ref)
            for job in jobs:
                self._from_other_jobs(cycle, job)
            for job in jobs:
                self._from_itself(cycle, job)

    def _from_other_jobs(self, cycle: Cycle, job: Job) -> None:
        cycle.step("job", job)
        statement = Statement(cycle, job)
        for task in cycle.claimants(job):
            if not cycle.tiers.job_starving(job):
                break
            if refusal := self._ineligible(cycle, task) or self._make_room(cycle, task, statement, own_job=False):
                cycle.note(job, refusal, task)
        conclude(statement)

    def _from_itself(self, cycle: Cycle, job: Job) -> None:
        """No gang is asked here, so a task also keeps any room that is simply free."""
        for task in cycle.claimants(job):
            statement = Statement(cycle, job)
            if self._ineligible(cycle, task) or self._make_room(cycle, task, statement, own_job=True):
                return
            statement.commit()

    def _ineligible(self, cycle: Cycle, task: Task) -> Reason | None:
        if not task.may_preempt:
            return Reason("never-preempts", self.name, {"pod": task.pod.ref})
        node = task.pod.nominated_node
        if node and not self._nomination_is_void(cycle, task, node):
            return Reason("already-nominated", self.name, {"pod": task.pod.ref, "node": node})
        return None

    def _nomination_is_void(self, cycle: Cycle, task: Task, node: str) -> bool:
        """Only a filter can void it. That the node has no room, or that nobody was evicted after all, does not."""
        index = cycle.nodes.index.get(node)
        if index is None:
            return False
        refusals = [*static_fit(cycle, task).refusals, *dynamic_refusals(cycle, task)]
        resolvable = [refusal.resolvable for _, refusal in refusals if refusal.nodes[index]]
        if not resolvable or not all(resolvable):
            return bool(resolvable)
        lower = (
            other.pod for other in cycle.nodes.tasks[index] if other.pod.template.priority < task.pod.template.priority
        )
        return not any(pod.deleted_at is not None and pod.reason and pod.reason.code == "evicted" for pod in lower)

    def _make_room(self, cycle: Cycle, task: Task, statement: Statement, own_job: bool) -> Reason | None:
        """None if the task has been pipelined."""
        nodes = in_window(cycle, hopeful_nodes(cycle, task).nonzero()[0])
        if not len(nodes):
            return Reason("no-useful-node", self.name, {"pod": task.pod.ref})
        search = Search(cycle, task, "shield_from_preempt", partial(_ruled_out, task, own_job))
        if self.arguments["enableTopologyAwarePreemption"]:
            return None if preempt_by_dry_run(search, nodes, statement, self.arguments) else search.failure()
        queue_refusal = None
        for index in nodes[np.argsort(-total_scores(cycle, task, nodes), kind="stable")].tolist():
            if (victims := search.victims_on(index)) is None:
                continue
            if search.evict_until(partial(_has_room, cycle, task, index), index, victims, statement):
                move_window(cycle, nodes)
                return None
            queue_refusal = queue_refusal or cycle.tiers.refuse_allocation(task)
        if queue_refusal:
            causes = (queue_refusal, search.failure())
            return Reason("queue-may-not-evict", self.name, {"pod": task.pod.ref}, causes)
        return search.failure()


def _has_room(cycle: Cycle, task: Task, index: int) -> bool:
    return cycle.nodes.fits_later(task.shape, index) and not cycle.tiers.refuse_allocation(task)


def _ruled_out(claimant: Task, own_job: bool, task: Task) -> Reason | None:
    if not task.job.account:
        return _NOT_OURS
    if task.job.account is not claimant.job.account:
        return Reason("other-queue", "preempt", {"queue": task.job.account.ref})
    if (task.job is claimant.job) != own_job:
        return _OUT_OF_SCOPE
    if claimant.shape.best_effort and not task.shape.best_effort:
        return _NOT_BEST_EFFORT
    return None if task.preemptable else _MARKED

from functools import partial

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.actions.evicting import EvictingAction
from scheduler_core.scheduler.actions.making_room import Search
from scheduler_core.scheduler.actions.placing import ERROR_CACHE
from scheduler_core.scheduler.actions.preempt_dry_run import DRY_RUN_ARGUMENTS, preempt_by_dry_run
from scheduler_core.scheduler.actions.prospects import PREEMPT
from scheduler_core.scheduler.cycle import NOTES_AT_NOMINATION, Cycle
from scheduler_core.scheduler.fit import dynamic_refusals, hopeful_nodes, static_fit
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import Indices, Mask
from scheduler_core.scheduler.picking import in_windows, total_scores
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import Task

_NOT_OURS = Reason("not-volcano-pod", "preempt")
_MARKED = Reason("marked-not-preemptable", "preempt")
_NOT_BEST_EFFORT = Reason("not-best-effort", "preempt")
_OUT_OF_SCOPE = Reason("other-job", "preempt")


class Preempt(EvictingAction):
    """Evicts pods of the same queue for a job that is below its minimum; then pods of the job itself."""

    name = "preempt"
    stage = PREEMPT
    ARGUMENTS = (ERROR_CACHE, *DRY_RUN_ARGUMENTS)

    def evict(self) -> None:
        cycle, starving = self.cycle, []
        for job in cycle.starving():
            if job.podgroup.spec.get("networkTopology") or any(p.get("networkTopology") for p in job.policies):
                cycle.note(job, Reason("topology-job", self.name))
            else:
                starving.append(job)
        for queue, jobs in cycle.by_queue(starving):
            cycle.step("queue", queue=queue.ref)
            for job in jobs:
                self.serve(job, partial(self._make_room, own_job=False))
            for job in jobs:
                self._from_itself(job)

    def may_evict(self, job: Job) -> bool:
        return super().may_evict(job) and not all(self._ineligible(self.cycle, task) for task in job.pending)

    def is_stuck(self, job: Job) -> bool:
        return super().is_stuck(job) and not self._may_evict_own(job)

    def _may_evict_own(self, job: Job) -> bool:
        """Among pods of one template no task has a higher priority, just as among jobs of equal priority."""
        if not job.holding:
            return False
        alike = len({task.pod.template for task in job.tasks}) == 1
        return not alike or bool(self.cycle.tiers.open_tiers(self.stage, job.priority, job.queue, job.priority))

    def _from_itself(self, job: Job) -> None:
        """No gang is asked here, so a task also keeps any room that is simply free."""
        self.prospects.refresh()
        if self.short_cuts and not (any(map(self.prospects.has_free_room, job.samples)) or self._may_evict_own(job)):
            return
        for task in self.cycle.claimants(job):
            statement = Statement(self.cycle, job)
            if self._make_room(task, statement, own_job=True):
                return
            statement.commit()

    def _ineligible(self, cycle: Cycle, task: Task) -> Reason | None:
        if not task.may_preempt:
            return Reason("never-preempts", self.name, {"pod": task.pod.ref})
        node = task.pod.nominated_node
        if node and not self._nomination_is_void(cycle, task, node):
            earlier = task.job.memory.get(NOTES_AT_NOMINATION, ())
            return Reason("already-nominated", self.name, {"pod": task.pod.ref, "node": node}, earlier)
        return None

    def _nomination_is_void(self, cycle: Cycle, task: Task, node: str) -> bool:
        """That the node has no room, or that nobody was evicted after all, does not void it; only a filter does.

        Kubernetes' filters fail on a task that they have not been shown in this cycle, which counts as a refusal.
        """
        index = cycle.nodes.index.get(node)
        if index is None:
            return False
        unprepared = task not in cycle.filtered and any(p.name == "predicates" for p in cycle.tiers.at["filter"])
        refusals = [*static_fit(cycle, task).refusals, *([] if unprepared else dynamic_refusals(cycle, task))]
        resolvable = [refusal.resolvable for _, refusal in refusals if refusal.nodes[index]] + [True] * unprepared
        if not resolvable or not all(resolvable):
            return bool(resolvable)
        lower = (
            other.pod for other in cycle.nodes.tasks[index] if other.pod.template.priority < task.pod.template.priority
        )
        return not any(pod.deleted_at is not None and pod.reason and pod.reason.code == "evicted" for pod in lower)

    def _make_room(self, task: Task, statement: Statement, own_job: bool) -> Reason | None:
        """None if the task has been pipelined."""
        cycle = self.cycle
        if refusal := self._ineligible(cycle, task):
            return refusal
        cycle.shown_to_filters(task)
        hopeful = hopeful_nodes(cycle, task)
        if not hopeful.any():
            return Reason("no-useful-node", self.name, {"pod": task.pod.ref})
        search = Search(cycle, task, self.stage, partial(_ruled_out, task, own_job), hopeful)
        promising = hopeful
        if not (cycle.plain or self._may_evict_own(task.job)):
            reach = None if own_job else self.prospects.reach(task.job)
            promising = self.prospects.nodes_for(task, hopeful, reach) | search.sample
        queue_refusal = None
        for nodes in in_windows(cycle, hopeful.nonzero()[0]):
            if self.arguments["enableTopologyAwarePreemption"]:
                if preempt_by_dry_run(search, nodes, statement, self.arguments):
                    return None
                continue
            for index in _best_first(cycle, task, nodes, promising):
                if (victims := search.victims_on(index)) is None:
                    continue
                if search.evict_until(partial(_has_room, cycle, task, index), index, victims, statement):
                    return None
                if search.sample[index]:
                    queue_refusal = cycle.tiers.refuse_allocation(task)
        if queue_refusal:
            causes = (queue_refusal, search.failure())
            return Reason("queue-may-not-evict", self.name, {"pod": task.pod.ref}, causes)
        return search.failure()


def _best_first(cycle: Cycle, task: Task, nodes: Indices, promising: Mask) -> list[int]:
    chosen = promising[nodes]
    if np.count_nonzero(chosen) < 2:
        return list(nodes[chosen].tolist())
    return list(nodes[chosen][np.argsort(-total_scores(cycle, task, nodes)[chosen], kind="stable")].tolist())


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

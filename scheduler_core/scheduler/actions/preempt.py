from functools import partial

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.eviction.dry_run import DRY_RUN_ARGUMENTS, preempt_by_dry_run
from scheduler_core.scheduler.eviction.findings import note_rollback
from scheduler_core.scheduler.eviction.search import VictimSearch
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.backlog import JobsByQueue
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import NominationCauses
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import has_network_topology
from scheduler_core.scheduler.placement.load import Load

_NOT_OURS = codes.NOT_VOLCANO_POD("preempt", {})
_MARKED = codes.MARKED_NOT_PREEMPTABLE("preempt", {})
_NOT_BEST_EFFORT = codes.NOT_BEST_EFFORT("preempt", {})
_OUT_OF_SCOPE = codes.OTHER_JOB("preempt", {})


class Preempt(Action):
    """Evicts pods of the same queue for a job that is below its minimum; then pods of the job itself."""

    name = "preempt"
    ARGUMENTS = (ERROR_CACHE, *DRY_RUN_ARGUMENTS)

    def execute(self) -> None:
        starving = []
        for job in self.cycle.starving_jobs():
            if has_network_topology(job):
                self.evidence.no_eviction(job, codes.TOPOLOGY_JOB(self.name, {}))
            else:
                starving.append(job)
        preemptors = JobsByQueue(self.tiers, starving)
        for queue in preemptors.queues():
            self.evidence.step("queue", queue=queue.ref)
            jobs = list(preemptors.drain(queue))
            for job in jobs:
                self._preempt_other_jobs(job)
            for job in jobs:
                self._preempt_within_job(job)

    def _preempt_other_jobs(self, job: Job) -> None:
        """Task by task while the job starves. The evictions stand only if the whole gang ends up pipelined."""
        if self.shortcuts.is_hopeless(job):
            return
        self.evidence.step("job", job)
        statement = Statement(self.cycle, job)
        for task in self.cycle.pending_tasks(job):
            if not self.tiers.job_starving(job):
                break
            if failure := self.shortcuts.make_room(self._preempt, task, statement):
                self.evidence.no_eviction(task, failure)
        if self.tiers.job_pipelined(job):
            statement.commit()
        else:
            note_rollback(statement)
            statement.discard()

    def _preempt_within_job(self, job: Job) -> None:
        """Each task stands alone here, so it also keeps any room that is simply free."""
        if self.shortcuts.is_hopeless_within(job):
            return
        for task in self.cycle.pending_tasks(job):
            statement = Statement(self.cycle, job)
            failure = self._preempt(task, statement, within_job=True)
            statement.commit()
            if failure:
                return

    def _preempt(self, preemptor: Task, statement: Statement, within_job: bool = False) -> Reason | None:
        """Pipelines the task on the best-scoring node where evictions make room, or says why there is none."""
        cycle = self.cycle
        if refusal := why_not_eligible(cycle, preemptor):
            return refusal
        cycle.pre_filter(preemptor)
        nodes = cycle.nodes_where_eviction_may_help(preemptor)
        if not nodes.any():
            return codes.NO_USEFUL_NODE(self.name, {"pod": preemptor.pod.ref})
        search = VictimSearch(cycle, preemptor, nodes, "shield_from_preempt", partial(_ruled_out, within_job))
        worth_trying = self.shortcuts.nodes_to_search(preemptor, nodes, statement, within_job)
        for window in cycle.window.all_round(nodes.nonzero()[0], self.nodes.count):
            if self.arguments["enableTopologyAwarePreemption"]:
                if preempt_by_dry_run(search, window, statement, self.arguments):
                    return None
                continue
            for index in self._best_first(preemptor, window, worth_trying):
                victims = search.victims_on(index)
                if victims is None:
                    continue
                if search.evict_until(partial(self._has_room, preemptor, index), index, victims, statement):
                    return None
                search.findings.eviction_failed(index)
        return search.findings.reason()

    def _has_room(self, task: Task, index: int) -> bool:
        """On the node, once its terminating pods have gone, and in the queue."""
        return self.nodes.fits_later(task.shape, index) and not self.tiers.refuse_allocation(task)

    def _best_first(self, task: Task, window: Indices, worth_trying: Mask) -> list[int]:
        """Scores are normalised over the whole window."""
        chosen = worth_trying[window]
        if np.count_nonzero(chosen) < 2:
            return list(window[chosen].tolist())
        scores = self.tiers.total_scores(task, Load(self.nodes, window, task.shape))
        return list(window[chosen][np.argsort(-scores[chosen], kind="stable")].tolist())


def why_not_eligible(cycle: Cycle, task: Task) -> Reason | None:
    """A pod that is nominated to a node waits for that node, and does not preempt again."""
    if not task.may_preempt:
        return codes.NEVER_PREEMPTS("preempt", {"pod": task.pod.ref})
    node = task.pod.nominated_node
    if node and not _nomination_is_void(cycle, task, node):
        causes = task.job.state(NominationCauses).reasons
        return codes.ALREADY_NOMINATED("preempt", {"pod": task.pod.ref, "node": node}, causes)
    return None


def _nomination_is_void(cycle: Cycle, task: Task, node: str) -> bool:
    """Only a filter voids it: not that the node has no room, nor that nobody was evicted after all."""
    index = cycle.nodes.index.get(node)
    if index is None:
        return False
    if task in cycle.pre_filtered or not any(plugin.needs_pre_filter for plugin in cycle.tiers.at["filter"]):
        refusals = cycle.predicates.on_node(task, index)
        if not refusals:
            return False
    else:  # such a filter fails on the task, which counts as a refusal that an eviction might mend
        refusals = [refusal for _, refusal in cycle.predicates.static(task).refusals if refusal.nodes[index]]
    if not all(refusal.resolvable for refusal in refusals):
        return True
    lower = (other for other in cycle.nodes.tasks[index] if other.pod.template.priority < task.pod.template.priority)
    return not any(_is_being_evicted(other.pod) for other in lower)


def _is_being_evicted(pod: Pod) -> bool:
    return pod.deleted_at is not None and codes.EVICTED.matches(pod.reason)


def _ruled_out(within_job: bool, preemptor: Task, task: Task) -> Reason | None:
    """Why a running pod is not even offered to the plugins as a victim."""
    if not task.job.queue_info:
        return _NOT_OURS
    if task.job.queue_info is not preemptor.job.queue_info:
        return codes.OTHER_QUEUE("preempt", {"queue": task.job.queue_info.ref})
    if (task.job is preemptor.job) != within_job:
        return _OUT_OF_SCOPE
    if preemptor.shape.best_effort and not task.shape.best_effort:
        return _NOT_BEST_EFFORT
    return None if task.preemptable else _MARKED

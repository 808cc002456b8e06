from functools import partial

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.eviction.dry_run import DRY_RUN_ARGUMENTS, preempt_by_dry_run
from scheduler_core.scheduler.eviction.findings import note_rollback
from scheduler_core.scheduler.eviction.nominations import why_not_eligible
from scheduler_core.scheduler.eviction.search import VictimRules, VictimSearch
from scheduler_core.scheduler.eviction.victim_tasks import evict_victim_tasks
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.backlog import JobsByQueue
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import has_network_topology
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.policies import EvictionPolicies

_NOT_OURS = codes.NOT_VOLCANO_POD("preempt", {})
_MARKED = codes.MARKED_NOT_PREEMPTABLE("preempt", {})
_NOT_BEST_EFFORT = codes.NOT_BEST_EFFORT("preempt", {})
_BEST_EFFORT = codes.BEST_EFFORT("preempt", {})
_NOT_RUNNING = codes.NOT_RUNNING_YET("preempt", {})
_OUT_OF_SCOPE = codes.OTHER_JOB("preempt", {})


class Preempt(Action):
    """Evicts pods of the same queue for a job that is below its minimum; then pods of the job itself."""

    name = "preempt"
    ARGUMENTS = (ERROR_CACHE, *DRY_RUN_ARGUMENTS)

    def execute(self) -> None:
        policies, starving = self.cycle.policies.evictions, []
        for job in self.cycle.starving_jobs():
            if policies.preempt_skips_topology_jobs and has_network_topology(job):
                self.evidence.no_eviction(job, codes.TOPOLOGY_JOB(self.name, {}))
            else:
                starving.append(job)
        preemptors, ties = JobsByQueue(self.tiers, starving), self.cycle.ledger.cluster.ties
        for queue in preemptors.queues() if policies.preempt_in_queue_order else preemptors.queues_by_chance(ties):
            self.evidence.step("queue", queue=queue.ref)
            jobs = list(preemptors.drain(queue))
            for job in jobs:
                self._preempt_other_jobs(job)
            for job in jobs:
                self._preempt_within_job(job)
        if policies.preempt_evicts_victim_tasks:
            evict_victim_tasks(self.cycle)

    def _preempt_other_jobs(self, job: Job) -> None:
        """Task by task while the job starves. The evictions stand only if the whole gang ends up pipelined."""
        if self.shortcuts.is_hopeless(job):
            return
        self.evidence.step("job", job)
        statement = Statement(self.cycle, job)
        for place, task in enumerate(self.cycle.pending_tasks(job)):
            if not self.tiers.job_starving(job):
                break
            search = partial(self._preempt, task, place, statement)
            if failure := self.shortcuts.search_once(search, task, statement):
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
        for place, task in enumerate(self.cycle.pending_tasks(job)):
            statement = Statement(self.cycle, job)
            failure = self._preempt(task, place, statement, within_job=True)
            statement.commit()
            if failure:
                return

    def _preempt(self, preemptor: Task, place: int, statement: Statement, within_job: bool = False) -> Reason | None:
        """Pipelines the task on the best-scoring node where evictions make room, or says why there is none."""
        cycle = self.cycle
        if refusal := why_not_eligible(cycle, preemptor):  # preemptionPolicy: Never, or it waits for earlier victims
            return refusal
        window = cycle.window_for_victims(preemptor, place)
        if not len(window):
            return codes.NO_USEFUL_NODE(self.name, {"pod": preemptor.pod.ref})
        nodes, policies = self.nodes.mask(window), cycle.policies.evictions
        ruled_out, needs_victims = partial(_ruled_out, policies, within_job), not policies.preempt_without_victims
        rules = VictimRules("shield_from_preempt", ruled_out, cycle.victims, needs_victims=needs_victims)
        search = VictimSearch(cycle, preemptor, nodes, rules)
        if self.arguments["enableTopologyAwarePreemption"]:
            return None if preempt_by_dry_run(search, window, statement, self.arguments) else search.findings.reason()
        worth_trying = self.shortcuts.nodes_to_search(preemptor, nodes, statement, within_job)
        for index in self._best_first(preemptor, window, worth_trying):
            victims = search.victims_on(index)
            if victims is None:
                continue
            if search.make_room(partial(self._has_room, preemptor, index), index, victims, statement):
                return None
            search.findings.eviction_failed(index, partial(self._queue_refusal, preemptor))
        return search.findings.reason()

    def _has_room(self, task: Task, index: int) -> bool:
        """On the node, once its terminating pods have gone, and in the queue."""
        return self.nodes.fits_later(task.shape, index) and not self._queue_refusal(task)

    def _queue_refusal(self, task: Task) -> Reason | None:
        if self.cycle.policies.evictions.preempt_asks_allocatable:
            return self.tiers.refuse_allocation(task)
        return self.tiers.overused(task.job.queue)

    def _best_first(self, task: Task, window: Indices, worth_trying: Mask) -> list[int]:
        """Scores are normalised over the whole window."""
        chosen = worth_trying[window]
        if np.count_nonzero(chosen) < 2:
            return list(window[chosen].tolist())
        scores = self.tiers.total_scores(task, Load(self.nodes, window, task.shape))
        return list(window[chosen][np.argsort(-scores[chosen], kind="stable")].tolist())


def _ruled_out(policies: EvictionPolicies, within_job: bool, preemptor: Task, task: Task) -> Reason | None:
    """Why a running pod is not even offered to the plugins as a victim."""
    if not task.job.queue_info:
        return _NOT_OURS
    if task.job.queue_info is not preemptor.job.queue_info:
        return codes.OTHER_QUEUE("preempt", {"queue": task.job.queue_info.ref})
    if (task.job is preemptor.job) != within_job:
        return _OUT_OF_SCOPE
    if task.status != RUNNING and not policies.preempt_bound_pods:
        return _NOT_RUNNING
    if not policies.preempt_best_effort_pods and task.shape.best_effort:
        return _BEST_EFFORT
    if policies.preempt_best_effort_pods and preemptor.shape.best_effort and not task.shape.best_effort:
        return _NOT_BEST_EFFORT
    return None if task.preemptable or (within_job and not policies.preemptable_within_job) else _MARKED

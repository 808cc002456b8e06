from functools import lru_cache, partial
from itertools import filterfalse

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import RUNNING
from scheduler_core.scheduler.eviction.dry_run import DRY_RUN_ARGUMENTS, preempt_by_dry_run
from scheduler_core.scheduler.eviction.job_turn import evict_for_job
from scheduler_core.scheduler.eviction.nominations import why_not_eligible
from scheduler_core.scheduler.eviction.search import VictimRules, VictimSearch
from scheduler_core.scheduler.eviction.victim_tasks import evict_victim_tasks
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.backlog import queues_by_chance
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import has_network_topology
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
        cycle, policies, shortcuts = self.cycle, self.cycle.policies.evictions, self.shortcuts.evictions
        self._rules = {within_job: _rules(cycle, within_job) for within_job in (False, True)}
        starving = self.shortcuts.starving_jobs()
        if policies.preempt_in_queue_order:
            queues = sorted(starving, key=self.tiers.queue_key)
        else:
            queues = queues_by_chance(starving, self.nodes.ties)
        for queue in queues:
            self.evidence.step("queue", queue=queue.ref)
            for job in filterfalse(self._leaves_to_topology, shortcuts.worth_evicting_for(starving[queue])):
                evict_for_job(cycle, shortcuts, job, self._preempt)
            for job in filterfalse(self._leaves_to_topology, shortcuts.worth_preempting_within(starving[queue])):
                self._preempt_within_job(job)
        if policies.preempt_evicts_victim_tasks:
            evict_victim_tasks(cycle)

    def _leaves_to_topology(self, job: Job) -> bool:
        if is_left := self.cycle.policies.evictions.preempt_skips_topology_jobs and has_network_topology(job):
            self.evidence.no_eviction(job, codes.TOPOLOGY_JOB(self.name, {}))
        return is_left

    def _preempt_within_job(self, job: Job) -> None:
        """Each task stands alone here, so it also keeps any room that is simply free."""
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
        search = VictimSearch(cycle, preemptor, self._rules[within_job])
        if self.arguments["enableTopologyAwarePreemption"]:
            return None if preempt_by_dry_run(search, window, statement, self.arguments) else search.why_in_vain(window)
        for index in self.shortcuts.evictions.nodes_by_score(preemptor, window, statement, within_job):
            victims = search.victims_on(index)
            has_room = partial(self._has_room, preemptor, index)
            if victims is not None and search.make_room(has_room, index, victims, statement):
                return None
        return search.why_in_vain(window, partial(self._queue_refusal, preemptor))

    def _has_room(self, task: Task, index: int) -> bool:
        """On the node, once its terminating pods have gone, and in the queue."""
        return self.nodes.fits_later(task.shape, index) and not self._queue_refusal(task)

    def _queue_refusal(self, task: Task) -> Reason | None:
        if self.cycle.policies.evictions.preempt_asks_allocatable:
            return self.tiers.refuse_allocation(task)
        return self.tiers.overused(task.job.queue)


def _rules(cycle: Cycle, within_job: bool) -> VictimRules:
    policies = cycle.policies.evictions
    ruled_out, needs_victims = partial(_ruled_out, policies, within_job), not policies.preempt_without_victims
    return VictimRules("shield_from_preempt", ruled_out, cycle.victims, needs_victims=needs_victims)


@lru_cache(maxsize=1024)
def _other_queue(ref: str) -> Reason:
    return codes.OTHER_QUEUE("preempt", {"queue": ref})


def _ruled_out(policies: EvictionPolicies, within_job: bool, preemptor: Task, task: Task) -> Reason | None:
    """Why a running pod is not even offered to the plugins as a victim."""
    if not task.job.queue_info:
        return _NOT_OURS
    if task.job.queue_info is not preemptor.job.queue_info:
        return _other_queue(task.job.queue_info.ref)
    if (task.job is preemptor.job) != within_job:
        return _OUT_OF_SCOPE
    if task.status != RUNNING and not policies.preempt_bound_pods:
        return _NOT_RUNNING
    if not policies.preempt_best_effort_pods and task.shape.best_effort:
        return _BEST_EFFORT
    if policies.preempt_best_effort_pods and preemptor.shape.best_effort and not task.shape.best_effort:
        return _NOT_BEST_EFFORT
    return None if task.preemptable or (within_job and not policies.preemptable_within_job) else _MARKED

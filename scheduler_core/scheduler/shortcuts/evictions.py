"""What one run of preempt or reclaim need not try."""

from typing import NamedTuple

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, PENDING, PIPELINED
from scheduler_core.scheduler.eviction.findings import sampled_nodes
from scheduler_core.scheduler.framework.shortcuts import Runnable, Search
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.shortcuts.eviction_bounds import PREEMPT, EvictionBounds
from scheduler_core.scheduler.shortcuts.shortfall import Shortfalls
from scheduler_core.scheduler.shortcuts.wait_list import WaitList


class Samples:
    """For each job, one task of each shape that is not bound yet."""

    def __init__(self) -> None:
        self._known: dict[Job, list[Task]] = {}

    def job_changed(self, job: Job) -> None:
        self._known.pop(job, None)

    def of(self, job: Job) -> list[Task]:
        if job not in self._known:
            unbound = (task for task in job.tasks if task.status in (PENDING, ALLOCATED, PIPELINED))
            self._known[job] = list({task.shape: task for task in unbound}.values())
        return self._known[job]


class _Failure(NamedTuple):
    statement: Statement
    task: Task
    reason: Reason
    in_a_row: int  # how many replicas have failed, each in the next window


class EvictionShortcuts:
    def __init__(
        self, action: Runnable, bounds: EvictionBounds, wait_list: WaitList, shortfalls: Shortfalls, samples: Samples
    ) -> None:
        self._cycle, self._bounds, self._wait_list = bounds.cycle, bounds, wait_list
        self._shortfalls, self._samples = shortfalls, samples
        self._promises = promises = bounds.promises
        self._is_preempt = action.name == "preempt"
        evidence, policies = self._cycle.evidence, self._cycle.policies.evictions
        obeys_room = policies.preempt_asks_allocatable if self._is_preempt else promises.reclaim_obeys_room
        self._skips_jobs = not evidence.detailed and obeys_room and promises.exact_rollback
        asks_filters_again = action.arguments.get("enableTopologyAwarePreemption")
        self._skips_replicas = promises.same_for_replicas and promises.exact_rollback
        self._skips_replicas &= not (evidence.trace or asks_filters_again)
        self._last_failure: _Failure | None = None
        evicts_victim_tasks = self._is_preempt and policies.preempt_evicts_victim_tasks
        self._only_serves_jobs = not (evicts_victim_tasks and self._cycle.tiers.at["victim_tasks"])

    def changes_nothing(self) -> bool:
        """Whether nobody can be evicted and no gang completed. It could then only hold places until the cycle ends."""
        cycle = self._cycle
        jobs = (job for job in cycle.backlog.to_allocate if job.pending)
        may_wait = self._skips_jobs and self._only_serves_jobs and not cycle.preemptors
        return may_wait and all(map(self._leaves_no_trace, jobs))

    def is_hopeless(self, job: Job) -> bool:
        self._bounds.refresh()
        return self._skips_jobs and self._leaves_no_trace(job)

    def is_hopeless_within(self, job: Job) -> bool:
        self._bounds.refresh()
        if not self._skips_jobs:
            return False
        return not (any(map(self._bounds.has_free_room, self._samples.of(job))) or self._may_evict_own(job))

    def search_once(self, search: Search, task: Task, statement: Statement) -> Reason | None:
        last, in_a_row, window = self._last_failure, 0, self._cycle.window
        if last and last.statement is statement and _is_replica(task, last.task):
            # Each window has its own evidence.
            if last.in_a_row >= window.rounds and (window.rounds < 2 or not self._cycle.evidence.detailed):
                return last.reason
            in_a_row = last.in_a_row
        operations = len(statement.operations)
        failure, self._last_failure = search(), None
        left_no_trace = len(statement.operations) == operations
        if failure and left_no_trace and self._skips_replicas and self._stands_for_its_replicas(task):
            self._last_failure = _Failure(statement, task, failure, in_a_row + 1)
        return failure

    def nodes_to_search(self, task: Task, nodes: Mask, statement: Statement, within_job: bool) -> Mask:
        bounds, job = self._bounds, task.job
        if self._is_preempt and self._may_evict_own(job):
            return nodes
        if within_job:
            reach = None
        else:
            reach = bounds.reach_now(job) if statement.operations and not self._is_preempt else bounds.reach(job)
        promising = bounds.nodes_for(task, nodes, reach)
        promising[sampled_nodes(self._cycle.evidence, nodes)] = True
        return promising

    def _stands_for_its_replicas(self, task: Task) -> bool:
        was_tried = task in self._cycle.fit_errors[task.job].by_task
        return not (task.pod.nominated_node or was_tried) and self._promises.filters_are_steady(task)

    def _leaves_no_trace(self, job: Job) -> bool:
        """No eviction, no nomination, no gang completed."""
        cycle = self._cycle
        if job not in self._wait_list.asleep or job in cycle.preemptors or self._may_evict_others(job):
            return False
        if cycle.evictions and not self._shortfalls.of(job, job.pending):
            return False
        return not (self._is_preempt and self._may_evict_own(job))

    def _may_evict_others(self, job: Job) -> bool:
        bounds = self._bounds
        if bounds.reach(job) is None or not any(map(bounds.may_evict, self._samples.of(job))):
            return False
        return any(map(self._cycle.may_evict_for, job.pending))

    def _may_evict_own(self, job: Job) -> bool:
        """Among pods of one template no task has a higher priority, just as among jobs of equal priority."""
        if not job.allocated:
            return False
        alike = len({task.pod.template for task in job.tasks}) == 1
        return not alike or bool(self._promises.open_tiers(PREEMPT, job.priority, job.queue, job.priority))


def _is_replica(task: Task, of: Task) -> bool:
    return task.pod.template is of.pod.template and task.shape is of.shape and not task.pod.nominated_node

"""What one run of preempt or reclaim need not try."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.framework.shortcuts import EvictionShortcuts, Runnable, Search
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.shortcuts.eviction_bounds import EvictionBounds
from scheduler_core.scheduler.shortcuts.load_scores import LoadScores
from scheduler_core.scheduler.shortcuts.nominated import NominatedJobs
from scheduler_core.scheduler.shortcuts.prospects import Prospects
from scheduler_core.scheduler.shortcuts.shortfall import Shortfalls
from scheduler_core.scheduler.shortcuts.wait_list import WaitList
from scheduler_core.scheduler.shortcuts.waiting import PodsByJob


class Knowledge(NamedTuple):
    """What outlasts a cycle."""

    wait_list: WaitList
    shortfalls: Shortfalls
    pods: PodsByJob
    nominated: NominatedJobs
    load_scores: LoadScores


class _Failure(NamedTuple):
    statement: Statement
    task: Task
    reason: Reason
    in_a_row: int  # how many replicas have failed, each in the next window


class BoundedEvictions(EvictionShortcuts):
    def __init__(self, action: Runnable, bounds: EvictionBounds, known: Knowledge) -> None:
        super().__init__(bounds.cycle)
        self._bounds = bounds
        self._wait_list, self._shortfalls, self._pods, self._nominated, self._load_scores = known
        self._promises = promises = bounds.promises
        self._is_preempt = action.name == "preempt"
        self._preempt_follows = self._nominated.preempts_to_come > 0
        evidence, policies = self.cycle.evidence, self.cycle.policies.evictions
        obeys_room = policies.preempt_asks_allocatable if self._is_preempt else promises.reclaim_obeys_room
        self._skips_jobs = not evidence.detailed and obeys_room and promises.exact_rollback
        asks_filters_again = action.arguments.get("enableTopologyAwarePreemption")
        self._skips_replicas = promises.same_for_replicas and promises.exact_rollback
        self._skips_replicas &= not (evidence.trace or asks_filters_again)
        self._last_failure: _Failure | None = None
        self._prospects: Prospects | None = None
        evicts_victim_tasks = self._is_preempt and policies.preempt_evicts_victim_tasks
        self._only_serves_jobs = not (evicts_victim_tasks and self.cycle.tiers.at["victim_tasks"])

    def changes_nothing(self) -> bool:
        """Whether nobody can be evicted and no gang completed. It could then only hold places until the cycle ends."""
        cycle = self.cycle
        jobs = (job for job in cycle.backlog.to_allocate if job.pending)
        may_wait = self._skips_jobs and self._only_serves_jobs and not cycle.preemptors
        return may_wait and all(
            self._leaves_no_trace(job) and not (self._is_preempt and self._may_evict_own(job)) for job in jobs
        )

    def worth_evicting_for(self, jobs: Iterable[Job]) -> Iterator[Job]:
        cycle, asleep = self.cycle, self._wait_list.asleep
        powerless: dict[int, bool] = {}  # by priority; most of a long backlog is passed over by this alone
        for job in jobs:
            if self._skips_jobs and job in asleep and not (cycle.evictions or job in cycle.preemptors):
                if job.priority not in powerless:
                    powerless[job.priority] = not self._bounds.reach(job).owners
                if powerless[job.priority]:
                    continue
            self._bounds.refresh()
            if not (self._skips_jobs and self._leaves_no_trace(job) and self._may_cut_short(job)):
                if self._is_preempt:
                    self._nominated.before_turn(job)
                yield job

    def worth_preempting_within(self, jobs: Iterable[Job]) -> Iterator[Job]:
        bounds, may_skip = self._bounds, self._skips_jobs and not self._preempt_follows
        for job in jobs:
            bounds.refresh()
            if not may_skip or bounds.has_free_room(self._pods[job].samples) or self._may_evict_own(job):
                self._nominated.before_turn_within(job)
                yield job

    def ends_turn(self, statement: Statement) -> bool:
        samples = self._pods[statement.job].samples
        if self.cycle.evidence.detailed or not self._skips_replicas or len(samples) > 1:
            return False
        is_refused = not self._is_preempt and self._bounds.queue_may_not_reclaim(samples[0])
        is_spent = is_refused or not self._prospects_of(samples[0], statement).nodes().any()
        if ends := is_spent and self._may_cut_short(statement.job):
            self._nominated.cut_short(statement.job)
        return ends

    def search_once(self, search: Search, task: Task, statement: Statement) -> Reason | None:
        last, in_a_row, window = self._last_failure, 0, self.cycle.window
        if last and last.statement is statement and _is_replica(task, last.task):
            # Each window has its own evidence.
            if last.in_a_row >= window.rounds and (window.rounds < 2 or not self.cycle.evidence.detailed):
                return last.reason
            in_a_row = last.in_a_row
        operations = len(statement.operations)
        failure, self._last_failure = search(), None
        left_no_trace = len(statement.operations) == operations
        if failure and left_no_trace and self._skips_replicas and self._stands_for_its_replicas(task):
            self._last_failure = _Failure(statement, task, failure, in_a_row + 1)
        return failure

    def nodes_to_search(self, task: Task, nodes: Indices, statement: Statement) -> Iterable[int]:
        prospects = self._prospects_of(task, statement)
        return prospects.in_turn(nodes[prospects.nodes()[nodes]])

    def nodes_by_score(self, task: Task, nodes: Indices, statement: Statement, within_job: bool) -> Iterable[int]:
        if not within_job:
            prospects = self._prospects_of(task, statement)
            return prospects.in_turn(self._best_first(task, nodes, prospects.nodes()[nodes].nonzero()[0]))
        places = np.arange(len(nodes))
        if not self._may_evict_own(task.job):
            if self._bounds.lacking_in_queue(task):
                return ()
            fit = self.cycle.predicates.static(task)
            places = places[fitting(task.shape, self.cycle.nodes.future, fit.resolvable)[nodes]]
        in_order: list[int] = self._best_first(task, nodes, places).tolist()
        return in_order

    def _best_first(self, task: Task, nodes: Indices, places: Indices) -> Indices:
        """Those at these places among the nodes. Some scores are normalised over all of them."""
        chosen = nodes[places]
        if len(chosen) < 2:
            return chosen
        scores = self._load_scores.of(task.shape, chosen)
        for plugin in self.cycle.tiers.at["score"]:
            if (more := plugin.score(task, nodes)) is not None:
                scores = scores + more[places]
        return chosen[(-scores).argsort(kind="stable")]

    def _prospects_of(self, task: Task, statement: Statement) -> Prospects:
        last = self._prospects
        if last and last.statement is statement and last.fit is self.cycle.predicates.static(task):
            return last
        self._prospects = Prospects(self._bounds, task, statement)
        return self._prospects

    def _stands_for_its_replicas(self, task: Task) -> bool:
        was_tried = task in self.cycle.fit_errors[task.job].by_task
        return not (task.pod.nominated_node or was_tried) and self._promises.filters_are_steady(task)

    def _may_cut_short(self, job: Job) -> bool:
        if self._preempt_follows and self._nominated.must_be_tried(job):
            return False
        return not self._is_preempt or self._nominated.can_be_made_up_for(job)

    def _leaves_no_trace(self, job: Job) -> bool:
        """No eviction, no nomination, no gang completed."""
        cycle = self.cycle
        if job in cycle.preemptors or self._may_evict_others(job):
            return False
        return (job in self._wait_list.asleep and not cycle.evictions) or bool(self._shortfalls.of(job, job.pending))

    def _may_evict_others(self, job: Job) -> bool:
        bounds = self._bounds
        if not bounds.reach(job).owners:
            return False
        samples = self._pods[job].samples
        if not self._is_preempt and not any(map(bounds.queue_has_room, samples)):
            return False
        return any(self.cycle.may_evict_for(task) and bounds.may_evict(task) for task in samples)

    def _may_evict_own(self, job: Job) -> bool:
        """Among pods of one template no task has a higher priority, just as among jobs of equal priority."""
        if not job.allocated:
            return False
        return not self._pods[job].are_alike or (job.queue, job.priority) in self._bounds.reach(job).owners


def _is_replica(task: Task, of: Task) -> bool:
    return task.pod.template is of.pod.template and task.shape is of.shape and not task.pod.nominated_node

"""allocate for a job with a network topology or sub-groups: dry runs in HyperNodes, and the best one for real."""

import heapq
from collections import defaultdict, deque
from collections.abc import Callable, Collection
from itertools import islice
from typing import NamedTuple

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Operation, Statement
from scheduler_core.scheduler.placement.job_topology import AllocatedHyperNodes, HyperNodeSearch, JobTopology, SubJob
from scheduler_core.scheduler.topology.explanation import DryRunFailures
from scheduler_core.scheduler.topology.order import subjob_order


class Scope(NamedTuple):
    """What allocate's loop over tasks is confined to."""

    subgroup: SubGroup | None = None
    nodes: Mask | None = None
    on_placed: Callable[[int, float], None] | None = None  # given the node and its score


WHOLE_JOB = Scope()
AllocateTasks = Callable[[Job, deque[Task], Scope], Statement | None]


class DryRun(NamedTuple):
    hypernode: HyperNode
    operations: list[Operation]
    left: list[Task]  # for the job's next turn
    score: float = 0
    allocated_in: tuple[tuple[SubJob, HyperNode | None], ...] = ()


class Allocation:
    def __init__(self, cycle: Cycle, topology: JobTopology, allocate_tasks: AllocateTasks) -> None:
        self.cycle, self.tiers, self.topology, self.job = cycle, cycle.tiers, topology, topology.job
        self._allocate_tasks = allocate_tasks
        self._node_scores: defaultdict[HyperNode, float] = defaultdict(float)  # summed over the pods tried there
        self._order = subjob_order(cycle.tiers, topology)
        self._failures = DryRunFailures(cycle, topology)

    def run(self, tasks: deque[Task]) -> Statement | None:
        search = self.topology.search()
        runs = self._dry_runs(tasks, search)
        if not runs:
            self._failures.explain(search)
            return None
        return self._for_real(self._best(runs), tasks)

    def _for_real(self, best: DryRun, tasks: deque[Task]) -> Statement:
        topology, statement = self.topology, Statement(self.cycle, self.job)
        statement.replay(best.operations)
        tasks.clear()
        tasks.extend(best.left)
        if self.tiers.job_ready(self.job):
            topology.allocated_in = best.hypernode.joined_with(topology.allocated_in)
            for subjob, hypernode in best.allocated_in:
                subjob.allocated_in = hypernode
            topology.remember()
        return statement

    def _place(self, subjob: SubJob, tasks: deque[Task], hypernode: HyperNode) -> Statement | None:
        allocated, tree = self.job.state(AllocatedHyperNodes), self.topology.tree

        def grow(node: int, score: float) -> None:
            self._node_scores[hypernode] += score
            if leaf := tree.leaf_of(node):
                allocated.so_far = leaf.joined_with(allocated.so_far)

        allocated.so_far = subjob.allocated_in
        scope = Scope(subjob.subgroup, hypernode.nodes if hypernode.parent else None, grow)
        statement = self._allocate_tasks(self.job, tasks, scope)
        self._grown_to, allocated.so_far = allocated.so_far, None
        return statement

    def run_anywhere(self, tasks: deque[Task]) -> Statement | None:
        """For a job without a limit. Only the scores draw its pods to where it has some already."""
        topology, subjob = self.topology, self.topology.subjobs[None]
        statement = self._place(subjob, tasks, topology.tree.root)
        if statement and self.tiers.job_ready(self.job):
            topology.allocated_in = subjob.allocated_in = self._grown_to
            topology.remember()
        return statement

    def _dry_runs(self, tasks: deque[Task], search: HyperNodeSearch) -> list[DryRun]:
        """Those that succeed in the first batch where any does."""
        work, batches = self.topology.split(tasks), self.tiers.hypernode_gradients(search)
        return next(filter(None, (self._try_batch(work, batch) for batch in batches)), [])

    def _try_batch(self, work: dict[SubJob, list[Task]], batch: list[HyperNode]) -> list[DryRun]:
        if self.job.subgroup_policies or any(hypernode.children for hypernode in batch):
            return [run for hypernode in batch if (run := self._try_job(work, hypernode))]
        # One sub-job in a HyperNode with nothing beneath it: the score is known beforehand, so the first to fit wins.
        batch = sorted(batch, key=lambda one: self._merit(one, *self._scores(self.job.tasks, [one])), reverse=True)
        return list(islice(filter(None, (self._try_job(work, hypernode) for hypernode in batch)), 1))

    def _try_job(self, work: dict[SubJob, list[Task]], hypernode: HyperNode) -> DryRun | None:
        tiers, work = self.tiers, dict(work)
        before = [(subjob, subjob.allocated_in) for subjob in work]
        self._forget_errors(lambda task: True)
        statement, score = Statement(self.cycle, self.job), 0.0
        turns = [(self._order(subjob), subjob) for subjob in work]
        heapq.heapify(turns)
        while turns:
            subjob = heapq.heappop(turns)[-1]
            search = subjob.search(hypernode)
            run = self._best_for_subjob(subjob, work.pop(subjob), search)
            if not run:
                self._failures.no_hypernode_for(subjob, search)
                continue
            statement.replay(run.operations)
            subjob.allocated_in, score = run.hypernode.joined_with(subjob.allocated_in), score + run.score
            if run.left:
                work[subjob] = run.left
                heapq.heappush(turns, (self._order(subjob), subjob))
            if tiers.job_ready(self.job):
                break
        after = tuple((subjob, subjob.allocated_in) for subjob, _ in before)
        for subjob, allocated_in in before:
            subjob.allocated_in = allocated_in
        operations, holds = list(statement.operations), tiers.job_ready(self.job) or tiers.job_pipelined(self.job)
        statement.discard()
        self._failures.job_tried(len(operations))
        left = [task for tasks in work.values() for task in tasks]
        return DryRun(hypernode, operations, left, score, after) if operations and holds else None

    def _best_for_subjob(self, subjob: SubJob, tasks: list[Task], search: HyperNodeSearch) -> DryRun | None:
        narrows = self.job.subgroup_policies or self.cycle.policies.hypernode_for_all_pending
        for batch in self.tiers.hypernode_gradients(search) if narrows else [[search.within]]:
            if runs := [run for hypernode in batch if (run := self._try_subjob(subjob, tasks, hypernode))]:
                scores = self._scores(subjob.tasks, [run.hypernode for run in runs])
                return self._best([run._replace(score=score) for run, score in zip(runs, scores, strict=True)])
        return None

    def _try_subjob(self, subjob: SubJob, tasks: list[Task], hypernode: HyperNode) -> DryRun | None:
        self._forget_errors(lambda task: task.subgroup is subjob.subgroup)
        if not hypernode.nodes.any():
            return None
        left = deque(tasks)
        statement = self._place(subjob, left, hypernode)
        self._failures.subjob_tried(subjob, tasks, hypernode, statement)
        if not statement or not statement.operations:
            return None
        run = DryRun(hypernode, list(statement.operations), list(left))
        statement.discard()
        return run

    def _scores(self, tasks: Collection[Task], hypernodes: list[HyperNode]) -> list[float]:
        opinions = [plugin.score_hypernodes(tasks, hypernodes) for plugin in self.tiers.at["score_hypernodes"]]
        return [sum(scores[place] for scores in opinions) for place in range(len(hypernodes))]

    def _merit(self, hypernode: HyperNode, score: float) -> tuple[float, int]:
        return score, self.cycle.ledger.cluster.ties.lot("podgroup", f"{self.job.name}/{hypernode.name}")

    def _best(self, runs: list[DryRun]) -> DryRun:
        return max(runs, key=lambda run: self._merit(run.hypernode, run.score))

    def _forget_errors(self, concerned: Callable[[Task], bool]) -> None:
        errors = self.cycle.fit_errors[self.job]
        for task in list(filter(concerned, errors.by_task)):
            errors.forget(task)
        self._failures.forget(concerned)

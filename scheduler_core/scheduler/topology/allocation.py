"""allocate for a job with a network topology or sub-groups: dry runs in HyperNodes, and the best one for real."""

import heapq
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import add_resources
from scheduler_core.scheduler.actions.placing import place
from scheduler_core.scheduler.amounts import excess
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.statement import Operation, Statement
from scheduler_core.scheduler.tasks import Task
from scheduler_core.scheduler.ties import lot
from scheduler_core.scheduler.topology.demands import GROWING_IN, Demands, Part, Search
from scheduler_core.scheduler.topology.room import no_hypernode_fits
from scheduler_core.scheduler.topology.tree import HyperNode


class DryRun(NamedTuple):
    hypernode: HyperNode
    operations: list[Operation]
    left: list[Task]  # for the job's next turn
    score: float = 0
    spans: tuple[tuple[Part, HyperNode | None], ...] = ()


class Setback(NamedTuple):
    """Of all the dry runs that fail, the one that got furthest says most about why."""

    placed: int
    reason: Reason | None


def allocate_by_topology(cycle: Cycle, job: Job, tasks: deque[Task], error_cache: bool) -> Statement | None:
    """Like `place`: takes tasks off the queue, and returns the open statement if the job is ready or pipelined."""
    demands = Demands(cycle.ledger, job)
    if demands.has_topology and demands.tree.fault:
        cycle.attempt(job).gate = demands.tree.fault
        return None
    if demands.has_topology and not (demands.has_limit and cycle.tiers.at["hypernode_gradients"]):
        lack = "the network-topology-aware plugin" if demands.has_limit else "highestTierAllowed or a known tier name"
        message = f"a networkTopology sets no limit without {lack}; Volcano places such jobs anywhere"
        cycle.cluster.warn(Problem("warning", "topology-ignored", message))
    allocation = Allocation(cycle, demands, error_cache)
    if demands.has_limit or job.policies:
        return allocation.run(tasks)
    return allocation.place(demands.parts[None], tasks, demands.tree.root)


class Allocation:
    def __init__(self, cycle: Cycle, demands: Demands, error_cache: bool) -> None:
        self.cycle, self.demands, self.job, self.error_cache = cycle, demands, demands.job, error_cache
        self.attempt = cycle.attempt(self.job)
        self._turn = demands.turns(cycle.tiers)
        self._stuck = Setback(0, None)  # a sub-group for which no HyperNode would do
        self._stopped = Setback(0, None)  # a task that was refused
        self._placed_before = self.job.ready + self.job.pipelined

    def run(self, tasks: deque[Task]) -> Statement | None:
        demands, search = self.demands, self.demands.search()
        work = demands.split(tasks)
        runs = next(filter(None, (self._try_batch(work, batch) for batch in search.batches(self.cycle.tiers))), None)
        if not runs:
            self._explain(search)
            return None
        best, statement = self._best(runs), Statement(self.cycle, self.job)
        statement.replay(best.operations)
        tasks.clear()
        tasks.extend(best.left)
        if self.cycle.tiers.job_ready(self.job):
            demands.span = best.hypernode.joined_with(demands.span)
            for part, span in best.spans:
                part.span = span
            demands.remember()
        return statement

    def place(self, part: Part, tasks: deque[Task], hypernode: HyperNode) -> Statement | None:
        memory, tree = self.job.memory, self.demands.tree

        def grow(task: Task) -> None:
            if leaf := tree.leaf_of(self.cycle.nodes.index[task.node or ""]):
                memory[GROWING_IN] = leaf.joined_with(memory[GROWING_IN])

        memory[GROWING_IN] = part.span
        within = hypernode.nodes if hypernode.parent else None
        statement = place(self.cycle, self.job, tasks, part.subgroup, within, self.error_cache, grow)
        del memory[GROWING_IN]
        return statement

    def _try_batch(self, work: dict[Part, list[Task]], batch: list[HyperNode]) -> list[DryRun]:
        if self.job.policies or any(hypernode.children for hypernode in batch):
            return [run for hypernode in batch if (run := self._try_job(work, hypernode))]
        # One part in a HyperNode with nothing beneath it: the score is known beforehand, so the first to fit wins.
        batch = sorted(batch, key=lambda one: self._merit(one, *self._scores(self.job.tasks, [one])), reverse=True)
        return list(islice(filter(None, (self._try_job(work, hypernode) for hypernode in batch)), 1))

    def _try_job(self, work: dict[Part, list[Task]], hypernode: HyperNode) -> DryRun | None:
        tiers, work = self.cycle.tiers, dict(work)
        spans_before = [(part, part.span) for part in work]
        self._forget_failures(lambda task: True)
        statement, score, stuck = Statement(self.cycle, self.job), 0.0, None
        turns = [(self._turn(part), part) for part in work]
        heapq.heapify(turns)
        while turns:
            part = heapq.heappop(turns)[-1]
            search = part.search(hypernode)
            run = self._best_for_part(part, work.pop(part), search)
            if not run:
                if part.subgroup and part.subgroup.policy and part.highest_tier is not None:
                    stuck = stuck or no_hypernode_fits(self.cycle, search, part.name)
                continue
            statement.replay(run.operations)
            part.span, score = run.hypernode.joined_with(part.span), score + run.score
            if run.left:
                work[part] = run.left
                heapq.heappush(turns, (self._turn(part), part))
            if tiers.job_ready(self.job):
                break
        spans = tuple((part, part.span) for part, _ in spans_before)
        for part, span in spans_before:
            part.span = span
        operations, holds = list(statement.operations), tiers.job_ready(self.job) or tiers.job_pipelined(self.job)
        statement.discard()
        if len(operations) >= self._stuck.placed:
            self._stuck = Setback(len(operations), stuck)
        left = [task for tasks in work.values() for task in tasks]
        return DryRun(hypernode, operations, left, score, spans) if operations and holds else None

    def _best_for_part(self, part: Part, tasks: list[Task], search: Search) -> DryRun | None:
        for batch in search.batches(self.cycle.tiers):
            if runs := [run for hypernode in batch if (run := self._try_part(part, tasks, hypernode))]:
                scores = self._scores(part.tasks, [run.hypernode for run in runs])
                return self._best([run._replace(score=score) for run, score in zip(runs, scores, strict=True)])
        return None

    def _try_part(self, part: Part, tasks: list[Task], hypernode: HyperNode) -> DryRun | None:
        self._forget_failures(lambda task: task.subgroup is part.subgroup)
        if not hypernode.nodes.any():
            return None
        left = deque(tasks)
        statement = self.place(part, left, hypernode)
        for task, failure in self.attempt.fit_errors.items():
            if hypernode.parent and task.subgroup is part.subgroup and failure.message.startswith("0/"):
                message = f"In hyperNode {hypernode.name}: {failure.message}"
                self.attempt.fit_errors[task] = replace(failure, message=message)
        if not statement or not statement.operations:
            placed = self.job.ready + self.job.pipelined - self._placed_before
            placed += 0 if statement else self.attempt.rolled_back
            stop = next(filter(None, map(self.attempt.stops.get, tasks)), None)
            if stop and placed >= self._stopped.placed:
                self._stopped = Setback(placed, stop)
            return None
        run = DryRun(hypernode, list(statement.operations), list(left))
        statement.discard()
        return run

    def _scores(self, tasks: Collection[Task], hypernodes: list[HyperNode]) -> list[float]:
        opinions = [plugin.score_hypernodes(tasks, hypernodes) for plugin in self.cycle.tiers.at["score_hypernodes"]]
        return [sum(scores[place] for scores in opinions) for place in range(len(hypernodes))]

    def _merit(self, hypernode: HyperNode, score: float) -> tuple[float, int]:
        return score, lot(self.cycle.cluster.seed, f"{self.job.name}/{hypernode.name}")

    def _best(self, runs: list[DryRun]) -> DryRun:
        return max(runs, key=lambda run: self._merit(run.hypernode, run.score))

    def _forget_failures(self, concerned: Callable[[Task], bool]) -> None:
        attempt = self.attempt
        for task in list(filter(concerned, attempt.stops)):
            del attempt.stops[task]
            attempt.fit_errors.pop(task, None)
            attempt.failed_roles.discard((task.subgroup, task.role))

    def _explain(self, search: Search) -> None:
        """The topology is to blame only if it kept the job from nodes, and not if the queue or all nodes refused."""
        attempt, root, stop = self.attempt, self.demands.tree.root, self._stopped.reason
        attempt.rolled_back = max(self._stuck.placed, self._stopped.placed)
        confined = self._stuck.reason or (search.highest_tier is not None and search.highest_tier < root.tier)
        if stop and (stop.code != "no-node-fits" or not confined or not self.cycle.tiers.at["hypernode_gradients"]):
            attempt.gate = None if stop in attempt.stops.values() else stop
            return
        if not self.job.policies:
            pending = self.demands.parts[None].search(root).need
            search = replace(search, need=add_resources(excess(search.need, pending), pending))
        reason = self._stuck.reason or no_hypernode_fits(self.cycle, search)
        attempt.gate = replace(reason, causes=(stop,) if stop else ())

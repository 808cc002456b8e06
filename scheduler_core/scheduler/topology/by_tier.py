"""allocate for a job with a hard topology, before plugins chose the HyperNodes to try."""

from collections import deque
from itertools import groupby
from operator import attrgetter

from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.placement.job_topology import HyperNodeSearch
from scheduler_core.scheduler.topology.allocation import Allocation, DryRun

_TIER = attrgetter("tier")


class AllocationByTier(Allocation):
    """Tries every HyperNode of a tier, the lowest tier first. The one whose nodes scored best in sum wins."""

    def _dry_runs(self, tasks: deque[Task], search: HyperNodeSearch) -> list[DryRun]:
        allowed = sorted((hypernode for hypernode in search.low_enough() if hypernode.parent), key=_TIER)
        only_pipelined: list[DryRun] = []
        for _, tier in groupby(allowed, _TIER):
            tried = [found for hypernode in tier if (found := self._try(tasks, hypernode))]
            if ready := [run for run, is_ready in tried if is_ready]:
                scores = self._scores(self.job.tasks, [run.hypernode for run in ready])
                return [run._replace(score=run.score + score) for run, score in zip(ready, scores, strict=True)]
            only_pipelined = only_pipelined or [run for run, _ in tried]
        return only_pipelined

    def _try(self, tasks: deque[Task], hypernode: HyperNode) -> tuple[DryRun, bool] | None:
        """With whether it makes the job ready."""
        subjob, left = self.topology.subjobs[None], deque(tasks)
        self._forget_errors(lambda task: True)
        statement = self._place(subjob, left, hypernode)
        self._failures.subjob_tried(subjob, list(tasks), hypernode, statement)
        if not statement or not statement.operations:
            return None
        allocated_in = ((subjob, hypernode.joined_with(subjob.allocated_in)),)
        run = DryRun(hypernode, list(statement.operations), list(left), self._node_scores[hypernode], allocated_in)
        is_ready = self.tiers.job_ready(self.job)
        statement.discard()
        return run, is_ready

"""Choosing a node for a task: filter, look at a window of what is left, score, break the tie."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices, Mask, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.node_verdicts import NodeChoice, trace_verdicts
from scheduler_core.scheduler.framework.predicates import Refusals, passing
from scheduler_core.scheduler.placement.load import Load


class NodePicker:
    """`within` confines it to some nodes. backfill's does not go `by_resources`."""

    def __init__(self, cycle: Cycle, task: Task, within: Mask | None, by_resources: bool) -> None:
        self.cycle, self.nodes, self.shape = cycle, cycle.nodes, task.shape
        self.within, self.by_resources = within, by_resources
        allowed = cycle.predicates.static(task).allowed
        allowed = allowed if within is None else allowed & within
        # A node has room if it will once its terminating pods have gone.
        self._fits = fitting(self.shape, self.nodes.future, allowed) if by_resources else allowed.copy()
        self._feasible = self._fits.nonzero()[0]

    def pick(self, task: Task, refusals: Refusals, nominated: str | None = None) -> int | FitError:
        """The index of the best node. `refusals` are those of the dynamic filters."""
        cycle, nodes = self.cycle, self.nodes
        fits = passing(self._fits, refusals)
        if nominated in nodes.index and fits[nodes.index[nominated]]:
            candidates = seen = np.array([nodes.index[nominated]])
        else:
            candidates = seen = cycle.window.take(fits.nonzero()[0] if refusals else self._feasible, nodes.count)
        if nodes.in_transit and self.by_resources and cycle.policies.idle_nodes_first:
            idle = seen[fitting(self.shape, nodes.idle, fits)[seen]]
            candidates = idle if len(idle) else seen
        if cycle.evidence.trace:
            trace_verdicts(cycle, task, refusals, self.by_resources, NodeChoice(fits, seen, candidates))
        if len(candidates) < 2:
            return int(candidates[0]) if len(candidates) else self._fit_error(task, refusals)
        scores = self._scores(task, candidates)
        best = candidates[scores == scores[scores.argmax()]]
        return int(best[(nodes.lots[best] * np.uint64(task.lot)).argmax()] if len(best) > 1 else best[0])

    def _scores(self, task: Task, candidates: Indices) -> Scores:
        return self.cycle.tiers.total_scores(task, Load(self.nodes, candidates, task.shape))

    def _fit_error(self, task: Task, refusals: Refusals) -> FitError:
        return self.cycle.fit_error(task, refusals, self.nodes.future if self.by_resources else None, self.within)

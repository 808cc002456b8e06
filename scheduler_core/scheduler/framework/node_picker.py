"""Choosing a node for a task: filter, look at a window of what is left, score, break the tie."""

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.reach import VOLCANOS_JOBS
from scheduler_core.scheduler.cache.arrays import Indices, Mask, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.cache.ties import luckiest
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.node_verdicts import NodeChoice, trace_verdicts
from scheduler_core.scheduler.framework.predicates import Refusals, as_filters, passing, with_outscored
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
        self._searched = self.nodes.count if within is None else int(within.sum())
        self.best_score = 0.0  # of the last pick. A node that has no rival is not scored.
        self._feasible = self._fits.nonzero()[0]

    def pick(self, task: Task, refusals: Refusals, nominated: int | None = None) -> int | FitError:
        """The index of the best node. `refusals` are those of the dynamic filters."""
        cycle, nodes = self.cycle, self.nodes
        fits = passing(self._fits, refusals)
        if nominated is not None and fits[nominated]:
            candidates = seen = np.array([nominated])
        else:
            feasible = fits.nonzero()[0] if refusals else self._feasible
            candidates = seen = cycle.window.take(feasible, nodes.count, self._searched)
        if nodes.in_transit and self.by_resources and cycle.policies.idle_nodes_first:
            idle = seen[fitting(self.shape, nodes.idle, fits)[seen]]
            candidates = idle if len(idle) else seen
        if cycle.evidence.trace:
            trace_verdicts(cycle, task, refusals, self.by_resources, NodeChoice(fits, seen, candidates))
        if not len(candidates):
            self.best_score = 0
            return self._fit_error(task, as_filters(refusals))
        best, self.best_score = candidates, 0
        if len(candidates) > 1:
            scores = self._scores(task, candidates)
            self.best_score = scores[scores.argmax()]
            best = candidates[scores == self.best_score]
        if refusals and any(refusal.after_scoring for _, refusal in refusals):
            self._warn_of_crash(task, best, refusals)
            # Volcano draws again in each cycle, so in time it comes to one of the best that passes.
            best = best[passing(fits, as_filters(refusals))[best]]
            if not len(best):
                return self._fit_error(task, with_outscored(fits, refusals))
        return luckiest(nodes, best, task)

    def _warn_of_crash(self, task: Task, best: Indices, refusals: Refusals) -> None:
        unbound = (codes.NO_VOLUME_TO_BIND.name, codes.CLAIM_ON_OTHER_NODE.name)
        if any(refusal.cause in unbound and refusal.nodes[best].any() for _, refusal in refusals):
            LedgerView(self.cycle.ledger).warn(
                "scheduler-crash",
                f"the best node for {task.job.ref} cannot serve its unbound claim. There the scheduler of v1.9.1, "
                "v1.10.1, v1.10.2 and v1.11 crashes, and never gets to later jobs; this run goes on",
                VOLCANOS_JOBS,
            )

    def pick_any(self, task: Task, refusals: Refusals) -> int | FitError:
        """Without a window or scores."""
        refusals = as_filters(refusals)
        feasible = passing(self._fits, refusals).nonzero()[0]
        if not len(feasible):
            return self._fit_error(task, refusals)
        return luckiest(self.nodes, feasible, task)

    def _scores(self, task: Task, candidates: Indices) -> Scores:
        return self.cycle.tiers.total_scores(task, Load(self.nodes, candidates, task.shape))

    def _fit_error(self, task: Task, refusals: Refusals) -> FitError:
        return self.cycle.fit_error(task, refusals, self.nodes.future if self.by_resources else None, self.within)

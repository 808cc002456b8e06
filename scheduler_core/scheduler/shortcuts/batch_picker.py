"""One node picker for a run of like tasks, for as long as nothing but its own placements has happened."""

from dataclasses import replace

import numpy as np

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.node_picker import NodePicker
from scheduler_core.scheduler.framework.predicates import Refusals
from scheduler_core.scheduler.placement.load import Load


class BatchPicker(NodePicker):
    """It scores all nodes' load at once, as it would be with no, one, two or more of these pods added."""

    def __init__(self, cycle: Cycle, task: Task, within: Mask | None, by_resources: bool) -> None:
        super().__init__(cycle, task, within, by_resources)
        self._static, self._version = cycle.predicates.static(task), self.nodes.version
        self._last_pick: tuple[Task, int] | None = None
        self._load_scores: Scores | None = None
        self._added: dict[int, int] = {}  # how many pods each node has been given since it was first scored
        self._scores_with: dict[int, Scores] = {}  # by that number
        self._unscored: list[int] = []
        self._error: FitError | None = None

    def serves(self, task: Task, within: Mask | None, by_resources: bool) -> bool:
        if self._last_pick and self.nodes.version == self._version + 1:
            last, index = self._last_pick
            if last.status in (ALLOCATED, BINDING) and last.node == self.nodes.names[index]:
                self._allocated(index)
        return (
            self.nodes.version == self._version
            and task.shape is self.shape
            and within is self.within
            and by_resources == self.by_resources
            and self.cycle.predicates.static(task) is self._static
        )

    def pick(self, task: Task, refusals: Refusals, nominated: int | None = None) -> int | FitError:
        best = super().pick(task, refusals, nominated)
        self._last_pick = (task, best) if isinstance(best, int) else None
        return best

    def _allocated(self, index: int) -> None:
        self._version += 1
        self._last_pick = self._error = None
        if self.by_resources and not self.nodes.fits_later(self.shape, index):
            self._fits[index] = False
            self._feasible = self._fits.nonzero()[0]
        elif self._load_scores is not None:
            self._unscored.append(index)

    def _fit_error(self, task: Task, refusals: Refusals) -> FitError:
        if refusals or not self._error:
            error = super()._fit_error(task, refusals)
            self._error = None if refusals else error
            return error
        reason = self._error.reason
        return replace(self._error, reason=codes.NO_NODE_FITS(reason.by, reason.facts | {"pod": task.pod.ref}))

    def _scores(self, task: Task, candidates: Indices) -> Scores:
        if self._load_scores is None and len(task.job.pending) == 1:  # no task follows that other scores would serve
            scores = self._score_load(candidates)
        else:
            scores = self._current_load_scores()[candidates]
        for plugin in self.cycle.tiers.at["score"]:
            if (more := plugin.score(task, candidates)) is not None:
                scores = scores + more
        return scores

    def _current_load_scores(self) -> Scores:
        if self._load_scores is None:
            self._load_scores = self._score_all(0)
        for index in self._unscored:
            self._added[index] = self._added.get(index, 0) + 1
        for index in self._unscored:
            added = self._added[index]
            if added not in self._scores_with:
                self._scores_with[added] = self._score_all(added)
            self._load_scores[index] = self._scores_with[added][index]
        self._unscored.clear()
        return self._load_scores

    def _score_all(self, added: int) -> Scores:
        """Each node's score once it has been given that many pods, counting those that it has been given already."""
        extra: Integers | None = None
        if self._added:
            extra = np.full(self.nodes.count, added)
            extra[list(self._added)] -= list(self._added.values())
            extra = np.maximum(extra[self._feasible], 0)
        scores = np.zeros(self.nodes.count)
        scores[self._feasible] = self._score_load(self._feasible, extra)
        return scores

    def _score_load(self, indices: Indices, extra: Integers | None = None) -> Scores:
        load = Load(self.nodes, indices, self.shape, extra)
        found = (plugin.score_load(load) for plugin in self.cycle.tiers.at["score_load"])
        return sum((scores for scores in found if scores is not None), np.zeros(len(indices)))

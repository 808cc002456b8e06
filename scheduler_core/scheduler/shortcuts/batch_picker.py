"""One node picker for a run of like tasks, for as long as nothing but its own placements has happened."""

from dataclasses import replace

import numpy as np

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import slots
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.node_picker import NodePicker
from scheduler_core.scheduler.framework.predicates import Refusals
from scheduler_core.scheduler.placement.load import Load

_SCORED_AT_ONCE = 4096  # up to so many scores, a call to the scorers costs more than its length does


class BatchPicker(NodePicker):
    """It scores all nodes' load at once, as it would be with no, one, two or more of these pods added."""

    def __init__(self, cycle: Cycle, task: Task, within: Mask | None, by_resources: bool) -> None:
        super().__init__(cycle, task, within, by_resources)
        self._static, self._version = cycle.predicates.static(task), self.nodes.version
        self._last_pick: tuple[Task, int] | None = None
        self._load_scores: Scores | None = None
        self._added = np.zeros(
            self.nodes.count, np.int64
        )  # how many pods each has been given since it was first scored
        self._scores_with: list[Scores] = []  # by that number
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
            self._added[index] += 1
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
            scores = self._current_load_scores(len(task.job.pending))[candidates]
        for plugin in self.cycle.tiers.at["score"]:
            if (more := plugin.score(task, candidates)) is not None:
                scores = scores + more
        return scores

    def _current_load_scores(self, pods_to_come: int) -> Scores:
        if self._load_scores is None:
            self._score_ahead(pods_to_come)
            self._load_scores = self._scores_with[0].copy()
        while self._unscored:
            index = self._unscored.pop()
            while (added := self._added.item(index)) >= len(self._scores_with):
                self._score_ahead(pods_to_come)
            self._load_scores[index] = self._scores_with[added][index]
        return self._load_scores

    def _score_ahead(self, pods_to_come: int) -> None:
        """Adds the next few numbers of pods to `_scores_with`, each for the nodes that would have room for another."""
        nodes, first = self._feasible, len(self._scores_with)
        room = slots(self.shape, self.nodes.future.take(nodes, axis=1)) if self.by_resources else None
        count = min(pods_to_come, _SCORED_AT_ONCE // len(nodes), pods_to_come if room is None else int(room.max())) or 1
        extra = np.arange(first, first + count)[:, None] - self._added[nodes]
        wanted = extra >= 0 if room is None else (extra >= 0) & (extra < room)
        numbers, places = wanted.nonzero()
        scores = np.zeros((count, self.nodes.count))
        scores[numbers, nodes[places]] = self._score_load(nodes[places], extra[wanted] if first + count > 1 else None)
        self._scores_with.extend(scores)

    def _score_load(self, indices: Indices, extra: Integers | None = None) -> Scores:
        return self.cycle.tiers.load_scores(Load(self.nodes, indices, self.shape, extra))

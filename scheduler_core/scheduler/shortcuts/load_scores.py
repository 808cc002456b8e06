"""Nodes' load scores, remembered by their load: a gang that is rolled back asks for the same in every cycle."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.load import Load

_MOST_KEPT = 50_000
_MOST_LOOKED_UP = 100  # to score more nodes than this at once is quicker


class LoadScores:
    """Serves one layout."""

    def __init__(self, tiers: Tiers, nodes: NodeTable) -> None:
        self._tiers, self._nodes = tiers, nodes
        self._known: dict[Shape, dict[tuple[int, bytes], float]] = {}
        self._kept = 0

    def of(self, shape: Shape, indices: Indices) -> Scores:
        if len(indices) > _MOST_LOOKED_UP:
            return self._tiers.load_scores(Load(self._nodes, indices, shape))
        if self._kept > _MOST_KEPT:
            self._known, self._kept = {}, 0
        known = self._known.setdefault(shape, {})
        keys = list(zip(indices.tolist(), self._nodes.loads(indices), strict=True))
        if new := [key for key in keys if key not in known]:
            load = Load(self._nodes, np.array([index for index, _ in new]), shape)
            known.update(zip(new, self._tiers.load_scores(load).tolist(), strict=True))
            self._kept += len(new)
        return np.array([known[key] for key in keys])

"""What a scorer is told of the nodes."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices, Integers
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.shapes import Shape


class Load:
    """Some nodes' usage as a scorer sees it, supposing that each had `extra` more pods of the shape."""

    def __init__(self, nodes: NodeTable, indices: Indices, shape: Shape, extra: Integers | None = None) -> None:
        self.nodes, self.indices, self.shape, self.extra = nodes, indices, shape, extra

    def allocatable(self, resource: str) -> Integers:
        return self._row(self.nodes.allocatable, resource)

    def used(self, resource: str) -> Integers:
        """Volcano's count: what is not idle."""
        used = self.allocatable(resource) - self._row(self.nodes.idle, resource)
        return self._plus_extra(used, self.shape.request.get(resource, 0))

    def requested(self, resource: str) -> Integers:
        """Kubernetes' count. SCORED_CPU and SCORED_MEMORY give it with defaults for what containers leave out."""
        return self._plus_extra(self._row(self.nodes.requested, resource), self.shape.requested.get(resource, 0))

    def _row(self, matrix: Integers, resource: str) -> Integers:
        row = self.nodes.rows.get(resource)
        return np.zeros(len(self.indices), np.int64) if row is None else matrix[row].take(self.indices)

    def _plus_extra(self, amounts: Integers, each: int) -> Integers:
        return amounts if self.extra is None else amounts + self.extra * each

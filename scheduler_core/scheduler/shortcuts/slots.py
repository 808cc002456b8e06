"""For each shape that waits, how many more of its pods the nodes could hold. Kept up for touched nodes only."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.nodes import NodeTable, slots
from scheduler_core.scheduler.cache.shapes import Shape


class SlotTable:
    def __init__(self, nodes: NodeTable) -> None:
        self.nodes = nodes
        self._columns: dict[tuple[Shape, bytes], int] = {}
        self._requests = np.ones((len(nodes.rows), 0))  # a row to a resource, a column to a shape; NaN if not requested
        self._asked = np.zeros((0, 1), np.intp)  # the rows that any shape requests
        self._divisors = np.zeros((0, 1, 0))  # the requests in those rows
        self._allowed = np.zeros((nodes.count, 0), np.bool_)
        self._counts = np.zeros((nodes.count, 0), np.int32)
        self._totals = np.zeros(0, np.int64)
        self._times_freed = nodes.times_freed  # as of those

    def column(self, shape: Shape, allowed: Mask) -> int:
        key = (shape, allowed.tobytes())
        if key not in self._columns:
            self._catch_up()
            column = self._columns[key] = len(self._columns)
            if column == len(self._totals):
                self._grow()
            self._requests[:, column] = np.nan
            for row, amount in shape.rows:
                self._requests[row, column] = amount
            self._asked = np.array(sorted({*self._asked.flat, *(row for row, _ in shape.rows)}))[:, None]
            self._divisors = self._requests[self._asked]
            self._allowed[:, column] = allowed
            self._counts[:, column] = slots(shape, self.nodes.future) * allowed
            self._totals[column] = self._counts[:, column].sum()
        return self._columns[key]

    def room(self, column: int) -> int:
        if self.nodes.touched:
            self._catch_up()
        total: int = self._totals.item(column)
        return total

    def has_room(self, column: int, pods: int) -> bool:
        """What was too little stays so until a node is freed, so there is mostly no need to catch up."""
        if self._times_freed == self.nodes.times_freed and self._totals.item(column) < pods:
            return False
        return self.room(column) >= pods

    def _catch_up(self) -> None:
        self._times_freed = self.nodes.times_freed
        touched = np.array(list(self.nodes.touched), np.intp)
        self.nodes.touched.clear()
        if not (len(touched) and self._columns):
            return
        free = np.maximum(self.nodes.future[self._asked, touched], 0.0)
        counts = np.fmin.reduce(free[:, :, None] / self._divisors).astype(np.int32)
        counts *= self._allowed.take(touched, axis=0)
        self._totals += np.add.reduce(counts - self._counts.take(touched, axis=0))
        self._counts[touched] = counts

    def _grow(self) -> None:
        """Spare columns allow no node."""
        more = max(len(self._totals) // 4, 8)
        widths = ((0, 0), (0, more))
        self._requests = np.pad(self._requests, widths, constant_values=2**62)
        self._allowed, self._counts = np.pad(self._allowed, widths), np.pad(self._counts, widths)
        self._totals = np.pad(self._totals, (0, more))

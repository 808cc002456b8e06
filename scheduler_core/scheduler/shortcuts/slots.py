"""For each shape that waits, how many more of its pods the nodes could hold. Kept up for touched nodes only."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.nodes import NodeTable, slots
from scheduler_core.scheduler.cache.shapes import Shape


class SlotTable:
    def __init__(self, nodes: NodeTable) -> None:
        self.nodes = nodes
        self._rows: dict[tuple[Shape, bytes], int] = {}
        self._requests = np.ones((len(nodes.rows), 0))  # a row to a resource, a column to a shape
        self._unasked = np.zeros((len(nodes.rows), 0))  # infinite where a shape does not ask for the resource
        self._asked: list[int] = []
        self._allowed = np.zeros((nodes.count, 0), np.bool_)
        self._counts = np.zeros((nodes.count, 0), np.int32)
        self._totals = np.zeros(0, np.int64)

    def column(self, shape: Shape, allowed: Mask) -> int:
        key = (shape, allowed.tobytes())
        if key not in self._rows:
            self._catch_up()
            column = self._rows[key] = len(self._rows)
            if column == len(self._totals):
                self._grow()
            for row, amount in shape.rows:
                self._requests[row, column], self._unasked[row, column] = amount, 0
            self._asked = sorted({*self._asked, *(row for row, _ in shape.rows)})
            self._allowed[:, column] = allowed
            self._counts[:, column] = slots(shape, self.nodes.future) * allowed
            self._totals[column] = self._counts[:, column].sum()
        return self._rows[key]

    def room(self, column: int) -> int:
        if self.nodes.touched:
            self._catch_up()
        return int(self._totals.item(column))

    def _catch_up(self) -> None:
        touched, used = np.fromiter(self.nodes.touched, np.intp), len(self._rows)
        self.nodes.touched.clear()
        if not (len(touched) and used):
            return
        free = self.nodes.future.take(touched, axis=1)[self._asked, :, None]
        room = free / self._requests[self._asked, None, :used] + self._unasked[self._asked, None, :used]
        counts = np.maximum(room.min(axis=0), 0).astype(np.int32) * self._allowed[touched, :used]
        self._totals[:used] += (counts - self._counts[touched, :used]).sum(axis=0)
        self._counts[touched, :used] = counts

    def _grow(self) -> None:
        more = max(len(self._totals), 16)
        widths = ((0, 0), (0, more))
        self._requests = np.pad(self._requests, widths, constant_values=1)
        self._unasked = np.pad(self._unasked, widths, constant_values=np.inf)
        self._allowed, self._counts = np.pad(self._allowed, widths), np.pad(self._counts, widths)
        self._totals = np.pad(self._totals, (0, more))

"""Node resources as integer matrices: a row to a resource, a column to a node."""

from collections.abc import Iterable
from functools import cached_property, reduce
from typing import Any

import numpy as np

from scheduler_core.model.objects import Node
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.model.ties import Ties
from scheduler_core.scheduler.cache import statuses as status
from scheduler_core.scheduler.cache.amounts import schedulable
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.node_facts import NodeFacts
from scheduler_core.scheduler.cache.shapes import SCORED_CPU, SCORED_MEMORY, Shape

# Whether a task of this status is taken out of `idle`, taken out of `future`, and counted in `requested`.
FOOTPRINTS: dict[str, tuple[int, int, int]] = {
    **dict.fromkeys((status.PENDING, status.SUCCEEDED, status.FAILED, status.ABSENT), (0, 0, 0)),
    **dict.fromkeys((status.ALLOCATED, status.BINDING, status.BOUND, status.RUNNING), (1, 1, 1)),
    status.RELEASING_FAILED: (1, 1, 1),
    status.RELEASING: (1, 0, 1),
    status.EVICTED: (1, 0, 0),
    status.PIPELINED: (0, 1, 1),
}
NOWHERE = FOOTPRINTS[status.ABSENT]
_PIPELINED = FOOTPRINTS[status.PIPELINED]
PODS = 2  # the row
_ANY_NUMBER = 2**31


def first_rows() -> dict[str, int]:
    return {name: row for row, name in enumerate(("cpu", "memory", "pods", SCORED_CPU, SCORED_MEMORY))}


class NodeTable:
    """Made anew when a node or a resource comes, goes or changes, so whatever is derived from it may be cached."""

    def __init__(self, nodes: Iterable[Node], rows: dict[str, int], ties: Ties, pods_resource: bool = True) -> None:
        self.objects = list(nodes)
        self.count = len(self.objects)
        self.names = [node.name for node in self.objects]
        self.index = {name: index for index, name in enumerate(self.names)}
        self.ties = ties
        self.lots = np.array([ties.hash(name) for name in self.names], np.uint64)
        self.total: Resources = {"cpu": 0, "memory": 0}
        offers = [schedulable(node.allocatable) for node in self.objects]
        for offer in offers:
            add_resources(self.total, offer)
        for name in self.total:
            rows.setdefault(name, len(rows))
        self.rows = dict(rows)
        columns = [[offer.get(name, 0) for offer in offers] for name in rows]
        self.allocatable: Integers = np.array(columns, np.int64).reshape(len(rows), self.count)
        self.on_every_node = {name for name, row in rows.items() if self.allocatable[row].min(initial=1) > 0}
        self.pod_limits = self.allocatable[PODS].tolist()
        if not pods_resource:  # only predicates counts a node's pods
            self.allocatable[PODS] = _ANY_NUMBER
        self._amounts = np.concatenate([self.allocatable, self.allocatable, np.zeros_like(self.allocatable)])
        self._shifts: dict[tuple[Shape, int, int, int], Integers] = {}
        self.tasks: list[dict[Task, None]] = [{} for _ in self.objects]
        self.used: Resources = {}  # over all nodes: allocatable less idle
        self.at_pod_limit = {index for index, limit in enumerate(self.pod_limits) if limit <= 0}
        self.pipelined: dict[Task, int] = {}  # with the node of each
        self.in_transit = 0  # tasks that make `idle` and `future` differ
        self.version = 0
        self.times_freed = 0  # rises whenever `future` grows
        self.touched: set[int] = set()  # columns of `future` written since this was last emptied
        self._make_views()

    def _make_views(self) -> None:
        """The three matrices are parts of one, so that a move is a single addition to a column."""
        idle, future, requested = self._amounts.reshape(3, len(self.rows), self.count)
        self.idle: Integers = idle  # free now
        self.future: Integers = future  # free once terminating pods have gone and pipelined ones have come
        self.requested: Integers = requested  # as Kubernetes' own filters and scorers count
        self._columns = list(self._amounts.T)
        # Single cells are read several times faster through a memoryview than through NumPy.
        self._idle, self._future = ([row.data for row in matrix] for matrix in (idle, future))
        self._pod_counts = requested[PODS].data

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a view would no longer be one."""
        views = ("idle", "future", "requested", "_columns", "_idle", "_future", "_pod_counts")
        return {name: value for name, value in vars(self).items() if name not in views}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_views()

    @cached_property
    def facts(self) -> NodeFacts:
        return NodeFacts(self.objects)

    def shift(self, task: Task, index: int, old: tuple[int, int, int], new: tuple[int, int, int]) -> None:
        """Changes a task's footprint on one node."""
        idle, future, requested = old[0] - new[0], old[1] - new[1], new[2] - old[2]
        key = (task.shape, idle, future, requested)
        if (shift := self._shifts.get(key)) is None:
            shift = self._shifts[key] = self._shift_of(*key)
        self._columns[index] += shift
        if idle:
            add_resources(self.used, task.shape.request, -idle)
        if future:
            self.touched.add(index)
            self.times_freed += future > 0
        if requested:
            if self._pod_counts[index] >= self.pod_limits[index]:
                self.at_pod_limit.add(index)
            else:
                self.at_pod_limit.discard(index)
        if new is NOWHERE:
            del self.tasks[index][task]
        else:
            self.tasks[index][task] = None
        if new is _PIPELINED:
            self.pipelined[task] = index
        elif old is _PIPELINED:
            del self.pipelined[task]
        self.in_transit += (new[0] != new[1]) - (old[0] != old[1])
        self.version += 1

    def _shift_of(self, shape: Shape, idle: int, future: int, requested: int) -> Integers:
        shift = np.zeros((3, len(self.rows)), np.int64)
        for row, amount in shape.rows:
            shift[0, row], shift[1, row] = idle * amount, future * amount
        for row, amount in shape.requested_rows:
            shift[2, row] = requested * amount
        return shift.ravel()

    def fits_now(self, shape: Shape, index: int) -> bool:
        return all(self._idle[row][index] >= amount for row, amount in shape.rows)

    def fits_later(self, shape: Shape, index: int) -> bool:
        for row, amount in shape.rows:  # noqa: SIM110  # a generator would take twice as long
            if self._future[row][index] < amount:
                return False
        return True

    def loads(self, indices: Indices) -> list[bytes]:
        """A key for each of these nodes, which is the same whenever its amounts are."""
        columns = np.ascontiguousarray(self._amounts.take(indices, axis=1).T)
        keys: list[bytes] = columns.view(f"V{columns[0].nbytes}").ravel().tolist()
        return keys

    def everywhere(self) -> Mask:
        return np.ones(self.count, np.bool_)

    def mask(self, indices: Iterable[int]) -> Mask:
        mask = np.zeros(self.count, np.bool_)
        mask[indices if isinstance(indices, np.ndarray) else list(indices)] = True
        return mask


def fitting(shape: Shape, free: Integers, among: Mask) -> Mask:
    """The nodes on which a matrix of free resources has room for one pod."""
    for row, amount in shape.rows:
        among = among & (free[row] >= amount)
    return among


def slots(shape: Shape, free: Integers) -> Integers:
    """How many pods each node has room for."""
    counts: Integers = np.maximum(reduce(np.minimum, [free[row] // amount for row, amount in shape.rows]), 0)
    return counts

"""Where the search for victims might still come to something, as one job's turn goes on."""

from collections.abc import Iterator

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import PODS
from scheduler_core.scheduler.cache.statuses import BOUND, RUNNING
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.shortcuts.eviction_bounds import RECLAIM, EvictionBounds


class Prospects:
    """For the job's pods of one shape. Only the nodes that are searched can change, and are looked at again."""

    def __init__(self, bounds: EvictionBounds, task: Task, statement: Statement) -> None:
        self.statement, self.fit = statement, bounds.cycle.predicates.static(task)
        self._bounds, self._cycle, self._task = bounds, bounds.cycle, task
        reach = bounds.reach_now(task.job) if bounds.stage == RECLAIM else bounds.reach(task.job)
        self._owners, self._reach = reach.owners, reach.most.copy()
        self._fits = bounds.nodes_for(task, reach)
        # An eviction that is rolled back may hide its victim from the scorers: a trace, but only the first time.
        self._may_hide = self._reach[PODS] > 0 if self._cycle.tiers.loses_victims else None
        hidden = [victim for victim in self._cycle.hidden if (victim.job.queue, victim.job.priority) in self._owners]
        self._searched = {self._cycle.nodes.index[victim.node or ""] for victim in hidden}
        self._narrowed_after = len(statement.operations)  # so many of the statement's operations

    def nodes(self) -> Mask:
        while self._searched:
            if self._fits[index := self._searched.pop()]:
                self._look_again(index)
        nodes = self._fits
        for row, lacking in self._bounds.lacking_in_queue(self._task):
            enough = self._reach[row] >= lacking
            nodes = nodes & (enough if self._may_hide is None else enough | self._may_hide)
        return nodes

    def in_turn(self, indices: Indices) -> Iterator[int]:
        """Call with those of `nodes` that are to be searched, in their order."""
        while len(indices):
            index, indices = indices.item(0), indices[1:]
            self._searched.add(index)
            yield index
            if self._bounds.stage == RECLAIM and self._narrowed_after != len(self.statement.operations):
                self._narrowed_after = len(self.statement.operations)
                self._fits = self._fits & self._bounds.nodes_for(self._task, self._bounds.reach_now(self._task.job))
                indices = indices[self._fits[indices]]

    def _look_again(self, index: int) -> None:
        nodes, owners = self._cycle.nodes, self._owners
        running = [task for task in nodes.tasks[index] if task.status in (RUNNING, BOUND)]
        exposed = [task for task in running if (task.job.queue_info, task.job.priority) in owners]
        held = [0] * len(self._reach)
        for task in exposed:
            for row, amount in task.shape.rows:
                held[row] += amount
        for row, amount in self._task.shape.rows:
            if nodes.future.item(row, index) + held[row] < amount:
                self._fits[index] = False
                return
        self._reach[:, index] = np.array(held)
        if self._may_hide is not None:
            self._may_hide[index] = not self._cycle.hidden.keys() >= set(exposed)

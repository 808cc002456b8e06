"""Telling, without trying, that a job cannot go further, and what it is short of."""

from collections.abc import Iterable
from typing import NamedTuple

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import NodeTable, slots
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.predicates import Predicates, StaticFit
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.plugin import Plugin
from scheduler_core.scheduler.shortcuts.promises import Promises
from scheduler_core.scheduler.shortcuts.slots import SlotTable


class EnqueueRoom(NamedTuple):
    plugin: Plugin
    queue: QueueInfo
    resource: str

    def room(self) -> float:
        return self.plugin.enqueue_room(self.queue, self.resource)

    def has(self, need: int) -> bool:
        return self.room() >= need


class QueueRoom(NamedTuple):
    plugin: Plugin
    queue: QueueInfo
    resource: str

    def room(self) -> float:
        return self.plugin.allocation_room(self.queue, self.resource)

    def has(self, need: int) -> bool:
        return self.room() >= need


class NodeRoom(NamedTuple):
    """In pods of one shape."""

    table: SlotTable
    column: int

    def room(self) -> float:
        return self.table.room(self.column)

    def has(self, need: int) -> bool:
        return self.table.has_room(self.column, need)


class Shortfall(NamedTuple):
    bottleneck: QueueRoom | NodeRoom
    need: int  # what it must have room for
    fitting: int  # how many of the tasks allocate would have placed
    tasks: list[Task]


def enqueue_bottleneck(tiers: Tiers, job: Job) -> EnqueueRoom | None:
    """A later tier may not get to vote, and a vote that reserves something has to be cast though the job fails."""
    for plugin in tiers.by_tier["enqueue_vote"][0]:
        rooms = {name: plugin.enqueue_room(job.queue, name) for name in job.min_asked}
        short = [(room / job.min_asked[name], name) for name, room in rooms.items() if room < job.min_asked[name]]
        if short:
            return EnqueueRoom(plugin, job.queue, min(short)[1])
        if plugin.reserves_on_vote:
            break
    return None


class Shortfalls:
    """Serves one layout."""

    def __init__(self, tiers: Tiers, predicates: Predicates, nodes: NodeTable, promises: Promises) -> None:
        self._tiers, self._predicates, self._promises = tiers, predicates, promises
        self._slots = SlotTable(nodes)
        self._node_rooms: dict[StaticFit, NodeRoom] = {}

    def of(self, job: Job, tasks: Iterable[Task]) -> Shortfall | None:
        """Set where the queue or the nodes have room for so few of these tasks that placing them comes to nothing."""
        by_shape: dict[Shape, list[Task]] = {}
        for task in tasks:
            by_shape.setdefault(task.shape, []).append(task)
        wanted = max(job.minimum - job.ready - job.pipelined, 1) if self._promises.all_or_nothing else 1
        spare = sum(map(len, by_shape.values())) - wanted
        for shape, alike in by_shape.items():
            if (needed := min(len(alike) - spare, len(alike))) > 0 and not shape.best_effort:
                count, bottleneck, unit = self._tightest(alike[0])
                # preempt and reclaim would use a node that a filter refuses as resolvable.
                if count < needed and not self._predicates.static(alike[0]).any_resolvable:
                    return Shortfall(bottleneck, needed * unit, count, alike)
        return None

    def _tightest(self, task: Task) -> tuple[int, QueueRoom | NodeRoom, int]:
        """How many pods like the task there is room for, what says so, and how much of it each takes."""
        shape, queue, fit = task.shape, task.job.queue, self._predicates.static(task)
        if fit not in self._node_rooms:
            self._node_rooms[fit] = NodeRoom(self._slots, self._slots.column(shape, fit.allowed))
        bottleneck: QueueRoom | NodeRoom = self._node_rooms[fit]
        count, unit = int(bottleneck.room()), 1
        for plugin in reversed(self._tiers.at["allocation_room"]):
            for resource, amount in shape.asked.items():
                room = plugin.allocation_room(queue, resource)
                if room < (count + 1) * amount:  # the queue is asked before the nodes, so it wins a tie
                    count, bottleneck, unit = max(int(room // amount), 0), QueueRoom(plugin, queue, resource), amount
        return count, bottleneck, unit


def record_shortfall(cycle: Cycle, short: Shortfall) -> Reason:
    """Leaves the evidence that trying would have left, and returns it."""
    task = short.tasks[short.fitting]
    cycle.evidence.gave_up(task.job, short.fitting)
    if refusal := cycle.tiers.refuse_allocation(task, short.fitting):
        cycle.evidence.task_refused(task, refusal)
        return refusal
    left = cycle.nodes.future.copy()
    taken = slots(task.shape, left) * cycle.predicates.static(task).allowed
    for row, amount in task.shape.rows:
        left[row] -= taken * amount
    error = cycle.fit_error(task, (), left)
    cycle.no_node_for(task, error)
    return error.reason

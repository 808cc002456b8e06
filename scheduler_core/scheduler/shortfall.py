"""Telling, without a trial, that a gang cannot start: its queue or the nodes have room for too few of its pods."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import no_fit, static_fit
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import slots
from scheduler_core.scheduler.shapes import Shape
from scheduler_core.scheduler.tasks import Task


class Shortfall(NamedTuple):
    gate: Hashable  # a column of the slot table, or a plugin with a queue and a resource
    need: int  # what the gate must have room for
    fitting: int  # how many of the tasks a trial would have placed
    tasks: list[Task]


def by_shape(tasks: Iterable[Task]) -> list[list[Task]]:
    alike: dict[Shape, list[Task]] = {}
    for task in tasks:
        alike.setdefault(task.shape, []).append(task)
    return list(alike.values())


def room_at(cycle: Cycle, gate: Any) -> float:
    if isinstance(gate, int):
        return cycle.scheduler.slots.room(gate)
    plugin, queue, resource = gate
    room: float = plugin.allocation_room(queue, resource)
    return room


def tightest(cycle: Cycle, task: Task) -> tuple[int, Hashable, int]:
    """How many pods like the task there is room for, the gate that says so, and how much of it each takes."""
    shape, queue, table = task.shape, task.job.queue, cycle.scheduler.slots
    key = (table, queue)
    if key not in shape.cache:
        shape.cache[key] = table.column(shape, static_fit(cycle, task).allowed)
    gate: Hashable = shape.cache[key]
    count, unit = table.room(shape.cache[key]), 1
    for plugin in reversed(cycle.tiers.at["allocation_room"]):
        for resource, amount in shape.asked.items():
            room = plugin.allocation_room(queue, resource)
            if room < (count + 1) * amount:  # the queue is asked before the nodes, so it wins a tie
                count, gate, unit = max(int(room // amount), 0), (plugin, queue, resource), amount
    return count, gate, unit


def shortfall(cycle: Cycle, job: Job, shapes: list[list[Task]]) -> Shortfall | None:
    """Set where placing these tasks is sure to come to nothing."""
    wanted = max(job.minimum - job.ready - job.pipelined, 1) if cycle.scheduler.all_or_nothing else 1
    spare = sum(map(len, shapes)) - wanted
    for tasks in shapes:
        if (needed := min(len(tasks) - spare, len(tasks))) > 0 and not tasks[0].shape.best_effort:
            count, gate, unit = tightest(cycle, tasks[0])
            if count < needed:
                return Shortfall(gate, needed * unit, count, tasks)
    return None


def record_shortfall(cycle: Cycle, short: Shortfall) -> None:
    """Leaves in the job's attempt what the trial would have left."""
    task = short.tasks[short.fitting]
    attempt = cycle.attempt(task.job)
    attempt.rolled_back = short.fitting
    if refusal := cycle.tiers.refuse_allocation(task, short.fitting):
        attempt.stops[task] = refusal
        return
    left = cycle.nodes.future.copy()
    taken = slots(task.shape, left) * static_fit(cycle, task).allowed
    for row, amount in task.shape.rows:
        left[row] -= taken * amount
    attempt.no_fit(task, no_fit(cycle, task, (), left))

"""Ties between nodes, which fall to the lots of the node and of the task."""

import numpy as np

from scheduler_core.model.ties import Purpose
from scheduler_core.scheduler.cache.arrays import Indices
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import NodeTable


def luckiest(nodes: NodeTable, indices: Indices, task: Task) -> int:
    """The one of those nodes that the task is placed on."""
    if len(indices) == 1:
        return int(indices[0])
    known = _winners(nodes, indices, task, "placing")
    index = known[0] if known else int(indices[(nodes.lots[indices] * np.uint64(task.lot)).argmax()])
    nodes.ties.note_winner("placing", task.pod.key, nodes.names[index])
    return index


def in_eviction_order(nodes: NodeTable, indices: Indices, task: Task) -> list[int]:
    """Tell `note_victims` of each on which the task finds some."""
    by_chance: list[int] = indices[(nodes.lots[indices] * np.uint64(task.lot)).argsort()].tolist()
    known = _winners(nodes, indices, task, "evicting")
    return list(dict.fromkeys(known + by_chance)) if known else by_chance


def note_victims(nodes: NodeTable, index: int, task: Task) -> None:
    nodes.ties.note_winner("evicting", task.pod.key, nodes.names[index])


def _winners(nodes: NodeTable, indices: Indices, task: Task, purpose: Purpose) -> list[int]:
    names = nodes.ties.winners(purpose, task.pod.key)
    return [index for name in names if (index := nodes.index.get(name, -1)) in indices] if names else []

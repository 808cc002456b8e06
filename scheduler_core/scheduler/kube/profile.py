"""The default profile's filters and scorers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.statuses import ABSENT, PENDING, PIPELINED
from scheduler_core.scheduler.cache.ties import luckiest
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.framework.window import Window
from scheduler_core.scheduler.placement.filters import Filters
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.placement.neighbours import Neighbours
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.placement.scorers import Scorers, Weights
from scheduler_core.scheduler.placement.volumes import VolumeFilters

_WEIGHTS = Weights(
    least_requested=1,
    most_requested=0,
    balanced_resource=1,
    node_affinity=2,
    pod_affinity=2,
    taint_toleration=3,
    image_locality=1,
    pod_topology_spread=2,
)


@dataclass(frozen=True)
class Fit:
    """What the nodes say to one pod."""

    nodes: Mask  # those that take it
    refusals: list[Refusal]
    free: Integers


class Profile:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._view = ledger, LedgerView(ledger)
        self._neighbours = Neighbours(self._view, hard_affinity_weight=1)
        self._filters = Filters(self._view, self._neighbours)
        self._volumes = VolumeFilters(self._view)
        self._window = Window()
        self._layout = -1
        ledger.on_move.append(self._moved)
        for task in ledger.tasks.values():
            self._moved(task, ABSENT, None)

    def open(self) -> None:
        """Call before a round of placements, once the ledger is open."""
        if self._layout != self._ledger.layout:
            self._layout = self._ledger.layout
            self._by_nodes: dict[Shape, list[Refusal]] = {}
            self._scorers = Scorers(self._view, self._neighbours, _WEIGHTS, balances_gpus=False)
            self._search_order = _zones_in_turn(self._ledger.nodes.facts.domains("topology.kubernetes.io/zone").of_node)
        self._neighbours.open()
        self._scorers.open()

    def looks_at_neighbours(self, task: Task) -> bool:
        """Whether a pod that comes to a node may let this one in."""
        rules = self._neighbours.rules.of(task)
        return bool(rules.affinity or rules.hard_spread)

    def fit(self, task: Task, nominees: Sequence[Task]) -> Fit:
        """A node must take it both without the pods that are nominated for that node and with them."""
        nodes = self._ledger.nodes
        if task.shape not in self._by_nodes:
            self._by_nodes[task.shape] = self._filters.by_nodes(task.shape)
        refusals = [*self._by_nodes[task.shape], *self._by_pods(task)]
        with self._seated(nominees):
            free = nodes.allocatable - nodes.requested
            if nominees:
                theirs = nodes.mask(nodes.index[nominee.node or ""] for nominee in nominees)
                refusals += [replace(refusal, nodes=refusal.nodes & theirs) for refusal in self._by_pods(task)]
        taking = fitting(task.shape, free, nodes.everywhere())
        for refusal in refusals:
            taking &= ~refusal.nodes
        return Fit(taking, refusals, free)

    def fits_beside_pods(self, task: Task, index: int, nominees: Sequence[Task]) -> bool:
        """For one node, leaving out what follows from the Node object alone."""
        nodes = self._ledger.nodes
        with self._seated(nominees):
            if any(nodes.allocatable[row, index] - nodes.requested[row, index] < need for row, need in task.shape.rows):
                return False
            if nominees and any(refusal.nodes[index] for refusal in self._by_pods(task)):
                return False
        return not any(refusal.nodes[index] for refusal in self._by_pods(task))

    def best_node(self, task: Task, fitting_nodes: Mask) -> int:
        nodes, order = self._ledger.nodes, self._search_order
        candidates = order[self._window.take(np.flatnonzero(fitting_nodes[order]), nodes.count, nodes.count)]
        if len(candidates) > 1:
            load = Load(nodes, candidates, task.shape)
            scores = self._scorers.by_load(load, load.requested)
            if (relative := self._scorers.among(task, candidates)) is not None:
                scores += relative
            candidates = candidates[scores == scores.max()]
        return luckiest(nodes, candidates, task)

    def _by_pods(self, task: Task) -> list[Refusal]:
        self._neighbours.relist()
        # The count of pods is a resource like any other here.
        refusals = [refusal for refusal in self._filters.by_pods(task) if refusal.cause != codes.POD_COUNT.name]
        return refusals + self._volumes.refusals(task) if task.pod.template.has_claims else refusals

    @contextmanager
    def _seated(self, nominees: Sequence[Task]) -> Iterator[None]:
        for nominee in nominees:
            self._ledger.move(nominee, PIPELINED, nominee.pod.nominated_node)
        yield
        for nominee in nominees:
            self._ledger.move(nominee, PENDING, None)

    def _moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._neighbours.moved(task, old_status)
        if task.pod.template.has_claims and task.status != PIPELINED:  # a nominee is promised no volume
            self._volumes.moved(task)


def _zones_in_turn(zones: Indices) -> Indices:
    """The nodes, one from each zone in turn, so that a search that stops early has still seen every zone."""
    members = defaultdict(list)
    for index, zone in enumerate(zones.tolist()):
        members[zone].append(index)
    return np.array([index for row in zip_longest(*members.values()) for index in row if index is not None], np.intp)

"""The room on the nodes and in the queues at one moment, and how far undetermined jobs could change it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scheduler_core.history.needs import Mask, Need, NodeTable, Request
from scheduler_core.history.state import State

Amounts = NDArray[np.float64]
Totals = defaultdict[str, float]  # by resource
_SLACK = 1e-6  # amounts are sums of floats


@dataclass
class Demand:
    """Pods that could be on any of some nodes."""

    pods: int
    total: Totals
    largest: Totals


class Room:
    def __init__(self, state: State, nodes: NodeTable) -> None:
        self._nodes, self._queues = nodes, state.records["queue"]
        self._free: defaultdict[str, Amounts] = defaultdict(self._nothing)
        self._doubtful: defaultdict[str, Amounts] = defaultdict(self._nothing)  # what undetermined jobs hold
        self._open: Mask = np.array([node.state == "Ready" for node in nodes.records], bool)
        self._demands: dict[str, Demand] = {}  # by rules: pods whose place is not known
        self._used: defaultdict[str, Totals] = defaultdict(_totals)  # by queue: of the other jobs
        self._asked: defaultdict[str, Totals] = defaultdict(_totals)  # and of the undetermined
        self._held: defaultdict[str, Totals] = defaultdict(_totals)

    def _nothing(self) -> Amounts:
        return np.zeros(len(self._nodes.records))

    def move_node(self, index: int, sign: int) -> None:
        for name, amount in self._nodes.records[index].data["allocatable"].items():
            self._free[name][index] += sign * amount

    def move_pod(self, node: int, queue: str | None, request: Request, sign: int, doubtful: bool) -> None:
        for name, amount in request:
            self._free[name][node] -= sign * amount
            if doubtful:
                self._doubtful[name][node] += sign * amount
            for one in self.path(queue):
                (self._held if doubtful else self._used)[one][name] += sign * amount

    def move_demand(self, need: Need, queue: str | None, sign: int, doubtful: bool) -> None:
        demand = self._demands.setdefault(need.rules, Demand(0, _totals(), _totals()))
        demand.pods += sign * need.pods
        for name, amount in need.request:
            demand.total[name] += sign * need.pods * amount
            demand.largest[name] = max(demand.largest[name], amount)
            for one in self.path(queue):
                (self._asked if doubtful else self._used)[one][name] += sign * need.pods * amount

    def path(self, queue: str | None) -> Iterator[str]:
        """The queue and those above it."""
        for _ in self._queues:  # a dump's parents may form a ring
            if queue not in self._queues:
                return
            yield queue
            queue = self._queues[queue].data["parent"]

    def places(self, need: Need, without_doubtful: bool = False) -> int:
        """How many such pods fit as things are, or if no undetermined job held anything."""
        more = self._doubtful if without_doubtful else {}
        room = {name: self._free[name] + more.get(name, 0) for name, _ in need.request}
        return int(_fitting(room, need.request)[self._nodes.masks[need.rules]].sum())

    def doubtful_on(self, need: Need) -> bool:
        """Whether an undetermined job has a pod on a node that these could use."""
        return bool((self._doubtful["pods"][self._nodes.masks[need.rules]] > _SLACK).any())

    def doubtful_in(self, queue: str | None, resource: str) -> bool:
        """Whether an undetermined job holds any in that queue, or in the cluster."""
        return bool((self._doubtful[resource].sum() if queue is None else self._held[queue][resource]) > _SLACK)

    def always_fits(self, need: Need, own: list[int]) -> bool:
        """Whether pods that are now on the nodes `own` would have had room wherever the undetermined ones went."""
        usable = self._nodes.masks[need.rules]
        rivals = [
            (self._nodes.masks[rules], demand)
            for rules, demand in self._demands.items()
            if demand.pods and self._nodes.overlap(rules, need.rules)
        ]
        if not rivals:
            return True
        counts = np.bincount(np.array(own, int), minlength=len(usable))
        usable = usable & (self._open | (counts > 0))
        room = {name: self._free[name] + self._doubtful[name] + counts * amount for name, amount in need.request}
        # Two bounds: each node has to take all of them; each of them costs as many places as it can.
        crowded = {name: room[name] - sum(nodes * demand.total[name] for nodes, demand in rivals) for name in room}
        cost = sum(
            demand.pods * max(np.ceil(demand.largest[name] / amount - _SLACK) for name, amount in need.request)
            for _, demand in rivals
        )
        left = _fitting(crowded, need.request)[usable].sum(), _fitting(room, need.request)[usable].sum() - cost
        return bool(max(left) >= need.pods)

    def could_exceed(self, queue: str | None, request: Request) -> bool:
        """Whether the undetermined jobs' pods, beside the others, are more than a capability allows."""
        return any(
            self._asked[one][name] > _SLACK and self._used[one][name] + self._asked[one][name] > limit + _SLACK
            for one, name, limit in self._capabilities(queue, request)
        )

    def always_exceeds(self, queue: str | None, need: Need) -> bool:
        """Whether a capability keeps these pods out even without the undetermined jobs."""
        amounts = dict(need.request)
        return any(
            self._used[one][name] + need.least * amounts[name] > limit + _SLACK
            for one, name, limit in self._capabilities(queue, need.request)
        )

    def _capabilities(self, queue: str | None, request: Request) -> Iterator[tuple[str, str, float]]:
        for one in self.path(queue):
            capability = self._queues[one].data["capability"]
            yield from ((one, name, capability[name]) for name, _ in request if capability.get(name))


def _totals() -> Totals:
    return defaultdict(float)


def _fitting(room: dict[str, Amounts], request: Request) -> Amounts:
    each: Amounts = np.min([np.floor(room[name] / amount + _SLACK) for name, amount in request], axis=0)
    return each.clip(0)

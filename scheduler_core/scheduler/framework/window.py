"""On a large cluster, Volcano stops looking once enough nodes fit, and its next search begins where that one ended."""

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices

ALWAYS_SEEN = 100


class Window:
    """Volcano's searches each overshoot by up to 16 nodes, as its workers race, so after a few its start is chance.

    Here the start moves with the searches that lead to a bind, and preempt and reclaim go round from there.
    """

    def __init__(self, percentage: int = 0) -> None:
        self._percentage, self.start = percentage, 0
        self.rounds = 1  # how many windows the nodes of the last search for victims make
        self._cycle = self._changed_at = self._all_round_at = 0

    def open(self, now: int, changed_at: int, period: int) -> None:
        self._cycle, self._changed_at, self._all_round_at = now // period, changed_at // period, 0

    @property
    def has_more_to_show(self) -> bool:
        """Whether the next cycle would search for victims on other nodes, though nothing has changed."""
        return self._cycle < self._all_round_at

    def take(self, feasible: Indices, node_count: int, searched: int) -> Indices:
        """The nodes that one search of `searched` nodes finds. The window moves past them."""
        size = self._size(searched)
        if len(feasible) < size:
            return feasible
        seen = _going_round(feasible, int(feasible.searchsorted(self.start)), size)
        if len(seen) == size < searched:
            self.start = (int(seen[-1]) + 1) % node_count
        return seen

    def for_victims(self, feasible: Indices, node_count: int, place: int) -> Indices:
        """The nodes that the task at that place in its job's turn finds. Each task and each cycle gets the next lot.

        Once the cycles since the last change have been all round they could only repeat, so the window rests.
        """
        size, first = self._size(node_count), int(feasible.searchsorted(self.start))
        self.rounds = -(-len(feasible) // size)
        if self.rounds > 1:
            all_round_at = self._changed_at + self.rounds
            self._all_round_at = max(self._all_round_at, all_round_at)
            first = (first + (min(self._cycle, all_round_at) % self.rounds + place) * size) % len(feasible)
        return _going_round(feasible, first, size)

    def _size(self, node_count: int) -> int:
        """How many fitting nodes are enough. With no percentage, half on a small cluster, down to 5% on a huge one."""
        percentage = self._percentage or max(50 - node_count // 125, 5)
        return max(node_count * percentage // 100, ALWAYS_SEEN)


def _going_round(nodes: Indices, first: int, most: int) -> Indices:
    if first == 0 or first + most <= len(nodes):
        return nodes[first : first + most]
    return np.concatenate((nodes[first:], nodes[: min(first, first + most - len(nodes))]))

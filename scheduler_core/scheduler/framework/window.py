"""On a large cluster, Volcano stops looking once enough nodes fit, and its next search begins where that one ended."""

from collections.abc import Iterator

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices

ALWAYS_SEEN = 100


def window_size(node_count: int) -> int:
    """How many fitting nodes are enough: half on a small cluster, down to 5% on a huge one."""
    return max(node_count * max(50 - node_count // 125, 5) // 100, ALWAYS_SEEN)


class Window:
    def __init__(self) -> None:
        self.start = 0

    def take(self, feasible: Indices, node_count: int) -> Indices:
        """The nodes that one search finds. The window moves past them."""
        size, first = window_size(node_count), int(feasible.searchsorted(self.start))
        if first == 0 or first + size <= len(feasible):
            seen = feasible[first : first + size]
        else:
            seen = np.concatenate((feasible[first:], feasible[: min(first, first + size - len(feasible))]))
        if node_count > ALWAYS_SEEN and len(seen) == size:
            self.start = (int(seen[-1]) + 1) % node_count
        return seen

    def all_round(self, feasible: Indices, node_count: int) -> Iterator[Indices]:
        """All of them, a window at a time. Volcano needs a cycle for each, as its window also moves when it fails."""
        size, first = window_size(node_count), int(feasible.searchsorted(self.start))
        going_round = np.concatenate((feasible[first:], feasible[:first]))
        return (going_round[start : start + size] for start in range(0, len(feasible), size))

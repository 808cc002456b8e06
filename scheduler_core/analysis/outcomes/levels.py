"""The journal as arrays: what nodes had free and what queues held, at every moment of the run.

A series has a value for each of `Levels.times`, which lasts until the next. A `slice` picks a stretch of them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from scheduler_core.analysis.outcomes.journal import NEVER, Journal
from scheduler_core.history.needs import Mask
from scheduler_core.history.usage import free_on
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.resources import scale

Series = NDArray[np.float64]
Indices = NDArray[np.intp]
SLACK = 1e-3  # shares are rounded to this


class Levels:
    """A row is a pod's stay, in the journal's order; after those, a stretch in which a node offered the same."""

    def __init__(self, journal: Journal, end: int) -> None:
        self._journal, self.stays = journal, journal.stays
        self.node_index = {name: index for index, name in enumerate(journal.nodes)}
        offers = [
            (name, one, later.at if later else NEVER)
            for name, versions in journal.nodes.items()
            for one, later in zip(versions, [*versions[1:], None], strict=True)
        ]
        stays = self.stays
        self.node = _array(
            [self.node_index.get(stay.node, -1) for stay in stays], (self.node_index[o[0]] for o in offers)
        )
        begins = _array([stay.bound for stay in stays], (one.at for _, one, _ in offers))
        ends = _array([stay.left for stay in stays], (until for _, _, until in offers))
        released = _array([stay.released for stay in stays], (until for _, _, until in offers))
        noted = [at for log in journal.reasons.values() for at, _ in log]
        noted += [version.at for log in journal.queues.values() for version in log]
        times = np.sort(np.concatenate([begins, ends, released, _array([0, end], noted)]))
        self.times = times[(times <= end) & np.append(True, times[1:] != times[:-1])]
        self.lengths = np.diff(self.times, append=end)
        self.whole = slice(0, len(self.times))
        self.begin, self.end, self.released = (np.searchsorted(self.times, at) for at in (begins, ends, released))

        of_stays = [stay.pod.data["request"] for stay in stays]
        requests = dict(zip(map(id, of_stays), of_stays, strict=True))
        numbers = {key: number for number, key in enumerate(requests)}
        self._requests = list(requests.values())
        self._request = _array(list(map(numbers.__getitem__, map(id, of_stays))))
        self._offers = [one for _, one, _ in offers]
        self._usable: dict[str, Mask] = {}
        self.taken, self._freed = cache(self._taken), cache(self._freed_at_edges)

    def between(self, began: int, ended: int | None) -> slice:
        """Up to the end of the run, and with it, if `ended` is None."""
        return slice(
            int(self.times.searchsorted(began)), int(self.times.searchsorted(NEVER if ended is None else ended))
        )

    def within(self, spans: Sequence[tuple[int, int | None]], during: slice) -> Mask:
        """Whether each moment lies in one of those spans of time, which are in order and do not overlap."""
        edges = [edge for began, ended in spans for edge in (began, NEVER if ended is None else ended)]
        inside: Mask = np.searchsorted(edges, self.times[during], side="right") % 2 == 1
        return inside

    def present(self, during: slice) -> Mask:
        rows: Mask = (self.begin < during.stop) & (self.end > during.start)
        return rows

    def steps(self, times: Sequence[int], values: Sequence[float], before: float = 0) -> Series:
        """A series that takes each value at its time."""
        lengths = np.diff(self.times.searchsorted(times), prepend=0, append=len(self.times))
        series: Series = np.array([before, *values], float).repeat(lengths)
        return series

    def usable(self, template: PodTemplate) -> Mask:
        """The nodes that its selectors and tolerations allowed whenever they were Ready."""
        if (rules := template.node_rules) not in self._usable:
            self._usable[rules] = np.array([all(map(template.may_use, each)) for each in self._when_ready], bool)
        return self._usable[rules]

    @cached_property
    def _when_ready(self) -> list[list[Node]]:
        manifests = self._journal.state.manifests
        ready = {n: {v.manifest for v in log if v.state == "Ready"} for n, log in self._journal.nodes.items()}
        return [[Node(name, manifests[one], 0) for one in versions] for name, versions in ready.items()]

    def rows_on(self, nodes: Mask) -> Mask:
        rows: Mask = np.append(nodes, False).take(self.node)  # a dumped pod's node may be missing
        return rows

    def allocated(self, rows: Indices, resource: str, during: slice) -> Series:
        """What those pods count against their queue."""
        amounts, size = self.taken(resource)[rows], during.stop - during.start + 1
        begin, end = (edge[rows].clip(during.start, during.stop) - during.start for edge in (self.begin, self.released))
        return np.cumsum((np.bincount(begin, amounts, size) - np.bincount(end, amounts, size))[:-1], dtype=float)

    def over_nodes(
        self, rows: Mask, during: slice, resources: Iterable[str], value: Callable[[Indices, list[Series]], Series]
    ) -> Series:
        """Sums over the nodes a value of what those rows leave free on each. Nothing free must be worth nothing."""
        row, node, when, _ = self._edges
        chosen = rows.take(row).nonzero()[0]
        # Both edges of each row are there, so the running sums are back at zero where one node follows another.
        free = [self._freed(resource).take(chosen).cumsum() / scale(resource) for resource in resources]
        values = value(node.take(chosen), free)
        moments = when.take(chosen)
        moments.clip(during.start, during.stop, out=moments)
        moves = np.bincount(moments, np.diff(values, prepend=0), during.stop + 1)
        return np.cumsum(moves[during], dtype=float)

    def free(self, nodes: Mask, resource: str) -> Series:
        return self.over_nodes(self.rows_on(nodes), self.whole, [resource], lambda _, free: free[0].clip(0))

    @cached_property
    def spare_pod_slots(self) -> float:
        """No node that was Ready ever had fewer."""
        row, _, _, sign = self._edges
        offered = -self.taken("pods")[len(self.stays) :]
        most_pods = (-sign * (row < len(self.stays))).cumsum().max(initial=0)
        return float(offered[offered > 0].min(initial=np.inf) - most_pods)

    @cached_property
    def _edges(self) -> tuple[Indices, Indices, Indices, NDArray[np.int8]]:
        """Each row's beginning and end, by node and then by time: the row, its node, the moment, and -1 or 1."""
        count, node, when = len(self.node), np.tile(self.node, 2), np.concatenate([self.begin, self.end])
        order = np.argsort(node * (len(self.times) + 1) + when, kind="stable")
        return order % max(count, 1), node[order], when[order], np.where(order < count, np.int8(-1), np.int8(1))

    def _freed_at_edges(self, resource: str) -> NDArray[np.int64]:
        """In the engine's whole units, which add up exactly and several times faster."""
        row, _, _, sign = self._edges
        freed: NDArray[np.int64] = np.rint(self.taken(resource) * scale(resource)).astype(np.int64)[row] * sign
        return freed

    def free_by_node(self, index: int, resource: str) -> Series:
        rows = np.flatnonzero(self.present(slice(index, index + 1)) & (self.node >= 0))
        return np.asarray(-np.bincount(self.node[rows], self.taken(resource)[rows], len(self.node_index)), float)

    def _taken(self, resource: str) -> Series:
        """By row. What a node offers is negative."""
        by_request = np.array([resource == "pods" or one.get(resource, 0) for one in self._requests], float)
        offered = [-free_on(one.state, one.allocatable.get(resource, 0), 0) for one in self._offers]
        return np.concatenate([by_request[self._request], offered])


def _array(first: list[int], more: Iterable[int] = ()) -> Indices:
    return np.array([*first, *more], np.intp)

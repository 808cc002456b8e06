"""Whether a gang would have had room, at each moment of a stretch, had certain pods not been there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.outcomes.demands import Demand
from scheduler_core.analysis.outcomes.levels import SLACK, Indices, Series
from scheduler_core.analysis.outcomes.review import Review
from scheduler_core.history.needs import Mask
from scheduler_core.history.records import Record


class _Placing(NamedTuple):
    """A way for a gang to fit: `needed` places, of which each node has at most `most`, each taking `request`."""

    request: dict[str, Series]  # by resource, then by node
    most: Series
    needed: int


class Room:
    """It errs towards no room: a finding must not blame jobs that were not in the way."""

    def __init__(self, review: Review, group: Record, demand: Demand, started: int | None) -> None:
        self._review, self._levels, self._group, self._demand = review, review.levels, group, demand
        self._placings = list(self._ways(started))

    def in_queue(self, without: Indices, during: slice) -> Mask:
        review, fits = self._review, np.ones(during.stop - during.start, bool)
        for queue in review.allocations.lineage(self._group.data["queue"]):
            gone = without[review.in_queue(queue)[without]]
            for resource, amount in self._demand.total.items():
                if np.isfinite(limit := review.limit(queue, resource)[during]).any():
                    others = review.allocated(queue, resource)[during] - self._levels.allocated(gone, resource, during)
                    fits &= others + amount <= limit + SLACK
        return fits

    def on_nodes(self, without: Indices, during: slice) -> Mask:
        there = self._levels.present(during)
        there[without] = False
        rows, fits = np.flatnonzero(there), np.zeros(during.stop - during.start, bool)
        for placing in self._placings:
            fits |= self._places(placing, rows, during) >= placing.needed
        return fits

    def _ways(self, started: int | None) -> Iterator[_Placing]:
        """Anywhere, if only room matters. Where that leaves out too much, also as it was placed in the end."""
        review, demand, index = self._review, self._demand, self._levels.node_index
        if demand.needs_only_room:
            request = {name: np.full(len(index), n, float) for name, n in (demand.largest | {"pods": 1}).items()}
            yield _Placing(request, (demand.nodes & review.seen_nodes).astype(float) * demand.pods, demand.pods)
        if started is None or (demand.needs_only_room and demand.is_uniform):
            return
        stays = (review.journal.stays[row] for row in review.group_rows.get(self._group.name, ()))
        placed = [stay for stay in stays if stay.bound <= started < stay.released and stay.node in index]
        if len(placed) >= demand.pods:
            request = defaultdict(lambda: np.zeros(len(index)))
            for stay in placed[: demand.pods]:
                for name, amount in (stay.pod.data["request"] | {"pods": 1}).items():
                    request[name][index[stay.node]] += amount
            yield _Placing(request, request["pods"].clip(max=1), int(np.count_nonzero(request["pods"])))

    def _places(self, placing: _Placing, rows: Indices, during: slice) -> Series:
        def places(node: Indices, free: list[Series]) -> Series:
            each: Series = placing.most[node]
            for room, request in zip(free, placing.request.values(), strict=True):
                np.minimum(each, (room + SLACK / 2) / np.maximum(request, 1e-9)[node], out=each)
            return np.floor(each.clip(0), out=each)

        usable = np.append(placing.most > 0, False)[self._levels.node[rows]]
        return self._levels.over_nodes(rows[usable], during, placing.request, places)

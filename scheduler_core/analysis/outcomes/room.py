"""Whether a gang would have had room, at each moment of a stretch, had certain pods not been there."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.outcomes.demands import Demand
from scheduler_core.analysis.outcomes.levels import SLACK, Indices, Series
from scheduler_core.analysis.outcomes.review import Review
from scheduler_core.history.needs import Mask
from scheduler_core.history.records import Record


class _Placing(NamedTuple):
    """A way for a gang to fit: `needed` places, of which each node has at most `most`, each taking `request`."""

    request: Mapping[str, Series | float]  # by resource, and then perhaps by node
    most: Series
    needed: int


class Room:
    """It errs towards no room: a finding must not blame jobs that were not in the way."""

    def __init__(self, review: Review, group: Record, demand: Demand, started: int | None) -> None:
        self._review, self._levels, self._group, self._demand = review, review.levels, group, demand
        self._started = started

    @cached_property
    def _placings(self) -> list[tuple[_Placing, Mask]]:
        """Each with the rows on the nodes that it may use."""
        return [(placing, self._levels.rows_on(placing.most > 0)) for placing in self._ways(self._started)]

    def in_queue(self, without: Indices, during: slice) -> Mask:
        review, fits = self._review, np.ones(during.stop - during.start, bool)
        for queue in review.allocations.lineage(self._group.data["queue"]):
            gone = without[review.in_queue(queue)[without]]
            for resource, amount in self._demand.total.items():
                over = review.allocated(queue, resource)[during] + amount
                over -= review.limit(queue, resource)[during]
                if (fits & (over > SLACK)).any():
                    fits &= over - self._levels.allocated(gone, resource, during) <= SLACK
        return fits

    def on_nodes(self, without: Indices, during: slice) -> Mask:
        there = self._levels.present(during)
        there[without] = False
        fits = np.zeros(during.stop - during.start, bool)
        for placing, usable in self._placings:
            fits |= self._places(placing, there & usable, during) >= placing.needed
        return fits

    def _ways(self, started: int | None) -> Iterator[_Placing]:
        """Anywhere, if only room matters. Where that leaves out too much, also as it was placed in the end."""
        review, demand, index = self._review, self._demand, self._levels.node_index
        if demand.needs_only_room:
            has_slots = demand.largest and self._levels.spare_pod_slots >= demand.pods
            yield _Placing(
                demand.largest | ({} if has_slots else {"pods": 1}),
                (demand.nodes & review.seen_nodes).astype(float) * demand.pods,
                demand.pods,
            )
        if started is None or (demand.needs_only_room and demand.is_uniform):
            return
        stays = (review.journal.stays[row] for row in review.group_rows.get(self._group.name, ()))
        placed = [stay for stay in stays if stay.bound <= started < stay.released and stay.node in index]
        if len(placed) >= demand.pods:
            request: defaultdict[str, Series] = defaultdict(lambda: np.zeros(len(index)))
            for stay in placed[: demand.pods]:
                for name, amount in (stay.pod.data["request"] | {"pods": 1}).items():
                    request[name][index[stay.node]] += amount
            yield _Placing(request, request["pods"].clip(max=1), int(np.count_nonzero(request["pods"])))

    def _places(self, placing: _Placing, rows: Mask, during: slice) -> Series:
        def places(node: Indices, free: list[Series]) -> Series:
            each: Series = placing.most.take(node)
            for room, request in zip(free, placing.request.values(), strict=True):
                room += SLACK / 2
                room /= np.maximum(request, 1e-9)[node] if isinstance(request, np.ndarray) else request
                np.minimum(each, room, out=each)
            np.floor(np.maximum(each, 0, out=each), out=each)
            return each

        return self._levels.over_nodes(rows, during, placing.request, places)

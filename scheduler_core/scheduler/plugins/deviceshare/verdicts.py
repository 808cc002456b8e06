"""What every node's cards say to a request. A node is asked again only once its shares have changed."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

import numpy as np

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.plugins.deviceshare.cards import Assignment, Card, NoRoom, Share, Sharing

_MOST_REQUESTS = 256  # whose verdicts are kept
_NOT_REFUSED = -1


class Verdicts:
    """To one request, by the nodes' indices."""

    def __init__(self, count: int) -> None:
        self.as_of = 0  # the number of the last change that they have seen
        self.scores = np.zeros(count)
        self._kinds: dict[NoRoom, int] = {}
        self._refused_as = np.full(count, _NOT_REFUSED)
        self._free = np.zeros(count, object)  # an annotation may state more than 64 bits hold

    def accept(self, node: int, score: float) -> None:
        self._refused_as[node], self.scores[node] = _NOT_REFUSED, score

    def refuse(self, node: int, no_room: NoRoom, free: int) -> None:
        self._refused_as[node] = self._kinds.setdefault(no_room, len(self._kinds))
        self.scores[node], self._free[node] = 0, free

    def refusals(self) -> Iterator[tuple[NoRoom, Mask, int]]:
        """Each with its nodes and the most that one of them has free, in the order of their first nodes."""
        masks = [(no_room, nodes) for no_room, kind in self._kinds.items() if (nodes := self._refused_as == kind).any()]
        for no_room, nodes in sorted(masks, key=lambda entry: int(entry[1].argmax())):
            yield no_room, nodes, self._free[nodes].max()


class VerdictTable:
    """Serves one node table. `shares` gives what is held on a node."""

    def __init__(
        self,
        sharing: Sharing[Any],
        nodes: NodeTable,
        cards: Mapping[str, list[Card]],
        shares: Callable[[str], list[Share]],
    ) -> None:
        self._sharing, self._nodes, self._cards, self._shares = sharing, nodes, cards, shares
        self.with_cards = nodes.mask(nodes.index[name] for name in cards)
        self._changes, self._changed_at = 1, self.with_cards.astype(np.int64)
        self._known: dict[Hashable, Verdicts] = {}  # the one that was asked for last comes last

    def shares_changed(self, node: str) -> None:
        if node in self._cards:
            self._changes += 1
            self._changed_at[self._nodes.index[node]] = self._changes

    def to(self, request: Hashable) -> Verdicts:
        request = self._sharing.for_any_holder(request)
        verdicts = self._known.pop(request) if request in self._known else Verdicts(self._nodes.count)
        self._known[request] = verdicts
        if len(self._known) > _MOST_REQUESTS:
            del self._known[next(iter(self._known))]
        for index in (self._changed_at > verdicts.as_of).nonzero()[0].tolist():
            name = self._nodes.names[index]
            cards, held = self._cards[name], self._shares(name)
            verdict = self._sharing.assign(request, cards, held)
            if isinstance(verdict, Assignment):
                verdicts.accept(index, verdict.score)
            else:
                verdicts.refuse(index, verdict, self._sharing.free(request, cards, held))
        verdicts.as_of = self._changes
        return verdicts

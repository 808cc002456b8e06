"""Where Volcano leaves a choice to chance, it falls to a hash of the seed and the names involved.

Under masked names it would fall otherwise, so a masked scenario says how its ties fell under the real ones.
It gives winners and orders, and never a hash, against which a guess at a single name could be checked.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

Purpose = Literal["placing", "evicting"]

_LOW_BITS = 2**32 - 1


@dataclass(frozen=True)
class Draws:
    """How ties fell with one seed. Objects are named by reference, and nodes by name."""

    seed: int = 0
    placing: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by pod: the nodes that won, the best first
    evicting: Mapping[str, Sequence[str]] = field(default_factory=dict)  # likewise, where it looked for victims
    order: Sequence[str] = ()  # by lot
    names: Sequence[str] = ()  # PodGroups, as their names sorted
    choices: Mapping[str, int] = field(default_factory=dict)  # by `REF of N`: which of so many

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}


class Ties:
    def __init__(self, seed: int = 0, draws: Draws | None = None) -> None:
        self.seed = seed
        self._draws = draws if draws and draws.seed == seed else Draws()
        self._winners = {"placing": self._draws.placing, "evicting": self._draws.evicting}
        self._ranks = {ref: rank for rank, ref in enumerate(self._draws.order, 1)}
        self._sort_names = {ref: f" {rank:09}" for rank, ref in enumerate(self._draws.names)}

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def hash(self, name: str) -> int:
        """An odd 64-bit number, so that multiplying two of them loses nothing."""
        return int.from_bytes(hashlib.blake2b(f"{self.seed}/{name}".encode(), digest_size=8).digest()) | 1

    def lot(self, kind: str, name: str) -> int:
        """Such a number, to order objects by."""
        lot = self.hash(f"queue/{name}" if kind == "queue" else name)
        if self._ranks and (rank := self._ranks.get(f"{kind}/{name}")):
            return (rank * 2**64 // (len(self._draws.order) + 1)) & ~_LOW_BITS | lot & _LOW_BITS
        return lot

    def sort_name(self, group: str) -> str:
        """Volcano orders jobs of one age by a name that holds a uid, which is chance too."""
        return self._sort_names.get(f"podgroup/{group}", group)

    def choice(self, ref: str, among: int, drawn: int) -> int:
        """An index below `among`."""
        return self._draws.choices.get(f"{ref} of {among}", drawn) % among

    def winners(self, purpose: Purpose, pod: str) -> Sequence[str]:
        """The nodes that go before all others for the pod with that key, whatever their lots."""
        known = self._winners[purpose]
        return known.get(f"pod/{pod}", ()) if known else ()

    def note_winner(self, purpose: Purpose, pod: str, node: str) -> None:
        pass


class NotedTies(Ties):
    """Remembers how each fell."""

    def __init__(self, seed: int = 0, draws: Draws | None = None) -> None:
        super().__init__(seed, draws)
        self._lots: dict[str, int] = {}
        self._names: dict[str, str] = {}
        self._choices: dict[str, int] = {}
        self._won: dict[Purpose, dict[str, set[str]]] = {"placing": {}, "evicting": {}}

    def lot(self, kind: str, name: str) -> int:
        return self._lots.setdefault(f"{kind}/{name}", super().lot(kind, name))

    def sort_name(self, group: str) -> str:
        return self._names.setdefault(f"podgroup/{group}", super().sort_name(group))

    def choice(self, ref: str, among: int, drawn: int) -> int:
        chosen = self._choices[f"{ref} of {among}"] = super().choice(ref, among, drawn)
        return chosen

    def note_winner(self, purpose: Purpose, pod: str, node: str) -> None:
        self._won[purpose].setdefault(pod, set()).add(node)

    def draws(self) -> Draws:
        order, names = sorted(self._lots, key=self._lots.__getitem__), sorted(self._names, key=self._names.__getitem__)
        return Draws(self.seed, self._ranked("placing"), self._ranked("evicting"), order, names, self._choices)

    def _ranked(self, purpose: Purpose) -> dict[str, list[str]]:
        ranked = {}
        for pod, nodes in self._won[purpose].items():
            chances = {node: self.hash(node) * self.lot("pod", pod) % 2**64 for node in nodes}
            by_chance = sorted(nodes, key=chances.__getitem__, reverse=purpose == "placing")
            known = [node for node in self.winners(purpose, pod) if node in nodes]
            ranked[f"pod/{pod}"] = list(dict.fromkeys(known + by_chance))
        return ranked

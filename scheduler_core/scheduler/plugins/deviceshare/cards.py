"""A node's GPU cards, the shares that pods hold of them, and what a way of sharing must decide."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from scheduler_core.model import codes
from scheduler_core.model.objects import Node
from scheduler_core.model.resources import parse_quantity
from scheduler_core.model.specs import Container
from scheduler_core.scheduler.cache.jobs import Task

DeviceRequest = TypeVar("DeviceRequest", bound=Hashable)


class Card(NamedTuple):
    id: str
    memory: int
    slots: int = 0  # how many containers vGPU lets share it
    model: str = ""
    mode: str = ""  # vGPU's: hami-core or mig


class Share(NamedTuple):
    card: str
    memory: int
    cores: int = 0  # per cent
    marks: frozenset[str] = frozenset()  # its holder's PodGroup and exclusive rules, which other pods may shun


class Assignment(NamedTuple):
    shares: list[Share]
    score: float = 0


class NoRoom(NamedTuple):
    message: str  # Volcano's
    node_mode: str | None = None  # where the pod asks for another


class Sharing(ABC, Generic[DeviceRequest]):
    @abstractmethod
    def cards(self, node: Node) -> list[Card]:
        """A node without any is not asked."""

    @abstractmethod
    def request(self, task: Task) -> DeviceRequest | None:
        """All about the pod that decides which cards it can have."""

    @abstractmethod
    def assign(self, request: DeviceRequest, cards: Sequence[Card], held: Sequence[Share]) -> Assignment | NoRoom: ...

    @abstractmethod
    def recorded(self, task: Task) -> list[Share]:
        """What a pod from a real cluster holds, by its annotations."""

    def for_any_holder(self, request: DeviceRequest) -> DeviceRequest:
        """Without what only marks the shares as that pod's, and so changes neither a fit nor a score."""
        return request

    def free(self, request: DeviceRequest, cards: Sequence[Card], held: Sequence[Share]) -> int:
        """How much a node has of what the request is refused for."""
        return max(free_memory(card, held) for card in cards)

    @abstractmethod
    def shortfall(self, request: DeviceRequest, no_room: NoRoom, most_free: int) -> codes.Cause:
        """The numbers behind a refusal. `most_free` is the most that any of the nodes that gave it has `free`."""


def free_memory(card: Card, held: Sequence[Share]) -> int:
    return card.memory - sum(share.memory for share in held if share.card == card.id)


def limit(container: Container, resource: str) -> int:
    return int(parse_quantity(((container.get("resources") or {}).get("limits") or {}).get(resource, 0)))


def whole_number(text: str) -> int:
    """As in Volcano, an annotation that is no number reads as zero."""
    return int(text) if text.isdecimal() and len(text) < 19 else 0

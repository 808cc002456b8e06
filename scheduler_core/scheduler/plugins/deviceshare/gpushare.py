"""Volcano's own GPU sharing: a pod takes some memory of one card, or a number of whole cards."""

from collections.abc import Sequence
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.objects import Node
from scheduler_core.model.specs import PodSpec
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.plugins.deviceshare.cards import (
    Assignment,
    Card,
    NoRoom,
    Share,
    Sharing,
    free_memory,
    limit,
)

_MEMORY, _NUMBER = "volcano.sh/gpu-memory", "volcano.sh/gpu-number"
_NO_MEMORY = NoRoom("GpuShare no enough gpu memory on node {node}")
_NO_CARDS = NoRoom("GpuNumber no enough gpu number on node {node}")
_MOST_CARDS = 1024  # on one node: a slip of units must not fill the memory


class DeviceRequest(NamedTuple):
    memory: int
    cards: int


class GpuShare(Sharing[DeviceRequest]):
    def __init__(self, by_memory: bool) -> None:
        self._by_memory = by_memory

    def cards(self, node: Node) -> list[Card]:
        capacity = node.allocatable | node.capacity
        count = capacity.get(_NUMBER, 0) // 1000
        if _MEMORY not in capacity:
            return []
        unhealthy = node.annotations.get("volcano.sh/gpu-unhealthy-ids", "").split(",")
        ids = map(str, range(min(count, _MOST_CARDS)))
        return [Card(id_, 0 if id_ in unhealthy else capacity[_MEMORY] // 1000 // count) for id_ in ids]

    def request(self, task: Task) -> DeviceRequest | None:
        if (_MEMORY if self._by_memory else _NUMBER) not in task.shape.asked:
            return None
        spec = task.shape.spec
        return DeviceRequest(_pod_limit(spec, _MEMORY), 0 if self._by_memory else _pod_limit(spec, _NUMBER))

    def assign(self, request: DeviceRequest, cards: Sequence[Card], held: Sequence[Share]) -> Assignment | NoRoom:
        if request.cards:
            idle = _idle(cards, held)[: request.cards]
            return (
                Assignment([Share(card.id, request.memory) for card in idle])
                if len(idle) == request.cards
                else _NO_CARDS
            )
        roomy = next((card for card in cards if free_memory(card, held) >= request.memory), None)
        return Assignment([Share(roomy.id, request.memory)]) if roomy else _NO_MEMORY

    def recorded(self, task: Task) -> list[Share]:
        ids = task.pod.annotations.get("volcano.sh/gpu-index", "").split(",")
        return [Share(id_, _pod_limit(task.shape.spec, _MEMORY)) for id_ in ids if id_]

    def free(self, request: DeviceRequest, cards: Sequence[Card], held: Sequence[Share]) -> int:
        return len(_idle(cards, held)) if request.cards else super().free(request, cards, held)

    def shortfall(self, request: DeviceRequest, no_room: NoRoom, most_free: int) -> codes.Cause:
        if request.cards:
            return codes.GPU_NUMBER({"need": request.cards, "mostFree": most_free})
        return codes.GPU_MEMORY({"need": request.memory, "mostFree": most_free})


def _idle(cards: Sequence[Card], held: Sequence[Share]) -> list[Card]:
    """An unhealthy card is one without memory."""
    taken = {share.card for share in held}
    return [card for card in cards if card.memory and card.id not in taken]


def _pod_limit(spec: PodSpec, resource: str) -> int:
    together = sum(limit(container, resource) for container in spec.get("containers") or ())
    return max([together, *(limit(container, resource) for container in spec.get("initContainers") or ())])

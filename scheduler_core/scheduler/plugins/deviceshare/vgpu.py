"""vGPU in its hami-core mode: each container takes memory and a percentage of the cores on some cards."""

from collections.abc import Sequence
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.objects import Node
from scheduler_core.model.reach import Reach
from scheduler_core.model.selectors import Labels, has_labels
from scheduler_core.model.specs import Container
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.plugins.deviceshare.cards import (
    Assignment,
    Card,
    NoRoom,
    Share,
    Sharing,
    free_memory,
    limit,
    whole_number,
)

_NUMBER, _MEMORY, _PERCENT, _CORES = (
    f"volcano.sh/vgpu-{name}" for name in ("number", "memory", "memory-percentage", "cores")
)
_NO_ROOM = NoRoom("hami-vgpuDeviceSharing error")


class Claim(NamedTuple):
    """One container's."""

    cards: int
    memory: int
    percent: int  # of a card's memory; where it is given, it counts instead
    cores: int

    def memory_on(self, card: Card) -> int:
        return card.memory * self.percent // 100 if self.percent else self.memory


class DeviceRequest(NamedTuple):
    claims: tuple[Claim, ...]
    mode: str | None  # None takes any
    models: str | None
    not_models: str | None
    ids: frozenset[str]  # none stands for any
    not_ids: frozenset[str]
    marks: frozenset[str]
    shuns: frozenset[str]

    def accepts(self, card: Card) -> bool:
        def named(models: str) -> bool:
            return any(model in card.model.upper() for model in models.upper().split(","))

        if card.id in self.not_ids or (self.ids and card.id not in self.ids):
            return False
        if self.models is not None:
            return "NVIDIA" in card.model and named(self.models)
        return "NVIDIA" in card.model and (self.not_models is None or not named(self.not_models))


class VirtualGpus(Sharing[DeviceRequest]):
    def __init__(self, ledger: LedgerView, policy: str | None, exclusive_rules: Sequence[Labels]) -> None:
        self._ledger, self._policy, self._exclusive_rules = ledger, policy, exclusive_rules
        self._policies = ledger.policies.for_plugins

    def cards(self, node: Node) -> list[Card]:
        register = node.annotations.get("volcano.sh/node-vgpu-register", "")
        entries = [entry.split(",") for entry in register.split(":") if "," in entry]
        offered = all(node.allocatable.get(resource) for resource in (_NUMBER, _MEMORY, _CORES))
        if ":" not in register or (self._policies.vgpu_needs_allocatable and not offered):
            return []
        fields = 6 if self._policies.vgpu_sharing_modes else 5
        if any(len(entry) < fields for entry in entries):
            message = (
                f"this release reads no card of a node whose node-vgpu-register has fewer than {fields} fields to one"
            )
            self._ledger.warn("vgpu-register-unread", message)
            return []
        if any(entry[5:fields] == ["mig"] for entry in entries):
            message = "deviceshare: MIG geometries are not simulated; cards in mig mode are shared as in hami-core mode"
            reach = Reach("volcano", nodes=(node.name,), resources=(_NUMBER, _MEMORY))
            self._ledger.warn("unsimulated-mig", message, reach)
        return [
            Card(id_, whole_number(memory), whole_number(slots), model, "mig" if rest[1:2] == ["mig"] else "hami-core")
            for id_, slots, memory, model, *rest in entries
        ]

    def request(self, task: Task) -> DeviceRequest | None:
        if not any(map(task.pod.template.request.get, (_NUMBER, _MEMORY))):
            return None
        policies, annotations, marks = self._policies, task.pod.annotations, self._marks(task)
        apart = policies.vgpu_podgroup_policy and annotations.get("volcano.sh/vgpu-podgroup-policy") == "spread"
        not_models = annotations.get("nvidia.com/nouse-gputype")
        ids, not_ids = (
            _listed(annotations.get(f"volcano.sh/vgpu-{use}-gpuuuid", "") if policies.vgpu_card_ids else "")
            for use in ("use", "nouse")
        )
        return DeviceRequest(
            tuple(filter(None, map(self._claim, task.shape.spec.get("containers") or ()))),
            annotations.get("volcano.sh/vgpu-mode") if policies.vgpu_sharing_modes else None,
            annotations.get("nvidia.com/use-gputype"),
            not_models if policies.vgpu_nouse_one_type or "," in (not_models or "") else None,
            ids,
            not_ids,
            marks,
            marks if apart else marks - {task.job.ref},
        )

    def assign(self, request: DeviceRequest, cards: Sequence[Card], held: Sequence[Share]) -> Assignment | NoRoom:
        if request.mode not in (None, cards[-1].mode):  # a node has the mode of its last card
            return NoRoom(_NO_ROOM.message, cards[-1].mode)
        shunned = {share.card for share in held if share.marks & request.shuns}
        usable = [card for card in cards if card.id not in shunned and request.accepts(card)]
        shares, score = list(held), 0.0
        for claim in request.claims:
            chosen = [card for card in self._in_order(usable, shares) if _has_room(card, claim, shares)][: claim.cards]
            if len(chosen) < claim.cards:
                return _NO_ROOM
            shares += [Share(card.id, claim.memory_on(card), claim.cores, request.marks) for card in chosen]
            score += sum(self._score(card, shares) for card in chosen)
        return Assignment(shares[len(held) :], int(score + 0.5))

    def recorded(self, task: Task) -> list[Share]:
        assigned = task.pod.annotations.get("volcano.sh/vgpu-ids-new", "")
        entries = [entry.split(",") for entry in assigned.replace(";", ":").split(":") if entry.count(",") >= 3]
        marks = self._marks(task)
        return [Share(id_, whole_number(memory), whole_number(cores), marks) for id_, _, memory, cores, *_ in entries]

    def for_any_holder(self, request: DeviceRequest) -> DeviceRequest:
        return request._replace(marks=frozenset())

    def shortfall(self, request: DeviceRequest, no_room: NoRoom, most_free: int) -> codes.Cause:
        if no_room.node_mode:
            return codes.VGPU_MODE({"wanted": request.mode or "", "mode": no_room.node_mode})
        claim = max(request.claims, default=Claim(0, 0, 0, 0))
        memory = None if claim.percent else claim.memory
        return codes.VGPU({"cards": claim.cards, "memory": memory, "cores": claim.cores, "mostFree": most_free})

    def _marks(self, task: Task) -> frozenset[str]:
        rules = (str(number) for number, rule in enumerate(self._exclusive_rules) if has_labels(rule, task.pod.labels))
        return frozenset([task.job.ref, *rules])

    def _claim(self, container: Container) -> Claim | None:
        cards, memory, percent, cores = (limit(container, name) for name in (_NUMBER, _MEMORY, _PERCENT, _CORES))
        percent = percent or (0 if memory else 100)
        if not self._policies.vgpu_memory_percentage:
            percent = 0 if memory else percent // 100 * 100
        return Claim(cards or 1, memory, percent, cores) if cards or memory else None

    def _in_order(self, cards: list[Card], shares: Sequence[Share]) -> list[Card]:
        policy = self._policy if self._policies.vgpu_policy_orders_cards else None
        if policy == "binpack":
            return sorted(cards, key=lambda card: free_memory(card, shares) - card.memory)
        if policy == "spread":
            return sorted(cards, key=lambda card: _holders(card, shares))
        return cards[::-1]

    def _score(self, card: Card, shares: Sequence[Share]) -> float:
        """With the pod on the card. Since spread orders cards, it scores one that is unused even so: never."""
        if self._policy == "binpack":
            return 100 * (1 - free_memory(card, shares) / max(card.memory, 1))
        scores_nodes = self._policy == "spread" and not self._policies.vgpu_policy_orders_cards
        return 100 if scores_nodes and _holders(card, shares) == 1 else 0


def _listed(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, text.split(","))))


def _holders(card: Card, shares: Sequence[Share]) -> int:
    return sum(share.card == card.id for share in shares)


def _has_room(card: Card, claim: Claim, shares: Sequence[Share]) -> bool:
    """All of the cores means the card to itself, so such a claim neither joins nor is joined by one for no cores."""
    cores = [share.cores for share in shares if share.card == card.id]
    return (
        len(cores) < card.slots
        and free_memory(card, shares) >= claim.memory_on(card)
        and sum(cores) + max(claim.cores, 1) <= 100
        and not (claim.cores == 100 and cores)
    )

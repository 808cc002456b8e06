"""Which of the cluster's volumes would serve a claim. The binder and the schedulers go by the same rules."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import cast

from scheduler_core.model import codes
from scheduler_core.model.objects import Node, Object
from scheduler_core.model.volumes import (
    CLAIM,
    STORAGE_CLASS,
    VOLUME,
    Claim,
    StorageClass,
    Volume,
    stated_class,
    within,
)


@dataclass(frozen=True)
class DumpGaps:
    """What a dump has left out may well exist. A claim that rests on any of it is taken to be met on every node.

    Claims go by NAMESPACE/NAME. Input that has no dump in it has no gaps.
    """

    stated: frozenset[str] = frozenset()  # the claims that the input holds, or that the dump says are absent
    in_use: frozenset[str] = frozenset()  # those of the dump's bound pods, which must exist
    listed: frozenset[str] | None = None  # the namespaces whose claims it has; None for all
    lacks_classes: bool = False
    unbound: frozenset[str] = frozenset()  # the claims that it says a scheduler is waiting for

    def hides_claim(self, key: str) -> bool:
        if key in self.stated:
            return False
        return key in self.in_use or (self.listed is not None and key.partition("/")[0] not in self.listed)


class Storage:
    def __init__(self, objects: Mapping[str, Mapping[str, Object]]) -> None:
        self.claims = cast(Mapping[str, Claim], objects[CLAIM])
        self.volumes = cast(Mapping[str, Volume], objects[VOLUME])
        self.classes = cast(Mapping[str, StorageClass], objects[STORAGE_CLASS])
        self.gaps = DumpGaps()

    def default_class(self) -> StorageClass | None:
        """The newest, where several are marked."""
        marked = (one for one in self.classes.values() if one.is_default)
        return min(marked, key=lambda one: (-one.created, one.name), default=None)

    def is_assumed(self, key: str) -> bool:
        """Whether the dump leaves out the claim, or the volume or the class that says where it can be used."""
        claim = self.claims.get(key)
        if claim is None:
            return self.gaps.hides_claim(key)
        if claim.is_deleted or claim.state == "Lost":
            return False
        if claim.state == "Bound":
            return claim.volume_name not in self.volumes
        if not self.gaps.lacks_classes or key in self.gaps.unbound or claim.class_name in self.classes:
            return False
        return bool(claim.class_name) or (stated_class(claim.body) is None and "uid" not in claim.metadata)

    def waits_for_consumer(self, claim: Claim) -> bool:
        """Whether it is left unbound until a scheduler has chosen a node for a pod that uses it."""
        named = self.classes.get(claim.class_name)
        return claim.state == "Pending" and not claim.volume_name and bool(named and named.waits_for_consumer)

    def why_unbound(self, claim: Claim) -> codes.ClaimUnbound:
        of_class = self.classes.get(claim.class_name)
        if claim.volume_name:
            lacks = "match" if claim.volume_name in self.volumes else "volume"
        elif self.waits_for_consumer(claim):
            lacks = "consumer"
        elif of_class:
            lacks = "provisioner" if of_class.provisions else "volume"
        else:
            lacks = "class"
        return {
            "claim": claim.ref,
            "storage": claim.request,
            "storageClass": f"{STORAGE_CLASS}/{claim.class_name}" if claim.class_name else None,
            "volume": claim.volume_ref if claim.volume_name else None,
            "lacks": lacks,
        }

    def candidates(self, claim: Claim) -> list[Volume]:
        """The volumes that it may be bound to, the best first. One that is set aside for it has no rival."""
        fitting = [one for one in self.volumes.values() if one.state != "Bound" or one.claim_key == claim.key]
        kept = [one for one in fitting if one.is_kept_for(claim) and one.holds(claim)]
        free = (one for one in fitting if one.is_open_to(claim) and one.holds(claim))
        return kept[:1] or sorted(free, key=lambda one: (one.size, one.name))

    def on_node(self, claims: Iterable[Claim], node: Node, taken: Container[Volume] = ()) -> dict[Claim, Volume | None]:
        """The volume that each of one pod's claims gets there; None where one would have to be provisioned."""
        chosen: dict[Claim, Volume | None] = {}
        labels = node.labels
        for claim in smallest_first(claims):
            offered = () if claim.selected_node else self.candidates(claim)
            free = (one for one in offered if one not in taken and one not in chosen.values())
            chosen[claim] = next((one for one in free if within(one.node_terms, labels)), None)
        return chosen


def smallest_first(claims: Iterable[Claim]) -> list[Claim]:
    """The order in which they choose."""
    return sorted(claims, key=lambda claim: claim.size)

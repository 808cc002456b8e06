"""Kubernetes' VolumeBinding, VolumeZone and VolumeRestrictions filters. The messages are Kubernetes' own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.pods import Pod
from scheduler_core.model.specs import NodeSelectorTerm
from scheduler_core.model.storage import Storage, smallest_first
from scheduler_core.model.volumes import STORAGE_CLASS, ZONE_LABELS, Claim, Volume
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.claim_checks import BINDING, RESTRICTIONS, ZONE, unusable
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.placement.reservations import Reservations

_NO_VOLUME = "node(s) didn't find available persistent volumes to bind"
_IN_USE = (
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
)


class VolumeFilters:
    """`plugins` are those that are on, in their order. `lead_in` comes before a pre-filter's message.

    With `binds_after_scoring`, VolumeBinding is no filter: only the node that is chosen is checked.
    """

    def __init__(
        self,
        ledger: LedgerView,
        plugins: Sequence[str] = (RESTRICTIONS, BINDING, ZONE),
        lead_in: str = "",
        binds_after_scoring: bool = False,
    ) -> None:
        self._ledger, self._plugins, self._lead_in = ledger, plugins, lead_in
        self._binds_after_scoring = binds_after_scoring
        self._reserved = Reservations(ledger)

    def moved(self, task: Task) -> None:
        """Call for each move of a task that has claims."""
        self._reserved.moved(task)

    def are_steady(self, task: Task) -> bool:
        """Whether no placement changes them, and they are the same for all pods of its template."""
        storage, pod = self._ledger.storage, task.pod
        claims = filter(None, map(storage.claims.get, pod.claims))
        return not (pod.ephemeral_claims or self._binds_after_scoring or any(map(storage.waits_for_consumer, claims)))

    def refusals(self, task: Task) -> list[Refusal]:
        storage, pod = self._ledger.storage, task.pod
        keys = [key for key in pod.claims if not storage.is_assumed(key)]
        for fault in unusable(storage, pod, keys, self._plugins):
            if self._binds_after_scoring and fault.cause.code == codes.CLAIM_DELETED.name:
                continue  # only the filter looks for that
            message = self._lead_in.format(plugin=fault.plugin) + fault.message
            return [replace(Refusal.of(self._ledger.nodes.everywhere(), fault.cause, message), of_pod=True)]
        claims = [storage.claims[key] for key in keys if key in storage.claims]
        stages = {RESTRICTIONS: self._restrictions, BINDING: self._binding, ZONE: self._zones}
        found = (refusal for plugin in self._plugins for refusal in stages[plugin](storage, pod, claims))
        return [refusal for refusal in found if refusal.nodes.any()]

    def _restrictions(self, storage: Storage, pod: Pod, claims: list[Claim]) -> Iterator[Refusal]:
        for claim in claims:
            users = self._reserved.users_of(claim) if "ReadWriteOncePod" in claim.access_modes else ()
            if user := next((other for other in users if other.pod is not pod), None):
                cause = codes.CLAIM_IN_USE({"claim": claim.ref, "pod": user.pod.ref})
                yield Refusal.of(self._ledger.nodes.everywhere(), cause, _IN_USE, resolvable=True)

    def _zones(self, storage: Storage, pod: Pod, claims: list[Claim]) -> Iterator[Refusal]:
        facts = self._ledger.nodes.facts
        for claim in claims:
            volume = None if claim.key in pod.ephemeral_claims else storage.volumes.get(claim.volume_name)
            for key, zones in volume.zones.items() if volume else ():
                in_some_zone = np.any([facts.domains(label).labelled for label in ZONE_LABELS], axis=0)
                by_successor = ~facts.domains(key).labelled & facts.having(ZONE_LABELS[key], zones)
                cause = codes.VOLUME_ZONE(
                    {"claim": claim.ref, "volume": claim.volume_ref, "label": key, "zones": zones}
                )
                elsewhere = in_some_zone & ~facts.having(key, zones) & ~by_successor
                yield Refusal.of(elsewhere, cause, "node(s) had no available volume zone")

    def _binding(self, storage: Storage, pod: Pod, claims: list[Claim]) -> Iterator[Refusal]:
        waiting = list(filter(storage.waits_for_consumer, claims))
        for refusal in (*self._bound(storage, claims), *self._to_bind(storage, waiting)):
            yield replace(refusal, resolvable=True, after_scoring=True) if self._binds_after_scoring else refusal

    def _bound(self, storage: Storage, claims: list[Claim]) -> Iterator[Refusal]:
        for claim in claims:
            volume = storage.volumes.get(claim.volume_name)
            if volume and volume.node_terms is not None:
                cause = codes.VOLUME_AFFINITY(
                    {"claim": claim.ref, "volume": volume.ref, "nodeAffinity": volume.node_terms}
                )
                message = "node(s) didn't match PersistentVolume's node affinity"
                yield Refusal.of(~self._within(volume.node_terms), cause, message)

    def _to_bind(self, storage: Storage, claims: list[Claim]) -> Iterator[Refusal]:
        """`Storage.on_node`, for all nodes at once."""
        nodes = self._ledger.nodes
        chosen: dict[Volume, Mask] = {}  # where an earlier claim of this pod would take it
        for claim in smallest_first(claims):
            unmet, of_class = nodes.everywhere().copy(), storage.classes[claim.class_name]
            if selected := self._reserved.selected_node(claim):
                elsewhere = np.array([name != selected for name in nodes.names], np.bool_)
                cause = codes.CLAIM_ON_OTHER_NODE({"claim": claim.ref, "node": selected})
                yield Refusal.of(elsewhere, cause, _NO_VOLUME)
                unmet &= ~elsewhere
            for volume in () if selected else self._reserved.candidates(claim):
                served = unmet & self._within(volume.node_terms)
                if volume in chosen:
                    served &= ~chosen[volume]
                chosen[volume] = served | chosen.get(volume, False)
                unmet &= ~served
            if of_class.provisions:
                unmet &= ~self._within(of_class.node_terms)
            facts: codes.NoVolumeToBind = {
                "claim": claim.ref,
                "storage": claim.request,
                "storageClass": f"{STORAGE_CLASS}/{claim.class_name}",
                "allowedTopologies": of_class.node_terms if of_class.provisions else None,
            }
            yield Refusal.of(unmet, codes.NO_VOLUME_TO_BIND(facts), _NO_VOLUME)

    def _within(self, terms: list[NodeSelectorTerm] | None) -> Mask:
        nodes = self._ledger.nodes
        return nodes.everywhere() if terms is None else nodes.facts.reached_by(terms)

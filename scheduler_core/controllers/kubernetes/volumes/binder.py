"""The PersistentVolume controller: binds claims, and lets go of claims and volumes once they are unused."""

from scheduler_core.controllers.kubernetes.volumes.provisioner import provisioned_volume
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Node, Object, merge_patch
from scheduler_core.model.volumes import CLAIM, STORAGE_CLASS, VOLUME, Claim, Volume, stated_class

_CONTROLLER = "persistentvolume-controller"
_LONGEST_PROVISIONING = 300 * SECOND  # a dumped claim that has waited for longer is taken to be stuck


class Binder:
    def __init__(self, server: ApiServer) -> None:
        self._server, self._cluster, self._storage = server, server.cluster, server.cluster.storage
        self._unbound: dict[Claim, None] = {}
        self._touched: dict[Claim, None] = {}
        self._unclaimed: list[tuple[str, Claim]] = []  # volumes by name, each with the claim that has gone
        self._lost: list[Volume] = []
        self._cluster.watch(CLAIM, self._on_claim)
        self._cluster.watch(VOLUME, self._on_volume)
        self._cluster.watch(STORAGE_CLASS, self._on_offer)

    def bind_on(self, claims: list[Claim], node: Node) -> None:
        """For the first pod that uses them, which a scheduler has given that node."""
        for claim, volume in self._storage.on_node(claims, node).items():
            if volume:
                self._bind(claim, volume)
            else:
                self._provision(claim, node)

    def _on_claim(self, claim: Claim, event: WatchEvent) -> None:
        if event != "removed" and claim.state == "Pending":
            self._unbound[claim] = self._touched[claim] = None
        else:
            self._unbound.pop(claim, None)
        if event == "removed" and claim.volume_name:
            self._unclaimed.append((claim.volume_name, claim))
        self._server.work.add(self._sync)

    def _on_volume(self, volume: Volume, event: WatchEvent) -> None:
        if event == "removed":
            self._lost.append(volume)
            self._server.work.add(self._sync)
        elif volume.state == "Available":
            self._on_offer(volume, event)

    def _on_offer(self, offer: Object, event: WatchEvent) -> None:
        if self._unbound:
            self._touched |= self._unbound
            self._server.work.add(self._sync)

    def _sync(self) -> None:
        while self._unclaimed:
            self._release(*self._unclaimed.pop(0))
        while self._lost:
            volume = self._lost.pop(0)
            claim = self._storage.claims.get(volume.claim_key or "")
            if claim and claim.state == "Bound" and claim.volume_name == volume.name:
                self._edit(claim, {"status": {"phase": "Lost"}})
        touched, self._touched = self._touched, {}
        for claim in touched:
            if claim.state == "Pending" and not claim.is_deleted:
                self._try(claim)
                self._say_why_it_waits(claim)

    def _try(self, claim: Claim) -> None:
        storage = self._storage
        if claim.volume_name:
            volume = storage.volumes.get(claim.volume_name)
            is_free = volume and not volume.claim_key and volume.class_name == claim.class_name and volume.holds(claim)
            if volume and (is_free or volume.is_kept_for(claim)):
                self._bind(claim, volume)
            return
        waits = storage.waits_for_consumer(claim)
        best = next(iter(storage.candidates(claim)), None)
        if best and (best.claim_key or not (waits or storage.is_assumed(claim.key))):
            self._bind(claim, best)
        elif stated_class(claim.body) is None and (default := storage.default_class()):
            self._edit(claim, {"spec": {"storageClassName": default.name}})
        elif not waits and not self._was_stuck(claim):
            self._provision(claim, None)

    def _say_why_it_waits(self, claim: Claim) -> None:
        if claim.state == "Pending" and not self._storage.is_assumed(claim.key):
            reason = codes.CLAIM_PENDING(_CONTROLLER, self._storage.why_unbound(claim))
            if reason != claim.reason:
                claim.reason = reason
                self._cluster.report(claim)

    def _was_stuck(self, claim: Claim) -> bool:
        of_class = self._storage.classes.get(claim.class_name)
        return bool(of_class and max(claim.created, of_class.created) < -_LONGEST_PROVISIONING)

    def _provision(self, claim: Claim, node: Node | None) -> None:
        of_class = self._storage.classes.get(claim.class_name)
        if of_class and of_class.provisions:
            body = provisioned_volume(self._cluster, claim, of_class, node)
            while body["metadata"]["name"] in self._storage.volumes:  # one that an earlier claim has left
                body["metadata"]["name"] += "-again"
            name = body["metadata"]["name"]
            self._cluster.add(self._server.build(VOLUME, "", name, body, self._cluster.now, None))
            self._bind(claim, self._storage.volumes[name])

    def _bind(self, claim: Claim, volume: Volume) -> None:
        reference = {"namespace": claim.namespace, "name": claim.name, "uid": claim.uid}
        self._edit(volume, {"spec": {"claimRef": reference}, "status": {"phase": "Bound"}})
        claim.reason = None
        self._edit(claim, {"spec": {"volumeName": volume.name}, "status": {"phase": "Bound"}})

    def _release(self, name: str, claim: Claim) -> None:
        volume = self._storage.volumes.get(name)
        if not volume or volume.state != "Bound" or volume.claim_key not in (claim.key, None):
            return
        if volume.is_deleted or volume.spec.get("persistentVolumeReclaimPolicy") == "Delete":
            self._cluster.remove(volume, volume.reason or codes.OWNER_DELETED(_CONTROLLER, {"owner": claim.ref}))
        else:
            self._edit(volume, {"status": {"phase": "Released"}})

    def _edit(self, item: Object, patch: Body) -> None:
        if item.state != GONE:
            self._cluster.edit(item, merge_patch(item.body, patch))

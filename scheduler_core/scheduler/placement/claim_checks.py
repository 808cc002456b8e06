"""The volume plugins' pre-filters, which refuse a pod before any node is looked at. The messages are Kubernetes'."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.pods import Pod
from scheduler_core.model.storage import Storage
from scheduler_core.model.volumes import CLAIM, Claim

RESTRICTIONS, BINDING, ZONE = "VolumeRestrictions", "VolumeBinding", "VolumeZone"

_Faults = Iterator[tuple[codes.Cause, str]]


class Unusable(NamedTuple):
    plugin: str
    cause: codes.Cause
    message: str


def unusable(storage: Storage, pod: Pod, keys: list[str], plugins: Sequence[str]) -> Iterator[Unusable]:
    checks = {RESTRICTIONS: _restrictions, BINDING: _binding, ZONE: _zone}
    return (Unusable(name, *fault) for name in plugins for fault in checks[name](storage, pod, keys))


def _restrictions(storage: Storage, pod: Pod, keys: list[str]) -> _Faults:
    return (_absent(pod, key) for key in keys if key not in storage.claims and key not in pod.ephemeral_claims)


def _zone(storage: Storage, pod: Pod, keys: list[str]) -> _Faults:
    for key in (key for key in keys if key not in pod.ephemeral_claims):
        claim = storage.claims.get(key)
        if claim is None:
            yield _absent(pod, key)
        elif claim.volume_name:
            if claim.volume_name not in storage.volumes:
                yield _not_bound(storage, claim), f'persistentvolume "{claim.volume_name}" not found'
        elif not claim.class_name:
            yield _not_bound(storage, claim), "PersistentVolumeClaim had no pv name and storageClass name"
        elif claim.class_name not in storage.classes:
            yield _not_bound(storage, claim), f'storageclass.storage.k8s.io "{claim.class_name}" not found'
        elif not storage.waits_for_consumer(claim):
            yield _not_bound(storage, claim), "PersistentVolume had no name"


def _binding(storage: Storage, pod: Pod, keys: list[str]) -> _Faults:
    for key in keys:
        claim = storage.claims.get(key)
        if claim is None:
            yield _absent(pod, key)
        elif claim.state == "Lost":
            message = f'bound to non-existent persistentvolume "{claim.volume_name}"'
            yield _not_bound(storage, claim), f'persistentvolumeclaim "{claim.name}" {message}'
        elif claim.is_deleted:
            yield codes.CLAIM_DELETED({"claim": claim.ref}), f'persistentvolumeclaim "{claim.name}" is being deleted'
        elif key in pod.ephemeral_claims and claim.owner != pod.ref:
            message = f"PVC {key} was not created for pod {pod.key} (pod is not owner)"
            yield codes.CLAIM_NOT_OWNED({"claim": claim.ref}), message
    for claim in filter(None, map(storage.claims.get, keys)):
        if claim.state != "Bound" and not storage.waits_for_consumer(claim):
            yield _not_bound(storage, claim), "pod has unbound immediate PersistentVolumeClaims"


def _absent(pod: Pod, key: str) -> tuple[codes.Cause, str]:
    named = f'persistentvolumeclaim "{key.partition("/")[2]}"'
    is_ephemeral = key in pod.ephemeral_claims
    message = f"waiting for ephemeral volume controller to create the {named}" if is_ephemeral else f"{named} not found"
    return codes.CLAIM_ABSENT({"claim": f"{CLAIM}/{key}"}), message


def _not_bound(storage: Storage, claim: Claim) -> codes.Cause:
    if claim.state == "Lost":
        return codes.CLAIM_LOST({"claim": claim.ref, "volume": claim.volume_ref})
    return codes.CLAIM_UNBOUND(storage.why_unbound(claim))

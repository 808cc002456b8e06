"""A StatefulSet's volumeClaimTemplates."""

from scheduler_core.controllers.runtime.claims import ensure_claim, with_claims
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.reasons import Reason


def with_own_claims(owner: Workload, pod_name: str, pod: Body) -> Body:
    """Makes those that the pod does not have from an earlier life. Raises Refused."""
    templates = _templates(owner)
    for name, template in templates.items():
        owned = _policy(owner, "whenDeleted") == "Delete"
        ensure_claim(owner.server, f"{owner.namespace}/{name}-{pod_name}", template, owner.ref if owned else None)
    return with_claims(pod, {name: f"{name}-{pod_name}" for name in templates})


def after_scaling_down(owner: Workload, pod_name: str, reason: Reason) -> None:
    if _policy(owner, "whenScaled") == "Delete":
        keys = [f"{owner.namespace}/{name}-{pod_name}" for name in _templates(owner)]
        for claim in filter(None, map(owner.cluster.storage.claims.get, keys)):
            owner.server.delete(claim, reason)


def _templates(owner: Workload) -> dict[str, Body]:
    return {name: one for one in owner.spec.get("volumeClaimTemplates") or () if (name := dig(one, "metadata", "name"))}


def _policy(owner: Workload, when: str) -> str | None:
    policy: str | None = dig(owner.spec, "persistentVolumeClaimRetentionPolicy", when)
    return policy

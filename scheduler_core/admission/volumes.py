"""What the API server defaults and refuses of claims, volumes and StorageClasses."""

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.admission.validation.places import Place
from scheduler_core.admission.validation.storage import claim_spec_faults
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.volumes import stated_class


def admit_claim(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    body = _with_what_controllers_set(body, old, "volumeName", "storageClassName")
    spec = body["spec"]
    if old is None:
        faults = list(claim_spec_faults(Place(spec, "spec")))  # here, since controllers make claims too
    else:
        before = old.get("spec") or {}
        fixed = ("accessModes", "selector", "volumeName", "storageClassName")
        changed = any(spec.get(key) != before[key] for key in fixed if key in before)
        message = "spec: Forbidden: spec is immutable after creation except resources.requests"
        faults = [invalid("spec", message)] if changed else []
    reject("PersistentVolumeClaim", name, faults)
    if stated_class(body) is None and (default := cluster.storage.default_class()) and old is None:
        return merge_patch(body, {"spec": {"storageClassName": default.name}})
    return body


def admit_volume(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    is_patched = old is not None and "status" in body  # and so may have had its claimRef taken off
    body = _with_what_controllers_set(body, old, *(() if is_patched else ("claimRef",)))
    spec = body["spec"]
    if dig(old, "spec", "nodeAffinity") not in (None, spec.get("nodeAffinity")):
        reject(
            "PersistentVolume", name, [invalid("spec.nodeAffinity", "nodeAffinity: Invalid value: field is immutable")]
        )
    return body if spec.get("claimRef") else merge_patch(body, {"status": {"phase": "Available"}})


def admit_storage_class(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    mode = body.get("volumeBindingMode") or "Immediate"
    if old is not None and mode != (old.get("volumeBindingMode") or "Immediate"):
        reject("StorageClass.storage.k8s.io", name, [Place(mode, "volumeBindingMode").invalid("field is immutable")])
    return body


def _with_what_controllers_set(body: Body, old: Body | None, *fields: str) -> Body:
    """The status, and those fields of the spec."""
    before = dig(old, "spec") or {}
    spec = {key: before[key] for key in fields if key in before} | (body.get("spec") or {})
    status = dig(old, "status") or {"phase": "Available" if body.get("kind") == "PersistentVolume" else "Pending"}
    return body | {"spec": spec, "status": status}

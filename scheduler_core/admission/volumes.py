"""What the API server defaults and refuses of claims, volumes and StorageClasses."""

from collections.abc import Iterator

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import stated_class

_ACCESS_MODES = ("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod")
_BINDING_MODES = ("Immediate", "WaitForFirstConsumer")


def admit_claim(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    body = _with_what_controllers_set(body, old, "volumeName", "storageClassName")
    spec = body["spec"]
    if old is None:
        faults = list(_access_faults(spec))
        if not dig(spec, "resources", "requests", "storage"):
            faults.append(invalid("spec.resources", "spec.resources[storage]: Required value"))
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
    spec, faults = body["spec"], []
    if old is None:
        faults += _access_faults(spec)
        if not dig(spec, "capacity", "storage"):
            faults.append(invalid("spec.capacity", "spec.capacity: Required value"))
        if "local" in spec and not spec.get("nodeAffinity"):
            message = "spec.nodeAffinity: Required value: Local volume requires node affinity"
            faults.append(invalid("spec.nodeAffinity", message))
    elif dig(old, "spec", "nodeAffinity") not in (None, spec.get("nodeAffinity")):
        faults.append(invalid("spec.nodeAffinity", "nodeAffinity: Invalid value: field is immutable"))
    reject("PersistentVolume", name, faults)
    return body if spec.get("claimRef") else merge_patch(body, {"status": {"phase": "Available"}})


def admit_storage_class(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    mode, faults = body.get("volumeBindingMode") or "Immediate", []
    if not body.get("provisioner"):
        faults.append(invalid("provisioner", "provisioner: Required value"))
    if mode not in _BINDING_MODES:
        faults.append(_unsupported("volumeBindingMode", mode, _BINDING_MODES))
    elif old is not None and mode != (old.get("volumeBindingMode") or "Immediate"):
        faults.append(invalid("volumeBindingMode", f'volumeBindingMode: Invalid value: "{mode}": field is immutable'))
    reject("StorageClass.storage.k8s.io", name, faults)
    return body


def _with_what_controllers_set(body: Body, old: Body | None, *fields: str) -> Body:
    """The status, and those fields of the spec."""
    before = dig(old, "spec") or {}
    spec = {key: before[key] for key in fields if key in before} | (body.get("spec") or {})
    status = dig(old, "status") or {"phase": "Available" if body.get("kind") == "PersistentVolume" else "Pending"}
    return body | {"spec": spec, "status": status}


def _access_faults(spec: Body) -> Iterator[Reason]:
    modes, field = spec.get("accessModes") or [], "spec.accessModes"
    if not modes:
        yield invalid(field, f"{field}: Required value: at least 1 access mode is required")
    yield from (_unsupported(field, mode, _ACCESS_MODES) for mode in modes if mode not in _ACCESS_MODES)
    if "ReadWriteOncePod" in modes and len(set(modes)) > 1:
        yield invalid(field, f"{field}: Forbidden: may not use ReadWriteOncePod with other access modes")


def _unsupported(field: str, value: str, choices: tuple[str, ...]) -> Reason:
    supported = ", ".join(f'"{choice}"' for choice in choices)
    return invalid(field, f'{field}: Unsupported value: "{value}": supported values: {supported}')

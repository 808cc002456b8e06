"""An object as an API server serves it: typed clients refuse a blank of the wrong type, or a missing field."""

import re
from typing import Any

from scheduler_core.history.statuses.implied import with_implied_conditions
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import Field, ListOf, Struct
from scheduler_core.model.objects import Body
from scheduler_core.model.volumes import STORAGE_CLASS, VOLUME

_NUMBERED_BLANK = re.compile(r"blanked-\d+")
_CONTAINER_STATUS = {"name": "", "image": "", "imageID": "", "ready": False, "restartCount": 0}
_NODE_INFO = """architecture bootID containerRuntimeVersion kernelVersion kubeProxyVersion kubeletVersion machineID
operatingSystem osImage systemUUID"""
_DAEMONS = "currentNumberScheduled desiredNumberScheduled numberMisscheduled numberReady"
_BUDGET = "currentHealthy desiredHealthy disruptionsAllowed expectedPods"

# What clients count on and may be absent here, with its zero or default: by the field that holds it, or by KIND.FIELD.
_REQUIRED: dict[str, Body] = {
    "ownerReferences": {"uid": ""},
    "pod.spec": {"securityContext": {}},
    "ports": {"protocol": "TCP"},
    "hostPath": {"path": ""},
    "csi": {"driver": ""},
    "terminated": {"exitCode": 0},
    "containerStatuses": _CONTAINER_STATUS,
    "initContainerStatuses": _CONTAINER_STATUS,
    "nodeInfo": dict.fromkeys(_NODE_INFO.split(), ""),
    "runtimeclass.": {"handler": ""},
    f"{STORAGE_CLASS}.": {"provisioner": ""},
    f"{VOLUME}.csi": {"driver": "", "volumeHandle": ""},
    "daemonset.status": dict.fromkeys(_DAEMONS.split(), 0),
    "poddisruptionbudget.status": dict.fromkeys(_BUDGET.split(), 0),
}


def served(kind: str, body: Body) -> Body:
    """Without the values that were blanked."""
    whole: Body = _served(kind, "", SCHEMAS[kind], with_implied_conditions(kind, body))
    return whole | {"status": body["status"]} if kind == "queue" else whole  # its `reservation: {}` is no blank


def _served(kind: str, key: str, field: Field, value: Any) -> Any:
    if type(value) is list and isinstance(field, ListOf):
        return [_served(kind, key, field.item, item) for item in value]
    if type(value) is not dict or not isinstance(field, Struct):
        return value
    kept = {
        name: _served(kind, name, field.shared[name], item) if name in field.shared else item
        for name, item in value.items()
        if name in field.shared or not _is_blank(item)
    }
    required = {} if KINDS[kind].is_custom else _REQUIRED.get(f"{kind}.{key}") or _REQUIRED.get(key, {})
    return kept | {name: zero for name, zero in required.items() if kept.get(name) is None}


def _is_blank(value: Any) -> bool:
    return value in ("", [], {}) or (type(value) is str and bool(_NUMBERED_BLANK.fullmatch(value)))

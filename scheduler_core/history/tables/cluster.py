"""The tables of nodes, events, and the kinds that set a cluster up."""

from datetime import datetime
from functools import partial

from scheduler_core.history.tables.columns import (
    AGE,
    NAME,
    NONE,
    UNKNOWN,
    Column,
    Read,
    age_of,
    field,
    labels_text,
    true_conditions,
)
from scheduler_core.model.objects import Body, dig

_ROLE_LABEL = "node-role.kubernetes.io/"


def _node_status(node: Body, now: datetime) -> str:
    cordoned = ",SchedulingDisabled" if dig(node, "spec", "unschedulable") else ""
    return ("Ready" if "Ready" in true_conditions(node) else "NotReady") + cordoned


def _roles(node: Body, now: datetime) -> str:
    labels = node["metadata"].get("labels") or {}
    roles = {key.removeprefix(_ROLE_LABEL) for key in labels if key.startswith(_ROLE_LABEL)}
    return ",".join(sorted(filter(None, roles | {labels.get("kubernetes.io/role")}))) or NONE


def _address(kind: str, node: Body, now: datetime) -> str:
    return next((one["address"] for one in dig(node, "status", "addresses") or [] if one.get("type") == kind), NONE)


def _involved(event: Body, now: datetime) -> str:
    return f"{event['involvedObject']['kind'].lower()}/{event['involvedObject']['name']}"


def _quota_use(of_limits: bool, quota: Body, now: datetime) -> str:
    hard, used = (dig(quota, "status", side) or {} for side in ("hard", "used"))
    names = (name for name in sorted(hard) if name.startswith("limits.") == of_limits)
    return ", ".join(f"{name}: {used.get(name, 0)}/{hard[name]}" for name in names)


def _as_text(read: Read) -> Read:
    return lambda body, now: str(read(body, now))


def _not_stored(service: Body, now: datetime) -> str:
    """Of a Service, only the selector is."""
    return UNKNOWN


TABLES = {
    "node": [
        NAME,
        Column("Status", _node_status),
        Column("Roles", _roles),
        AGE,
        Column("Version", field("status.nodeInfo.kubeletVersion")),
        Column("Internal-IP", partial(_address, "InternalIP"), wide=True),
        Column("External-IP", partial(_address, "ExternalIP"), wide=True),
        Column("OS-Image", field("status.nodeInfo.osImage", UNKNOWN), wide=True),
        Column("Kernel-Version", field("status.nodeInfo.kernelVersion", UNKNOWN), wide=True),
        Column("Container-Runtime", field("status.nodeInfo.containerRuntimeVersion", UNKNOWN), wide=True),
    ],
    "event": [
        Column("Last Seen", age_of("lastTimestamp")),
        Column("Type", field("type")),
        Column("Reason", field("reason")),
        Column("Object", _involved),
        Column("Subobject", field("involvedObject.fieldPath"), wide=True),
        Column("Source", field("source.component"), wide=True),
        Column("Message", lambda event, now: event["message"].strip()),
        Column("First Seen", age_of("firstTimestamp"), wide=True),
        Column("Count", field("count", 1), wide=True),
        NAME._replace(wide=True),
    ],
    "namespace": [NAME, Column("Status", field("status.phase")), AGE],
    "configmap": [NAME, Column("Data", lambda body, now: len(body.get("data") or ())), AGE],
    "priorityclass": [
        NAME,
        Column("Value", field("value", 0), "integer"),
        Column("Global-Default", field("globalDefault", False), "boolean"),
        AGE,
        Column("PreemptionPolicy", field("preemptionPolicy")),
    ],
    "runtimeclass": [NAME, Column("Handler", field("handler", UNKNOWN)), AGE],
    "limitrange": [NAME, Column("Created At", field("metadata.creationTimestamp"), "date")],
    "resourcequota": [
        NAME,
        Column("Request", partial(_quota_use, False)),
        Column("Limit", partial(_quota_use, True)),
        AGE,
    ],
    "poddisruptionbudget": [
        NAME,
        Column("Min Available", _as_text(field("spec.minAvailable", "N/A"))),
        Column("Max Unavailable", _as_text(field("spec.maxUnavailable", "N/A"))),
        Column("Allowed Disruptions", field("status.disruptionsAllowed", 0), "integer"),
        AGE,
    ],
    "service": [
        NAME,
        Column("Type", field("spec.type", UNKNOWN)),
        Column("Cluster-IP", _not_stored),
        Column("External-IP", _not_stored),
        Column("Port(s)", _not_stored),
        AGE,
        Column("Selector", lambda service, now: labels_text(dig(service, "spec", "selector")), wide=True),
    ],
}

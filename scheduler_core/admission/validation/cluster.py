"""Nodes, Services, and the classes that pods name."""

from scheduler_core.admission.validation.names import LABEL_VALUE, key_faults, label_faults
from scheduler_core.admission.validation.placement import EFFECTS, toleration_faults
from scheduler_core.admission.validation.places import Faults, Place, duplicates
from scheduler_core.admission.validation.pods import PREEMPTION_POLICIES
from scheduler_core.admission.validation.resources import amount_faults, container_amount_faults

_SYSTEM_CLASSES = ("system-cluster-critical", "system-node-critical")


def node_faults(body: Place) -> Faults:
    taints = body["spec"]["taints"]
    for taint in taints:
        yield from key_faults(taint["key"])
        yield from LABEL_VALUE.faults(taint["value"])
        yield from taint["effect"].one_of(EFFECTS, optional=False)
    yield from duplicates(((taint["key"].value, taint["effect"].value), taint) for taint in taints)
    yield from amount_faults(body["status"]["capacity"])
    yield from amount_faults(body["status"]["allocatable"])


def service_faults(body: Place) -> Faults:
    """Its ports are not read, but without a spec it has none."""
    if not body["spec"].is_set:
        yield body["spec"]["ports"].missing()
    yield from label_faults(body["spec"]["selector"])


def priority_class_faults(body: Place) -> Faults:
    name, policy = body["metadata"]["name"], body["preemptionPolicy"]
    if name.value.startswith("system-") and name.value not in _SYSTEM_CLASSES:
        yield name.forbidden(
            "priority class names with 'system-' prefix are reserved for system use only", "Rename it."
        )
    yield from policy.one_of_if_set(PREEMPTION_POLICIES)


def runtime_class_faults(body: Place) -> Faults:
    scheduling = body["scheduling"]
    yield from container_amount_faults(body["overhead"]["podFixed"])
    yield from label_faults(scheduling["nodeSelector"])
    yield from toleration_faults(scheduling["tolerations"])
    keys = ("key", "operator", "value", "effect")
    yield from duplicates((tuple(one[key].value for key in keys), one) for one in scheduling["tolerations"])

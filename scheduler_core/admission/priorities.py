"""Kubernetes' Priority admission plugin: which classes may exist, and the priority that a pod gets."""

from scheduler_core.admission.refusals import ADMISSION, forbidden, invalid, reject
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.reasons import Reason

_HIGHEST = 1_000_000_000
_PREEMPTS = "PreemptLowerPriority"


def admit_priority_class(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    value = body.get("value") or 0
    faults: list[Reason] = []
    if old and value != (old.get("value") or 0):
        message = "value: Forbidden: may not be changed in an update."
        faults.append(codes.ADMISSION_IMMUTABLE(ADMISSION, {"message": message, "field": "value"}))
    elif value > _HIGHEST and not name.startswith("system-"):
        faults.append(
            invalid("value", f"value: Forbidden: maximum allowed value of a user defined priority is {_HIGHEST}")
        )
    reject("PriorityClass.scheduling.k8s.io", name, faults)
    default = _default_class(cluster)
    if body.get("globalDefault") and default and default.name != name:
        message = f"PriorityClass {default.name} is already marked as default. Only one default can exist"
        raise forbidden("priorityclasses.scheduling.k8s.io", name, invalid("globalDefault", message))
    return body


def priority_fields(cluster: Cluster, pod: str, spec: Body) -> Body:
    """What the plugin writes into the pod's spec."""
    name = spec.get("priorityClassName")
    if not name and (default := _default_class(cluster)):
        name = default.name
    found = cluster.priority_class(name) if name else {}
    if found is None:
        message = f"no PriorityClass with name {name} was found"
        raise forbidden(
            "pods",
            pod,
            codes.ADMISSION_PRIORITY_CLASS_MISSING(
                ADMISSION, {"message": message, "priorityClass": f"priorityclass/{name}"}
            ),
        )
    fields = {"priority": found.get("value") or 0, "preemptionPolicy": found.get("preemptionPolicy") or _PREEMPTS}
    titles = ("integer value of priority", "string value of PreemptionPolicy")
    for title, (key, computed) in zip(titles, fields.items(), strict=True):
        if spec.get(key) not in (None, computed):
            message = (
                f"the {title} ({spec[key]}) must not be provided in pod spec; "
                f"priority admission controller computed {computed} from the given PriorityClass name"
            )
            raise forbidden("pods", pod, invalid(f"spec.{key}", message))
    return fields | {"priorityClassName": name} if name else fields


def _default_class(cluster: Cluster) -> Object | None:
    return next((item for item in cluster.objects["priorityclass"].values() if item.body.get("globalDefault")), None)

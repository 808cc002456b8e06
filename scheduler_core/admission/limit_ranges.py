"""LimitRanges: the default requests and limits of a namespace's containers, and their bounds."""

from scheduler_core.admission.pod_specs import CONTAINER_LISTS
from scheduler_core.admission.quota import quantity, stated_total
from scheduler_core.admission.refusals import ADMISSION, forbidden
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.resources import natural, parse_resources


def within_limit_ranges(cluster: Cluster, namespace: str, pod: str, spec: Body) -> Body:
    """The spec with its defaults. Raises Refused."""
    ranges = [item for item in cluster.objects["limitrange"].values() if item.namespace == namespace]
    if not ranges:
        return spec
    entries = [(item, entry) for item in ranges for entry in item.spec.get("limits") or []]
    defaults = [entry for _, entry in entries if entry["type"] == "Container"]
    spec = spec | {key: [_defaulted(one, defaults) for one in spec[key]] for key in CONTAINER_LISTS if spec.get(key)}
    containers = [{"containers": [one]} for key in CONTAINER_LISTS for one in spec.get(key) or []]
    for item, entry in entries:
        for part in {"Container": containers, "Pod": [spec]}.get(entry["type"], []):
            _check_bounds(pod, item, entry, part)
    return spec


def _defaulted(container: Body, entries: list[Body]) -> Body:
    resources = container.get("resources") or {}
    limits = resources.get("limits") or {}
    requests = limits | (resources.get("requests") or {})
    for entry in entries:
        default = (entry.get("max") or {}) | (entry.get("default") or {})
        limits = default | limits
        requests = (entry.get("min") or {}) | default | (entry.get("defaultRequest") or {}) | requests
    return container | {"resources": resources | {"limits": limits, "requests": requests}}


def _check_bounds(pod: str, source: Object, entry: Body, spec: Body) -> None:
    for bound, side in ("min", "request"), ("max", "limit"):
        stated = stated_total(spec, f"{side}s")
        for resource, limit in parse_resources(entry.get(bound)).items():
            amount = stated.get(resource)
            if amount is None or (amount < limit if bound == "min" else amount > limit):
                found = (
                    f".  No {side} is specified" if amount is None else f", but {side} is {quantity(resource, amount)}"
                )
                message = f"{bound}imum {resource} usage per {entry['type']} is {quantity(resource, limit)}{found}"
                outside = codes.ADMISSION_LIMIT_RANGE(
                    ADMISSION,
                    {
                        "message": message,
                        "limitRange": source.ref,
                        "resource": resource,
                        "bound": bound,
                        "limit": natural(resource, limit),
                        "amount": natural(resource, amount or 0),
                    },
                )
                raise forbidden("pods", pod, outside)

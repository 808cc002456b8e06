"""LimitRanges: the default requests and limits of a namespace's containers, and the bounds on pods and claims."""

from collections.abc import Iterator

from scheduler_core.admission.quota import quantity, stated_total
from scheduler_core.admission.refusals import ADMISSION, forbidden
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.pods import CONTAINER_LISTS
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import format_quantity, natural, parse_quantity, parse_resources

_CLAIM = "PersistentVolumeClaim"


def within_limit_ranges(cluster: Cluster, namespace: str, pod: str, spec: Body) -> Body:
    """The spec with its defaults. Raises Refused."""
    ranges = [item for item in cluster.objects["limitrange"].values() if item.namespace == namespace]
    if not ranges:
        return spec
    entries = [(item, entry) for item in ranges for entry in item.spec.get("limits") or []]
    defaults = [entry for _, entry in entries if entry["type"] == "Container"]
    spec = spec | {key: [_defaulted(one, defaults) for one in spec[key]] for key in CONTAINER_LISTS if spec.get(key)}
    containers = [{"containers": [one]} for key in CONTAINER_LISTS for one in spec.get(key) or []]
    parts: dict[str, list[Body]] = {"Container": containers, "Pod": [spec | {"overhead": None}]}
    for item in ranges:
        faults = [
            fault
            for entry in item.spec.get("limits") or []
            for part in parts.get(entry["type"], [])
            for fault in (*_outside_bounds(item, entry, part), *_over_ratio(item, entry, part))
        ]
        if faults:
            raise forbidden("pods", pod, *{fault.message: fault for fault in faults}.values())
    return spec


def check_claim_size(cluster: Cluster, namespace: str, name: str, body: Body) -> None:
    """Both bounds hold for a claim's request."""
    asked = parse_resources(dig(body, "spec", "resources", "requests")).get("storage", 0)
    for item in (item for item in cluster.objects["limitrange"].values() if item.namespace == namespace):
        for entry in (entry for entry in item.spec.get("limits") or [] if entry["type"] == _CLAIM):
            for bound in ("min", "max"):
                limit = parse_resources(entry.get(bound)).get("storage", asked)
                if asked < limit if bound == "min" else asked > limit:
                    found = f", but request is {quantity('storage', asked)}"
                    fault = _outside(item, _CLAIM, bound, "storage", (limit, asked), found)
                    raise forbidden("persistentvolumeclaims", name, fault)


def _defaulted(container: Body, entries: list[Body]) -> Body:
    resources = container.get("resources") or {}
    limits = resources.get("limits") or {}
    requests = limits | (resources.get("requests") or {})
    for entry in entries:
        default = (entry.get("max") or {}) | (entry.get("default") or {})
        limits = default | limits
        requests = (entry.get("min") or {}) | default | (entry.get("defaultRequest") or {}) | requests
    return container | {"resources": resources | {"limits": limits, "requests": requests}}


def _outside_bounds(source: Object, entry: Body, spec: Body) -> Iterator[Reason]:
    """A minimum needs a request and a maximum a limit. Each also holds for the other, where that is stated."""
    stated = {side: stated_total(spec, f"{side}s") for side in ("request", "limit")}
    for bound, sides in ("min", ("request", "limit")), ("max", ("limit", "request")):
        for resource, limit in parse_resources(entry.get(bound)).items():
            amounts = {side: stated[side][resource] for side in sides if resource in stated[side]}
            beyond = [
                side for side, amount in amounts.items() if (amount < limit if bound == "min" else amount > limit)
            ]
            if sides[0] not in amounts:
                amount, found = 0, f".  No {sides[0]} is specified"
            elif beyond:
                amount = amounts[beyond[0]]
                found = f", but {beyond[0]} is {quantity(resource, amount)}"
            else:
                continue
            yield _outside(source, entry["type"], bound, resource, (limit, amount), found)


def _outside(source: Object, per: str, bound: str, resource: str, amounts: tuple[int, int], found: str) -> Reason:
    limit, amount = amounts
    facts: codes.OutsideLimitRange = {
        "message": f"{bound}imum {resource} usage per {per} is {quantity(resource, limit)}{found}",
        "limitRange": source.ref,
        "resource": resource,
        "bound": bound,
        "limit": natural(resource, limit),
        "amount": natural(resource, amount),
    }
    return codes.ADMISSION_LIMIT_RANGE(ADMISSION, facts)


def _over_ratio(source: Object, entry: Body, spec: Body) -> Iterator[Reason]:
    for resource, text in (entry.get("maxLimitRequestRatio") or {}).items():
        most = parse_quantity(text)
        request, limit = (stated_total(spec, side).get(resource, 0) for side in ("requests", "limits"))
        if not (request and limit):
            side = "limit" if request else "request"
            found = f"no {side} is specified or {side} is 0"
        elif limit > most * request:
            found = f"provided ratio is {limit / request:f}"
        else:
            continue
        ratio = format_quantity("ratio", float(most))
        facts: codes.OverLimitRatio = {
            "message": f"{resource} max limit to request ratio per {entry['type']} is {ratio}, but {found}",
            "limitRange": source.ref,
            "resource": resource,
            "ratio": float(most),
            "request": natural(resource, request),
            "limit": natural(resource, limit),
        }
        yield codes.ADMISSION_LIMIT_RATIO(ADMISSION, facts)

"""What a pod or another object counts for, under the names that a ResourceQuota uses."""

from functools import lru_cache

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import containers_total
from scheduler_core.model.resources import (
    Resources,
    add_resources,
    format_quantity,
    is_extended,
    natural,
    parse_resources,
)

_COMPUTE = ("cpu", "memory", "ephemeral-storage")
_CLAIM, _OF_CLASS = "persistentvolumeclaim", ".storageclass.storage.k8s.io/"


def stated_total(spec: Body, side: str) -> Resources:
    """A pod's `requests` or `limits` as written: neither stands in for the other."""
    total = containers_total(spec, lambda container: parse_resources(dig(container, "resources", side)))
    total |= parse_resources(dig(spec, "resources", side))
    overhead = parse_resources(spec.get("overhead"))
    return add_resources(total, {name: more for name, more in overhead.items() if side == "requests" or name in total})


def quota_usage(requests: Resources, limits: Resources, bare_devices: bool = True) -> Resources:
    """One pod. Kubernetes counts a device only as `requests.NAME`; Volcano's minResources have the bare name too."""
    usage = {"pods": 1, "count/pods": 1}
    for resource, amount in requests.items():
        native = resource in _COMPUTE or resource.startswith("hugepages-")
        if native or is_extended(resource):
            usage |= {resource: amount} if native or bare_devices else {}
            usage[f"requests.{resource}"] = amount
    return usage | {f"limits.{resource}": amount for resource, amount in limits.items() if resource in _COMPUTE}


@lru_cache(maxsize=4096)
def quantity(resource: str, amount: int) -> str:
    return format_quantity(resource, natural(resource, amount))


def quantities(amounts: Resources) -> dict[str, str]:
    return {resource: quantity(resource, amount) for resource, amount in amounts.items()}


def object_usage(kind: str, body: Body) -> Resources:
    """One object that is not a pod."""
    usage = {f"count/{KINDS[kind].resource}": "1"}
    if kind == _CLAIM:
        own = {"persistentvolumeclaims": "1", "requests.storage": dig(body, "spec", "resources", "requests", "storage")}
        of_class = f"{dig(body, 'spec', 'storageClassName')}{_OF_CLASS}"
        usage |= {prefix + name: amount or "0" for name, amount in own.items() for prefix in ("", of_class)}
    return parse_resources(usage)


def counted_kinds(hard: Resources) -> list[str]:
    """The kinds whose objects count against those caps."""
    kinds = [name for name, kind in KINDS.items() if kind.namespaced and f"count/{kind.resource}" in hard]
    on_claims = any(name.rpartition(_OF_CLASS)[2] in ("persistentvolumeclaims", "requests.storage") for name in hard)
    return kinds + [_CLAIM] * on_claims


def meant_cap(name: str) -> str | None:
    """For a cap on a device that nothing is ever charged to, the name that works."""
    resource = name.removeprefix("limits.")
    if name.startswith(("requests.", "count/")) or not (is_extended(resource) or name.startswith("limits.hugepages-")):
        return None
    return f"requests.{resource}"

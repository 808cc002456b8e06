"""The names and amounts of resources, and how requests must go with limits."""

import math
from functools import lru_cache

from scheduler_core.admission.validation.names import key_error
from scheduler_core.admission.validation.places import Fault, Faults, Place
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model.resources import is_extended, parse_quantity, parse_resources

OF_CONTAINERS = ("cpu", "memory", "ephemeral-storage")
OBJECT_COUNTS = (
    *("pods", "resourcequotas", "services", "replicationcontrollers", "secrets", "configmaps"),
    *("persistentvolumeclaims", "services.nodeports", "services.loadbalancers"),
)
_HUGE_PAGES = "hugepages-"
_Amounts = tuple[tuple[str, str], ...]


def cannot_be_overcommitted(resource: str) -> bool:
    return is_extended(resource) or resource.startswith(_HUGE_PAGES)


def name_faults(amounts: Place, standard: tuple[str, ...], holder: str) -> Faults:
    """A name without a domain must be one of Kubernetes' own."""
    for name, amount in amounts.entries():
        place = Place(name, amount.path)
        if error := key_error(name):
            yield place.invalid(error)
        elif "/" not in name and name not in standard and not name.removeprefix("requests.").startswith(_HUGE_PAGES):
            meant = _meant(name, standard)
            yield place.invalid(f"must be a standard resource for {holder}", f"Write {meant}." if meant else "")


def _meant(name: str, standard: tuple[str, ...]) -> str | None:
    if name.lower().rpartition(".")[2] in ("gpu", "gpus"):
        return "requests.nvidia.com/gpu" if "requests.cpu" in standard else "nvidia.com/gpu"
    return nearest(name, standard, 0.6)


def amount_faults(amounts: Place) -> Faults:
    for name, amount in parse_resources(amounts.value).items():
        place = amounts.at(name)
        if amount < 0:
            yield place.invalid("must be greater than or equal to 0")
        elif _is_counted(name) and parse_quantity(place.value) % 1:
            yield place.invalid("must be an integer")


def _is_counted(name: str) -> bool:
    return name in OBJECT_COUNTS or (is_extended(name) and not name.startswith("requests."))


def container_amount_faults(amounts: Place) -> Faults:
    yield from name_faults(amounts, OF_CONTAINERS, "containers")
    yield from amount_faults(amounts)
    for name, amount in amounts.entries():
        if name.startswith("requests.") and is_extended(name):
            yield Place(name, amount.path).invalid("doesn't follow extended resource name standard")
        elif name.startswith(_HUGE_PAGES) and not _is_whole_pages(name, amount.value):
            yield amount.invalid(f"{amount.value} is not positive integer multiple of {name}")


def _is_whole_pages(name: str, amount: str) -> bool:
    try:
        size = parse_quantity(name.removeprefix(_HUGE_PAGES))
    except ValueError:
        return False
    return size >= 1 and math.ceil(parse_quantity(amount)) % int(size) == 0


def requirement_faults(resources: Place) -> Faults:
    limits, requests = (tuple((resources[side].value or {}).items()) for side in ("limits", "requests"))
    return iter(_known_requirement_faults(resources.path, limits, requests))


@lru_cache(maxsize=1024)  # the same few amounts recur in thousands of jobs
def _known_requirement_faults(path: str, limits: _Amounts, requests: _Amounts) -> tuple[Fault, ...]:
    return tuple(_requirement_faults(Place({"limits": dict(limits), "requests": dict(requests)}, path)))


def _requirement_faults(resources: Place) -> Faults:
    limits, requests = resources["limits"], resources["requests"]
    yield from container_amount_faults(limits)
    yield from container_amount_faults(requests)
    most = parse_resources(limits.value)
    for name, request in parse_resources(requests.value).items():
        exact, asked = cannot_be_overcommitted(name), Place(requests.value[name], requests.path)
        if name not in most:
            if exact:
                rule = "Limit must be set for non overcommitable resources"
                yield limits.missing(rule, f"Add {name}: {asked.value} to the limits.")
        elif request > most[name] or (exact and request != most[name]):
            relation = "equal" if exact else "less than or equal"
            yield asked.invalid(f"must be {relation} to {name} limit of {limits.value[name]}")
    names = {*most, *(requests.value or ())}
    if any(name.startswith(_HUGE_PAGES) for name in names) and not names & {"cpu", "memory"}:
        yield resources.forbidden("HugePages require cpu or memory", "Ask for one of them too.")

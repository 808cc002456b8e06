"""ResourceQuotas and LimitRanges."""

from decimal import Decimal
from itertools import combinations

from scheduler_core.admission.validation.places import Faults, Place, duplicates
from scheduler_core.admission.validation.resources import (
    OBJECT_COUNTS,
    OF_CONTAINERS,
    amount_faults,
    cannot_be_overcommitted,
    name_faults,
)
from scheduler_core.admission.validation.selectors import SET_OPERATORS, operator_faults
from scheduler_core.model.resources import parse_quantity

_SIDES = ("", "requests.", "limits.")
_OF_QUOTAS = (*(side + name for name in OF_CONTAINERS for side in _SIDES), "requests.storage", *OBJECT_COUNTS)
_OF_PODS = ("pods", *(side + name for name in ("cpu", "memory") for side in _SIDES))
# What a quota with each scope may cap, of the resources without a domain.
_SCOPES = {
    "Terminating": _OF_PODS,
    "NotTerminating": _OF_PODS,
    "BestEffort": ("pods",),
    "NotBestEffort": _OF_PODS,
    "PriorityClass": _OF_PODS,
    "CrossNamespacePodAffinity": _OF_PODS,
    "VolumeAttributesClass": ("persistentvolumeclaims", "requests.storage"),
}
_RISING = ("min", "defaultRequest", "default", "max")


def quota_faults(body: Place) -> Faults:
    spec = body["spec"]
    yield from name_faults(spec["hard"], _OF_QUOTAS, "quota")
    yield from amount_faults(spec["hard"])
    requirements = list(spec["scopeSelector"]["matchExpressions"])
    yield from _scope_faults(list(spec["scopes"]), spec["hard"])
    yield from _scope_faults([requirement["scopeName"] for requirement in requirements], spec["hard"])
    for requirement in requirements:
        has_values = requirement["scopeName"].value in ("PriorityClass", "VolumeAttributesClass")
        yield from operator_faults(requirement, SET_OPERATORS if has_values else "Exists")


def _scope_faults(scopes: list[Place], hard: Place) -> Faults:
    named = [scope.value for scope in scopes]
    for scope in scopes:
        yield from scope.one_of(" ".join(_SCOPES), optional=False)
        if f"Not{scope.value}" in named:
            yield scope.invalid("conflicting scopes")
        for name in hard.value or () if scope.value in _SCOPES else ():
            if (name in _OF_QUOTAS or "hugepages-" in name) and name not in _SCOPES[scope.value]:
                yield scope.invalid("unsupported scope applied to resource", f"Cap {name} in a quota of its own.")


def limit_range_faults(body: Place) -> Faults:
    limits = body["spec"]["limits"]
    yield from duplicates((limit["type"].value, limit["type"]) for limit in limits)
    for limit in limits:
        kind = limit["type"].value
        if "/" not in kind:
            yield from limit["type"].one_of("Container Pod PersistentVolumeClaim", optional=False)
        standard = OF_CONTAINERS if kind in ("Container", "Pod") else (*_OF_QUOTAS, "storage")
        for key in *_RISING, "maxLimitRequestRatio":
            yield from name_faults(limit[key], standard, "containers")
            if kind == "Pod" and key.startswith("default") and limit[key]:
                yield limit[key].forbidden("may not be specified when `type` is 'Pod'")
        if kind == "PersistentVolumeClaim" and not any(limit[key].at("storage").is_set for key in ("min", "max")):
            yield limit["max"].missing("either minimum or maximum storage value is required, but neither was provided")
        for name in dict.fromkeys(
            name for key in (*_RISING, "maxLimitRequestRatio") for name in limit[key].value or ()
        ):
            yield from _bound_faults(limit, name)


def _bound_faults(limit: Place, name: str) -> Faults:
    stated = {key: parse_quantity(place.value) for key in _RISING if (place := limit[key].at(name)).is_set}
    for lower, upper in combinations(stated, 2):
        if stated[lower] > stated[upper]:
            yield limit[lower].at(name).invalid(f"{lower} is greater than {upper} value {limit[upper].value[name]}")
    default = stated.get("default", stated.get("max") if limit["type"].value == "Container" else None)
    if cannot_be_overcommitted(name) and default is not None and stated.get("defaultRequest", default) < default:
        yield limit["defaultRequest"].at(name).invalid(f"must equal the default limit of {name}")
    if (ratio := limit["maxLimitRequestRatio"].at(name)).is_set:
        widest = stated["max"] / stated["min"] if stated.get("min") and "max" in stated else Decimal("Infinity")
        if not 1 <= parse_quantity(ratio.value) <= widest:
            yield ratio.invalid("ratio must be at least 1, and at most max/min")

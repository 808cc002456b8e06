"""Kubernetes quantities as integers: bytes for memory and storage, a count for pods, thousandths for the rest."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

Resources = dict[str, int]
NaturalResources = dict[str, float]  # as changes and reasons have them: cores, bytes, devices

_BINARY = {unit: 1 << 10 * power for power, unit in enumerate(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"], 1)}
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_QUANTITY = re.compile(r"([+-]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30}))(?:[eE]([+-]?\d{1,2})|([KMGTPE]i|[numkMGTPE]?))")


def parse_quantity(text: object) -> Decimal:
    match = _QUANTITY.fullmatch(str(text).strip())
    if not match:
        raise ValueError(f"{text!r} is not a Kubernetes quantity; write it like 500m, 2, 4Gi or 4G")
    number, exponent, suffix = match.groups()
    if suffix in _BINARY:
        return Decimal(number) * _BINARY[suffix]
    return Decimal(number).scaleb(int(exponent) if exponent else _DECIMAL[suffix])


def is_extended(resource: str) -> bool:
    return "/" in resource and "kubernetes.io/" not in resource


def is_bytes(resource: str) -> bool:
    name = resource.removeprefix("requests.").removeprefix("limits.")
    return name in ("memory", "ephemeral-storage", "storage") or name.startswith("hugepages-")


@lru_cache(maxsize=1024)
def scale(resource: str) -> int:
    """How many of our integer units make one of the user's."""
    return 1 if is_bytes(resource) or resource in ("pods", "count/pods") else 1000


@lru_cache(maxsize=4096)
def _amount(resource: str, text: str) -> int:
    return math.ceil(parse_quantity(text) * scale(resource))


def parse_resources(quantities: Mapping[str, object] | None) -> Resources:
    return {resource: _amount(resource, str(text)) for resource, text in quantities.items()} if quantities else {}


@lru_cache(maxsize=4096)  # rounding to decimal places is slow, and the same few amounts recur
def natural(resource: str, amount: float) -> float:
    """In the units that changes and reasons use: cores, bytes, devices."""
    value = round(amount / scale(resource), 3)
    return int(value) if value == int(value) else value


def natural_resources(resources: Mapping[str, float]) -> NaturalResources:
    return {resource: natural(resource, amount) for resource, amount in resources.items()}


def format_quantity(resource: str, value: float) -> str:
    """A value in natural units, as Kubernetes would print it."""
    if is_bytes(resource):
        whole = round(value)
        units = [*reversed(_BINARY.items()), *((unit, 10 ** _DECIMAL[unit]) for unit in "EPTGMk")]
        exact = [f"{whole // size}{unit}" for unit, size in units if whole and whole % size == 0]
        return min(exact, key=len, default=str(whole))
    thousandths = round(value * 1000)
    return f"{thousandths}m" if thousandths % 1000 else str(thousandths // 1000)


def add_resources(total: Resources, more: Mapping[str, int], times: int = 1) -> Resources:
    """Adds in place, and returns the total."""
    for resource, amount in more.items():
        total[resource] = total.get(resource, 0) + amount * times
    return total

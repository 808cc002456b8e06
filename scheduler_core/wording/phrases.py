"""The small parts of a sentence: names, counts and amounts."""

import re
from collections.abc import Mapping, Sequence

from scheduler_core.model.resources import is_bytes

_UID_SUFFIX = re.compile(r"(?<!^podgroup)-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
_NOUNS = {"cpu": "CPU", "nvidia.com/gpu": "GPU", "pods": "pod"}
_BYTE_UNITS = [(unit, 1024**power) for power, unit in enumerate(["Ki", "Mi", "Gi", "Ti", "Pi"], 1)]


def plain_name(ref: str) -> str:
    """`podgroup/default/train-UID` as `train`. A namespace other than default stays."""
    kind, _, key = ref.partition("/")
    name = key.removeprefix("default/") or kind
    return _UID_SUFFIX.sub("", name) if kind == "podgroup" and "/podgroup-" not in key else name


def short_ref(ref: str) -> str:
    """A reference as users type it: without the default namespace."""
    return ref.replace("/default/", "/", 1)


def number(value: float) -> str:
    return f"{value:,.3f}".rstrip("0").rstrip(".")


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], total: int | None = None, most: int = 3, last: str = "and") -> str:
    """`a, b and c`, or `a, b, c and 7 more`. `total` counts those that were never named."""
    shown = list(items[:most])
    if (rest := max(total or 0, len(items)) - len(shown)) > 0:
        shown.append(f"{rest:,} more")
    return f" {last} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def figure(resource: str, value: float) -> str:
    """An amount without its noun: 4, 0.5, 21.3Gi."""
    if is_bytes(resource):
        for unit, size in reversed(_BYTE_UNITS):
            if abs(value) >= size:
                return f"{number(round(value / size, 2))}{unit}"
    return number(value)


def amount(resource: str, value: float) -> str:
    """4 CPUs, 1 GPU, 16Gi of memory, 3 example.com/card."""
    if noun := _NOUNS.get(resource):
        return counted(value, noun)
    if is_bytes(resource) and abs(value) < 1024:
        return f"{counted(value, 'byte')} of {resource}"
    return f"{figure(resource, value)}{' of' if is_bytes(resource) else ''} {resource}"


def amounts(resources: Mapping[str, float]) -> str:
    return listed([amount(name, value) for name, value in resources.items()], most=6) or "nothing"


def resource_noun(resource: str) -> str:
    return f"{_NOUNS[resource]}s" if resource in _NOUNS else resource


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def are(count: float) -> str:
    return "is" if count == 1 else "are"

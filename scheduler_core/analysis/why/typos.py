"""Labels and resources that a pod asks for and no node has, and what the nodes have in their place."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.manifests.spelling import meant_resource, nearest
from scheduler_core.model.objects import Body
from scheduler_core.wording.gangs import scarcest
from scheduler_core.wording.phrases import listed

_UNREMARKABLE = ("cpu", "memory", "pods", "ephemeral-storage", "hugepages-")


class Typo(NamedTuple):
    what: Literal["resource", "key", "value"]
    written: str
    meant: str | None  # if something is near enough
    text: str
    key: str = ""  # of the label whose value it is


def typos(allocations: Allocations, blocker: Blocker) -> list[Typo]:
    first = blocker.first
    if not allocations.state.records["node"]:
        return []
    if first.code in ("queue-full", "cluster-overcommitted", "queue-share-spent"):
        return list(_resource(allocations, first.facts["resource"]))
    if first.code != "no-node-fits":
        return []
    barred = [group for group in first.facts["groups"] if group["cause"] == "selector"]
    labels = [typo for group in barred for key, values in _wanted(group) for typo in _label(allocations, key, values)]
    return [*_resource(allocations, scarcest(first)), *dict.fromkeys(labels)]


def _resource(allocations: Allocations, name: str | None) -> Iterator[Typo]:
    offered = allocations.offered
    if name is None or name in offered:
        return
    if meant := meant_resource(name, offered):
        yield Typo("resource", name, meant, f"Did you mean {meant}?")
    elif devices := [other for other in offered if not other.startswith(_UNREMARKABLE)]:
        yield Typo("resource", name, None, f"The nodes offer {listed(devices, most=5)}.")


def _wanted(group: Body) -> Iterator[tuple[str, list[str]]]:
    """Each label that the pod asks for, with the values that would do; none means any."""
    yield from ((key, [value]) for key, value in (group["nodeSelector"] or {}).items())
    required = group["nodeAffinity"] or []
    for term in required.get("nodeSelectorTerms", []) if isinstance(required, dict) else required:
        for rule in term.get("matchExpressions") or []:
            if rule.get("key") and rule.get("operator") in ("In", "Exists"):
                yield rule["key"], rule.get("values") or []


def _label(allocations: Allocations, key: str, values: list[str]) -> Iterator[Typo]:
    known = allocations.node_labels.get(key)
    if known is None:
        meant = nearest(key, tuple(allocations.node_labels))
        yield Typo("key", key, meant, f"No node has the label {key}" + (f"; did you mean {meant}?" if meant else "."))
    elif values and not any(value in known for value in values):
        near = ((value, meant) for value in values if (meant := nearest(value, tuple(known))))
        written, meant = next(near, (values[0], None))
        have = listed(sorted(known, key=lambda value: (value != meant, value)), most=5, last="or")
        yield Typo("value", written, meant, f"On the nodes, {key} is {have}.", key)

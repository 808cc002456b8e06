"""Labels and resources that a pod asks for and no node has, and what the nodes have in their place."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.manifests.spelling import meant_resource, nearest
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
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
    if codes.is_one_of(first, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED, codes.QUEUE_SHARE_SPENT):
        return list(_resource(allocations, first.facts["resource"]))
    if codes.NO_NODE_FITS.matches(first):
        causes = map(codes.cause_of, first.facts["groups"])
        return [*_resource(allocations, scarcest(first.facts)), *label_typos(allocations, causes)]
    return []


def label_typos(allocations: Allocations, causes: Iterable[Reason]) -> list[Typo]:
    """`causes` are those for which nodes refuse a pod."""
    wanted = [label for cause in causes if codes.SELECTOR.matches(cause) for label in _wanted(cause.facts)]
    return list(dict.fromkeys(typo for key, values in wanted for typo in _label(allocations, key, values)))


def _resource(allocations: Allocations, name: str | None) -> Iterator[Typo]:
    offered = allocations.offered
    if name is None or name in offered:
        return
    if meant := meant_resource(name, offered):
        yield Typo("resource", name, meant, f"Did you mean {meant}?")
    elif devices := [other for other in offered if not other.startswith(_UNREMARKABLE)]:
        yield Typo("resource", name, None, f"The nodes offer {listed(devices, most=5)}.")


def _wanted(facts: codes.Unselected) -> Iterator[tuple[str, list[str]]]:
    """Each label that the pod asks for, with the values that would do; none means any."""
    yield from ((key, [value]) for key, value in (facts["nodeSelector"] or {}).items())
    for term in facts["nodeAffinity"] or []:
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

"""The plugins' filters, combined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.refusals import Refusal


class Refuser(Protocol):
    """A plugin, or the error cache."""

    @property
    def name(self) -> str: ...


Refusals = Sequence[tuple[Refuser, Refusal]]


@dataclass(frozen=True, eq=False)
class StaticFit:
    refusals: Refusals
    allowed: Mask
    resolvable: Mask  # allowed, or refused only for causes that an eviction might remove

    @property
    def any_resolvable(self) -> bool:
        return any(refusal.resolvable for _, refusal in self.refusals)


class Predicates:
    def __init__(self, tiers: Tiers, nodes: NodeTable) -> None:
        self._tiers, self._nodes = tiers, nodes

    def static(self, task: Task) -> StaticFit:
        found = [(plugin, one) for plugin in self._tiers.at["static_filter"] for one in plugin.static_filter(task)]
        everywhere = self._nodes.everywhere()
        return StaticFit(found, passing(everywhere, found), passing(everywhere, unresolvable(found)))

    def dynamic(self, task: Task) -> Refusals:
        return [(plugin, refusal) for plugin in self._tiers.at["filter"] for refusal in plugin.filter(task)]

    def on_node(self, task: Task, index: int) -> list[Refusal]:
        return [refusal for _, refusal in (*self.static(task).refusals, *self.dynamic(task)) if refusal.nodes[index]]


def passing(nodes: Mask, refusals: Refusals) -> Mask:
    for _, refusal in refusals:
        if not refusal.after_scoring:
            nodes = nodes & ~refusal.nodes
    return nodes


def as_filters(refusals: Refusals) -> Refusals:
    """With those that come after scoring made like any other."""
    return [(plugin, replace(one, after_scoring=False) if one.after_scoring else one) for plugin, one in refusals]


def with_outscored(fits: Mask, refusals: Refusals) -> Refusals:
    """For a pod that was refused after scoring: the nodes that fit it and were never tried have a cause too."""
    plugin, late = next(found for found in refusals if found[1].after_scoring)
    cause, refusals = codes.OUTSCORED({"claim": late.facts["claim"]}), as_filters(refusals)
    return [*refusals, (plugin, Refusal.of(passing(fits, refusals), cause, "node(s) scored lower", resolvable=True))]


def unresolvable(refusals: Refusals) -> Refusals:
    return [(plugin, refusal) for plugin, refusal in refusals if not refusal.resolvable]

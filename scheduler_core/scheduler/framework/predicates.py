"""The plugins' filters, combined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.plugin import Plugin

Refusals = Sequence[tuple[Plugin, Refusal]]


@dataclass(frozen=True, eq=False)
class StaticFit:
    refusals: Refusals
    allowed: Mask
    resolvable: Mask  # allowed, or refused only for causes that an eviction might remove


class Predicates:
    def __init__(self, tiers: Tiers, nodes: NodeTable) -> None:
        self._tiers, self._nodes = tiers, nodes

    def static(self, task: Task) -> StaticFit:
        found = [(plugin, one) for plugin in self._tiers.at["static_filter"] for one in plugin.static_filter(task)]
        everywhere = self._nodes.everywhere()
        return StaticFit(found, passing(everywhere, found), passing(everywhere, unresolvable(found)))

    def dynamic(self, task: Task) -> list[tuple[Plugin, Refusal]]:
        return [(plugin, refusal) for plugin in self._tiers.at["filter"] for refusal in plugin.filter(task)]

    def on_node(self, task: Task, index: int) -> list[Refusal]:
        return [refusal for _, refusal in (*self.static(task).refusals, *self.dynamic(task)) if refusal.nodes[index]]


def passing(nodes: Mask, refusals: Refusals) -> Mask:
    for _, refusal in refusals:
        nodes = nodes & ~refusal.nodes
    return nodes


def unresolvable(refusals: Refusals) -> Refusals:
    return [(plugin, refusal) for plugin, refusal in refusals if not refusal.resolvable]


class ErrorCache:
    """A node that has refused one pod of a role goes on refusing the role's next pods, unasked."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._by_role: dict[str, Refusals] = {}

    def added_to(self, task: Task, refusals: Refusals) -> Refusals:
        if not (self._enabled and (refusals or self._by_role) and task.role):
            return refusals
        merged = {(plugin, refusal.cause): refusal for plugin, refusal in self._by_role.get(task.role, ())}
        for plugin, refusal in refusals:
            nodes = refusal.nodes | merged.get((plugin, refusal.cause), refusal).nodes
            merged[plugin, refusal.cause] = replace(refusal, nodes=nodes)
        self._by_role[task.role] = [(plugin, refusal) for (plugin, _), refusal in merged.items()]
        return self._by_role[task.role]

"""Which nodes a task may use, and if none, why each refuses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.nodes import Integers, Mask, NodeTable
from scheduler_core.scheduler.plugin import Plugin, Refusal
from scheduler_core.scheduler.shapes import Shape
from scheduler_core.scheduler.tasks import Task

Refusals = Sequence[tuple[Plugin, Refusal]]
NAMED_NODES = 5
NODE = "{node}"  # in a refusal's message, stands for the name of each node


@dataclass(frozen=True)
class StaticFit:
    refusals: Refusals
    allowed: Mask
    hopeful: Mask  # allowed, or refused only for causes that an eviction might remove


@dataclass(frozen=True)
class NoFit:
    message: str  # Volcano's
    reason: Reason
    hopeless: Mask | None = None  # nodes that preempt and reclaim will not look at again in this cycle


def static_fit(cycle: Cycle, task: Task) -> StaticFit:
    key = (StaticFit, task.job.account)
    fit: StaticFit | None = task.shape.cache.get(key)
    if fit is None or cycle.plain:
        found = [(plugin, one) for plugin in cycle.tiers.at["static_filter"] for one in plugin.static_filter(task)]
        everywhere = cycle.nodes.everywhere()
        unresolvable = [(plugin, refusal) for plugin, refusal in found if not refusal.resolvable]
        fit = task.shape.cache[key] = StaticFit(found, passing(everywhere, found), passing(everywhere, unresolvable))
    return fit


def dynamic_refusals(cycle: Cycle, task: Task) -> list[tuple[Plugin, Refusal]]:
    return [(plugin, refusal) for plugin in cycle.tiers.at["filter"] for refusal in plugin.filter(task)]


def passing(nodes: Mask, refusals: Refusals) -> Mask:
    for _, refusal in refusals:
        nodes = nodes & ~refusal.nodes
    return nodes


def hopeful_nodes(cycle: Cycle, task: Task) -> Mask:
    """Where evicting something could make room for the task."""
    unresolvable = [(plugin, refusal) for plugin, refusal in dynamic_refusals(cycle, task) if not refusal.resolvable]
    hopeful = passing(static_fit(cycle, task).hopeful, unresolvable)
    attempt = cycle.attempts.get(task.job)
    failure = attempt.fit_errors.get(task) if attempt else None
    return hopeful if failure is None or failure.hopeless is None else hopeful & ~failure.hopeless


def shortages(shape: Shape, free: Integers | None) -> list[tuple[str, Mask]]:
    if free is None:
        return []
    return [(name, free[row] < amount) for name, (row, amount) in zip(shape.request, shape.rows, strict=True)]


def no_fit(cycle: Cycle, task: Task, dynamic: Refusals, free: Integers | None, within: Mask | None = None) -> NoFit:
    """`free` is None for a task that is placed without a look at resources."""
    considered = cycle.nodes.everywhere() if within is None else within
    order = cycle.tiers.plugins.index
    refusals = sorted([*static_fit(cycle, task).refusals, *dynamic], key=lambda found: order(found[0]))
    short = shortages(task.shape, free)
    message, hopeless = _as_volcano_puts_it(cycle.nodes, considered, short, refusals)
    facts = {
        "pod": task.pod.ref,
        "request": task.shape.natural_request,
        "nodes": _count(considered),
        "message": message,
    }
    facts["groups"] = _groups(cycle.nodes, considered, short, refusals)
    eligible = passing(considered, refusals)
    if free is not None and eligible.any():
        facts |= _free_room(cycle.nodes, task.shape, free, eligible)
    return NoFit(message, Reason("no-node-fits", cycle.action, facts), hopeless)


def _count(nodes: Mask) -> int:
    return int(np.count_nonzero(nodes))


def _as_volcano_puts_it(
    nodes: NodeTable, considered: Mask, short: list[tuple[str, Mask]], refusals: Refusals
) -> tuple[str, Mask]:
    """It names a node's first shortage, or else what the first plugin to refuse has found."""
    counts: Counter[str] = Counter()
    open_, hopeless = considered, np.zeros_like(considered)
    for resource, lacking in short:
        counts[f"Insufficient {resource}"] += _count(open_ & lacking)
        open_ = open_ & ~lacking
    asking, still_asked = None, open_
    for plugin, refusal in refusals:
        if plugin is not asking:
            asking, still_asked = plugin, open_
        if NODE in refusal.message:
            refused = np.flatnonzero(still_asked & refusal.nodes)
            counts.update(refusal.message.replace(NODE, nodes.names[index]) for index in refused)
        else:
            counts[refusal.message] += _count(still_asked & refusal.nodes)
        open_ = open_ & ~refusal.nodes
        if not refusal.resolvable:
            hopeless |= still_asked & refusal.nodes
            still_asked = still_asked & ~refusal.nodes
    message = f"0/{_count(considered)} nodes are unavailable"
    return f"{message}: {histogram(+counts)}." if counts.total() else message, hopeless


def histogram(counts: Counter[str]) -> str:
    return ", ".join(sorted(f"{count} {what}" for what, count in counts.items()))


def _groups(
    nodes: NodeTable, considered: Mask, short: list[tuple[str, Mask]], refusals: Refusals
) -> list[dict[str, Any]]:
    """Each node under one cause. Filters come before shortages here: freeing resources would not help such a node."""
    causes: list[tuple[Mask, dict[str, Any]]] = [
        (refusal.nodes, {"cause": refusal.cause, "by": plugin.name, "message": refusal.message, **refusal.facts})
        for plugin, refusal in refusals
    ]
    for resource, lacking in sorted(short, key=lambda shortage: -_count(shortage[1] & considered)):
        causes.append((lacking, {"cause": "insufficient", "message": f"Insufficient {resource}", "resource": resource}))
    groups = []
    for refused, facts in causes:
        members = np.flatnonzero(considered & refused)
        if len(members):
            names = [nodes.names[index] for index in members[:NAMED_NODES]]
            message = facts["message"].replace(NODE, names[0])
            groups.append(facts | {"message": message, "count": len(members), "nodes": names})
            considered = considered & ~refused
    return groups


def _free_room(nodes: NodeTable, shape: Shape, free: Integers, eligible: Mask) -> dict[str, Any]:
    rows, amounts = map(list, zip(*shape.rows, strict=True))
    columns = np.flatnonzero(eligible)
    room = free[rows][:, columns].clip(0)
    lacking = (1 - room / np.array(amounts)[:, None]).clip(0).sum(axis=0)
    nearest = int(lacking.argmin())

    def named(values: Any) -> dict[str, float]:
        return {name: natural(name, value) for name, value in zip(shape.request, values.tolist(), strict=True)}

    return {
        "eligible": len(columns),
        "free": named(room.sum(axis=1, dtype=float)),
        "mostFree": named(room.max(axis=1)),
        "largest": named(nodes.allocatable[rows][:, columns].max(axis=1)),
        "nearest": {"node": nodes.names[columns[nearest]], "free": named(room[:, nearest])},
    }

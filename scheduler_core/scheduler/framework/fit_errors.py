"""Why no node fits a task, in Volcano's words and in ours."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.node_sets import NodeSet
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.cache.arrays import Integers, Mask
from scheduler_core.scheduler.cache.jobs import SubGroup, Task
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.predicates import Refusals, passing

NAMED_NODES = 5
NODE = "{node}"  # in a refusal's message, stands for the name of each node


@dataclass(frozen=True)
class FitError:
    message: str  # Volcano's
    reason: Reason[codes.NoNodeFits]
    unresolvable: Mask | None = None  # nodes that preempt and reclaim will not look at again in this cycle


class FitErrors:
    """One job's, in one cycle."""

    __slots__ = ("by_task", "failed_roles")

    def __init__(self) -> None:
        self.by_task: dict[Task, FitError] = {}
        self.failed_roles: set[tuple[SubGroup | None, str]] = set()

    def add(self, task: Task, error: FitError) -> None:
        self.by_task[task] = error
        self.failed_roles.add((task.subgroup, task.role))

    def forget(self, task: Task) -> None:
        self.by_task.pop(task, None)
        self.failed_roles.discard((task.subgroup, task.role))

    def of_same_role(self, task: Task) -> FitError | None:
        """Once a pod has found no node, the others of its role are not tried."""
        if not (self.failed_roles and task.role and (task.subgroup, task.role) in self.failed_roles):
            return None
        first = next(other for other in self.by_task if (other.subgroup, other.role) == (task.subgroup, task.role))
        message = f"Task {task.pod.name} with role spec {task.role} has already predicated failed, skip"
        return FitError(message, self.by_task[first].reason)


def shortages(shape: Shape, free: Integers | None) -> list[tuple[str, Mask]]:
    if free is None:
        return []
    return [(name, free[row] < amount) for name, (row, amount) in zip(shape.request, shape.rows, strict=True)]


def explain_no_fit(
    nodes: NodeTable,
    all_nodes: Collection[str],
    task: Task,
    refusals: Refusals,
    free: Integers | None,
    within: Mask | None,
    action: str,
) -> FitError:
    """`refusals` are in the order of the plugins. `all_nodes` include those that this scheduler does not see."""
    considered = nodes.everywhere() if within is None else within
    if of_pod := [found for found in refusals if found[1].of_pod]:
        refusals, free = of_pod[:1], None
    short = shortages(task.shape, free)
    message, unresolvable = _as_volcano_puts_it(nodes, considered, short, refusals)
    facts: codes.NoNodeFits = {
        "pod": task.pod.ref,
        "request": task.shape.natural_request,
        "nodes": _count(considered),
        "message": message,
        "groups": _groups(nodes, considered, short, refusals),
    }
    eligible = passing(considered, refusals)
    if free is not None and eligible.any():
        facts = {**facts, **_free_room(nodes, task.shape, free, eligible)}
        unnamed = any("by" in group and group["count"] > NAMED_NODES for group in facts["groups"])
        if unnamed or facts["nodes"] != len(all_nodes):
            facts["passed"] = _node_set(nodes, all_nodes, eligible)
    return FitError(message, codes.NO_NODE_FITS(action, facts), unresolvable)


def _node_set(nodes: NodeTable, all_nodes: Collection[str], chosen: Mask) -> NodeSet:
    names = nodes.names
    if nodes.count != len(all_nodes):
        names = list(all_nodes)
        chosen = np.array([name in nodes.index and chosen[nodes.index[name]] for name in names])
    return {"bits": np.packbits(chosen).tobytes().hex(), "count": len(names), "last": names[-1]}


def _count(nodes: Mask) -> int:
    return int(np.count_nonzero(nodes))


def _as_volcano_puts_it(
    nodes: NodeTable, considered: Mask, short: list[tuple[str, Mask]], refusals: Refusals
) -> tuple[str, Mask]:
    """It names a node's first shortage, or else what the first plugin to refuse has found."""
    counts: Counter[str] = Counter()
    open_, unresolvable = considered, np.zeros_like(considered)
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
            unresolvable |= still_asked & refusal.nodes
            still_asked = still_asked & ~refusal.nodes
    message = f"0/{_count(considered)} nodes are unavailable"
    return f"{message}: {histogram(+counts)}." if counts.total() else message, unresolvable


def histogram(counts: Mapping[str, int]) -> str:
    return ", ".join(sorted([f"{count} {what}" for what, count in counts.items()]))


def _groups(
    nodes: NodeTable, considered: Mask, short: list[tuple[str, Mask]], refusals: Refusals
) -> list[codes.NodeGroup]:
    """Each node under one cause. Filters come before shortages here: freeing resources would not help such a node."""
    causes: list[tuple[Mask, dict[str, Any]]] = [
        (refusal.nodes, {"cause": refusal.cause, "by": plugin.name, "message": refusal.message, **refusal.facts})
        for plugin, refusal in refusals
    ]
    for resource, lacking in sorted(short, key=lambda shortage: -_count(shortage[1] & considered)):
        cause = codes.INSUFFICIENT({"resource": resource})
        causes.append((lacking, {"cause": cause.code, "message": f"Insufficient {resource}", **cause.facts}))
    groups = []
    for refused, facts in causes:
        members = (considered & refused).nonzero()[0]
        if len(members):
            names = [nodes.names[index] for index in members[:NAMED_NODES].tolist()]
            message = facts["message"].replace(NODE, names[0])
            groups.append(cast(codes.NodeGroup, facts | {"message": message, "count": len(members), "nodes": names}))
            considered = considered & ~refused
    return groups


def _free_room(nodes: NodeTable, shape: Shape, free: Integers, eligible: Mask) -> codes.FreeRoom:
    rows, amounts = map(list, zip(*shape.rows, strict=True))
    columns = eligible.nonzero()[0]
    room = np.maximum(free.take(rows, axis=0).take(columns, axis=1), 0)
    lacking = np.maximum(1 - room / np.array(amounts)[:, None], 0).sum(axis=0)
    nearest = int(lacking.argmin())

    def named(values: Any) -> dict[str, float]:
        return {name: natural(name, value) for name, value in zip(shape.request, values.tolist(), strict=True)}

    return {
        "eligible": len(columns),
        "free": named(room.sum(axis=1, dtype=float)),
        "mostFree": named(room.max(axis=1)),
        "largest": named(nodes.allocatable.take(rows, axis=0).take(columns, axis=1).max(axis=1)),
        "nearest": {"node": nodes.names[columns[nearest]], "free": named(room[:, nearest])},
    }

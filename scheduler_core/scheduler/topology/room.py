"""Resources added up over HyperNodes, and the reason when none has enough."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural, natural_resources
from scheduler_core.scheduler.amounts import asked_for
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.nodes import Integers, NodeTable, Scores
from scheduler_core.scheduler.topology.demands import Search
from scheduler_core.scheduler.topology.tree import HyperNode


def totals(nodes: NodeTable, matrix: Integers, hypernodes: Sequence[HyperNode], resources: Iterable[str]) -> Scores:
    """One of the node table's matrices summed up: a row to each HyperNode, a column to each resource."""
    rows = [matrix[nodes.rows[name]] if name in nodes.rows else np.zeros(nodes.count) for name in resources]
    members = np.array([hypernode.nodes for hypernode in hypernodes], np.float64).reshape(len(hypernodes), nodes.count)
    return members @ np.array(rows, np.float64).reshape(len(rows), nodes.count).T


def no_hypernode_fits(cycle: Cycle, search: Search, subgroup: str | None = None) -> Reason:
    hypernodes = search.low_enough()
    need = {name: amount for name, amount in search.need.items() if amount > 0}
    free = totals(cycle.nodes, cycle.nodes.future, hypernodes, need).clip(0)
    lacking = (1 - free / list(need.values())).clip(0).sum(axis=1)
    confined = search.highest_tier is not None and search.highest_tier < search.within.lineage()[-1].tier
    facts: dict[str, Any] = {
        "highestTier": search.highest_tier if confined else None,
        "need": natural_resources(asked_for(need)),
        "hypernodes": len(hypernodes),
        "tried": int(np.count_nonzero(lacking == 0)),
    }
    if subgroup:
        facts["subGroup"] = subgroup
    if search.span and search.span.ref:
        facts["within"] = search.span.ref
    if hypernodes:
        place = int(lacking.argmin())
        room = {name: natural(name, amount) for name, amount in zip(need, free[place].tolist(), strict=True)}
        facts["nearest"] = {"hypernode": hypernodes[place].ref, "tier": hypernodes[place].tier, "free": room}
    return Reason("no-hypernode-fits", "network-topology-aware", facts)

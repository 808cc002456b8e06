"""Where a search among sizes begins. A wrong estimate costs replays, and nothing else."""

import math

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.why.room import Room
from scheduler_core.model import codes
from scheduler_core.model.resources import NaturalResources
from scheduler_core.model.selectors import selects_node
from scheduler_core.wording.gangs import with_pod_slot


def pods_with_room(case: Case) -> int:
    """How many pods the job could have now, with those that it has."""
    if case.barrier:
        return case.barrier.placeable
    if gang := case.blocker.gang:
        return gang["started"] + gang["rolledBack"]
    nodes = case.state.records["node"].values()
    selected = [node.name for node in nodes if selects_node(case.pod_spec, node.name, node.data["labels"])]
    places, first, group = (
        Room(case.allocations, selected, case.largest_pod).places,
        case.blocker.first,
        case.blocker.group,
    )
    if group and codes.is_one_of(first, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED) and first.facts["need"]:
        return min(places, max(int(group.data["minMember"] * first.facts["room"] / first.facts["need"]), 0))
    return places


def nodes_lacking(case: Case, free: NaturalResources) -> int:
    """How many more nodes it needs, each with that much free."""
    minimum = case.blocker.group.data["minMember"] if case.blocker.group else 1
    gang = case.blocker.gang
    wanted = gang["started"] + gang["pending"] if gang and gang["started"] >= minimum else minimum
    on_each = min(free.get(name, 0) // need for name, need in with_pod_slot(case.largest_pod).items())
    return math.ceil((wanted - pods_with_room(case)) / max(on_each, 1))

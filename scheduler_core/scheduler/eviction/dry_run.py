"""preempt with enableTopologyAwarePreemption: try some nodes dry, filters included, and take the cheapest."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.scheduler.cache.arrays import Indices
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import EVICTED
from scheduler_core.scheduler.eviction.search import VictimSearch
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.plugin import Argument

DRY_RUN_ARGUMENTS = (
    Argument("enableTopologyAwarePreemption", "bool", False, "Choose victims by a dry run that asks the filters too."),
    Argument("minCandidateNodesPercentage", "int", 10, "The share of nodes on which the dry run finds victims."),
    Argument("minCandidateNodesAbsolute", "int", 1, "The fewest nodes on which the dry run finds victims."),
    Argument("maxCandidateNodesAbsolute", "int", 100, "The most nodes on which the dry run finds victims."),
    Argument("topologyAwarePreemptWorkerNum", "int", 16, "How many nodes are tried at once; it changes no result."),
)


_LOWEST_PRIORITY = -(2**31)


def preempt_by_dry_run(search: VictimSearch, nodes: Indices, into: Statement, arguments: Mapping[str, Any]) -> bool:
    cycle, preemptor = search.cycle, search.preemptor
    wanted = max(len(nodes) * arguments["minCandidateNodesPercentage"] // 100, arguments["minCandidateNodesAbsolute"])
    wanted = min(wanted, arguments["maxCandidateNodesAbsolute"])
    offset = cycle.nodes.ties.choice(preemptor.pod.ref, len(nodes), preemptor.lot >> 1)
    found: dict[int, list[Task]] = {}
    for index in [*nodes[offset:].tolist(), *nodes[:offset].tolist()]:
        if len(found) >= wanted:
            break
        if victims := _fewest_victims(search, index):
            found[index] = victims
    if not found:
        return False
    best = min(found, key=lambda index: _cost(found[index], cycle.now))
    for victim in found[best]:
        into.evict(victim, search.eviction(victim, None, len(found[best])))
    into.pipeline(preemptor, cycle.nodes.names[best], after_eviction=True)
    return True


def _fewest_victims(search: VictimSearch, index: int) -> list[Task]:
    """Takes victims off until the task fits, then puts back those that need not go."""
    cycle, preemptor = search.cycle, search.preemptor

    def passes_filters() -> bool:
        return not cycle.predicates.on_node(preemptor, index)

    def fits() -> bool:
        has_room = cycle.nodes.fits_later(preemptor.shape, index) and not cycle.tiers.refuse_allocation(preemptor)
        return has_room and passes_filters()

    removed: dict[Task, str] = {}
    for victim, _ in list(cycle.victims.in_order(preemptor.job, search.victims_on(index) or ())):
        removed[victim] = victim.status
        cycle.ledger.move(victim, EVICTED, victim.node)
        if fits():
            break
    needed = []
    in_order = reversed(removed) if cycle.policies.evictions.reprieve_highest_first else removed
    for victim in in_order if passes_filters() else ():
        cycle.ledger.move(victim, removed[victim], victim.node, victim in cycle.hidden)
        if not fits():
            cycle.ledger.move(victim, EVICTED, victim.node)
            needed.append(victim)
    for victim, status in removed.items():
        cycle.ledger.move(victim, status, victim.node, victim in cycle.hidden)
    return needed


def _cost(victims: list[Task], now: int) -> tuple[int, ...]:
    """The lowest wins: by the most important victim, then by how many there are, then by how long they have run."""
    priorities = [victim.pod.template.priority for victim in victims]
    highest = [victim.pod for victim in victims if victim.pod.template.priority == max(priorities)]
    earliest_start = min(now if pod.started_at is None else pod.started_at for pod in highest)
    above_lowest = sum(priority - _LOWEST_PRIORITY for priority in priorities)
    return priorities[0], above_lowest, len(victims), -earliest_start

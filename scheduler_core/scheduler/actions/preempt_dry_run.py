"""preempt with enableTopologyAwarePreemption: try some nodes dry, filters included, and take the cheapest."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.scheduler.actions.making_room import Search
from scheduler_core.scheduler.actions.victims import in_victim_order
from scheduler_core.scheduler.fit import dynamic_refusals, static_fit
from scheduler_core.scheduler.nodes import Indices
from scheduler_core.scheduler.plugin import Argument
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import EVICTED, Task

DRY_RUN_ARGUMENTS = (
    Argument("enableTopologyAwarePreemption", "bool", False, "Choose victims by a dry run that asks the filters too."),
    Argument("minCandidateNodesPercentage", "int", 10, "The share of nodes on which the dry run finds victims."),
    Argument("minCandidateNodesAbsolute", "int", 1, "The fewest nodes on which the dry run finds victims."),
    Argument("maxCandidateNodesAbsolute", "int", 100, "The most nodes on which the dry run finds victims."),
    Argument("topologyAwarePreemptWorkerNum", "int", 16, "How many nodes are tried at once; it changes no result."),
)


def preempt_by_dry_run(search: Search, nodes: Indices, into: Statement, arguments: Mapping[str, Any]) -> bool:
    cycle, claimant = search.cycle, search.claimant
    wanted = max(len(nodes) * arguments["minCandidateNodesPercentage"] // 100, arguments["minCandidateNodesAbsolute"])
    wanted = min(wanted, arguments["maxCandidateNodesAbsolute"])
    offset = (claimant.lot >> 1) % len(nodes)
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
    into.pipeline(claimant, cycle.nodes.names[best], evicting=True)
    return True


def _fewest_victims(search: Search, index: int) -> list[Task]:
    """Takes victims off until the task fits, then puts back those that need not go, the most important first."""
    cycle, claimant = search.cycle, search.claimant

    def passes_filters() -> bool:
        refusals = (*static_fit(cycle, claimant).refusals, *dynamic_refusals(cycle, claimant))
        return not any(refusal.nodes[index] for _, refusal in refusals)

    def fits() -> bool:
        has_room = cycle.nodes.fits_later(claimant.shape, index) and not cycle.tiers.refuse_allocation(claimant)
        return has_room and passes_filters()

    removed: dict[Task, str] = {}
    for victim, _ in list(in_victim_order(cycle, claimant.job, search.victims_on(index) or ())):
        removed[victim] = victim.status
        cycle.ledger.move(victim, EVICTED, victim.node)
        if fits():
            break
    needed = []
    for victim in reversed(removed) if passes_filters() else ():
        cycle.ledger.move(victim, removed[victim], victim.node)
        if not fits():
            cycle.ledger.move(victim, EVICTED, victim.node)
            needed.append(victim)
    for victim, status in removed.items():
        cycle.ledger.move(victim, status, victim.node)
    return needed


def _cost(victims: list[Task], now: int) -> tuple[int, ...]:
    priorities = [victim.pod.template.priority for victim in victims]
    highest = [victim.pod for victim in victims if victim.pod.template.priority == max(priorities)]
    earliest_start = min(now if pod.started_at is None else pod.started_at for pod in highest)
    # Adding 2**31 to each priority makes an extra victim cost more, even where priorities are negative.
    return priorities[0], sum(priorities) + len(victims) * 2**31, len(victims), -earliest_start

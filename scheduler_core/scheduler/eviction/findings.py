"""The evidence of a search for victims: why a pod was evicted, or why nobody was."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.cache.arrays import Indices
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import Evidence
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import Tiers, VictimVote

_NAMED_PODS = 5
_SAMPLED_NODES = 50
_MOST_PROTECTIONS = 30


class NodeVerdict(NamedTuple):
    """On the running pods of one node."""

    ruled_out: dict[Task, Reason]  # those that are not even offered to the plugins
    candidates: list[Task]
    vote: VictimVote | None
    victims: list[Task]
    free: list[int]  # the node's room without them
    suffices: bool


def sampled_nodes(evidence: Evidence, nodes: Indices) -> list[int]:
    """Those on which a search that has failed gathers evidence."""
    return sorted(nodes.tolist())[:_SAMPLED_NODES] if evidence.detailed else []


def no_victims(cycle: Cycle, preemptor: Task, sample: Mapping[int, NodeVerdict], searched: int) -> Reason:
    shape = preemptor.shape
    facts: codes.NoVictims = {"pod": preemptor.pod.ref, "request": shape.natural_request}
    if not sample:
        return codes.NO_VICTIMS(cycle.evidence.action, facts)

    def lacking(index: int) -> float:
        return sum(max(1 - n / need, 0) for n, need in zip(sample[index].free, shape.request.values(), strict=True))

    protected: dict[Task, Reason] = {}
    for verdict in sample.values():
        protected |= verdict.ruled_out | _shields(cycle, verdict)
    allowed, nearest = sum(len(verdict.victims) for verdict in sample.values()), min(sample, key=lacking)
    room = {name: natural(name, max(n, 0)) for name, n in zip(shape.request, sample[nearest].free, strict=True)}
    facts |= {"nodes": len(sample), "of": searched, "allowed": allowed, "running": len(protected) + allowed}
    facts["nearest"] = {"node": cycle.nodes.names[nearest], "free": room}
    return codes.NO_VICTIMS(cycle.evidence.action, facts, protections(protected.items()))


def _shields(cycle: Cycle, verdict: NodeVerdict) -> dict[Task, Reason]:
    """Had an earlier plugin given a pod up, the later one might never have been asked, so both are named."""
    if not (verdict.vote and verdict.vote.answers):
        return dict.fromkeys(verdict.candidates, codes.NO_VICTIM_RULE(cycle.evidence.action, {}))
    overruled = verdict.vote.overruled
    return {
        task: Reason(reason.code, reason.by, reason.facts, (overruled[task],)) if task in overruled else reason
        for task, reason in verdict.vote.shields.items()
    }


def protections(shields: Iterable[tuple[Task, Reason]]) -> tuple[Reason, ...]:
    """One reason for each job and rule. Plugins' rules lead, as they protect the pods that came closest."""
    grouped: dict[tuple[bool, str, str], tuple[Reason, list[Task]]] = {}
    for task, reason in shields:
        key = (reason.by.endswith(("preempt", "reclaim")), task.job.name, reason.code)
        grouped.setdefault(key, (reason, []))[1].append(task)
    found = []
    for key in sorted(grouped)[:_MOST_PROTECTIONS]:
        reason, tasks = grouped[key]
        facts: codes.Protected = {"pods": sorted(task.pod.ref for task in tasks)[:_NAMED_PODS], "count": len(tasks)}
        if tasks[0].job.group:
            facts["job"] = tasks[0].job.ref
        found.append(Reason(reason.code, reason.by, {**reason.facts, **facts}, reason.causes))
    return tuple(found)


def note_rollback(statement: Statement) -> None:
    """Call before discarding a job's evictions."""
    job, evidence = statement.job, statement.cycle.evidence
    if evidence.detailed and (evictions := statement.evictions):
        facts: codes.EvictionRolledBack = {
            "placed": job.started + job.pipelined,
            "minimum": job.minimum,
            "evictions": evictions,
        }
        evidence.no_eviction(job, codes.EVICTION_ROLLED_BACK(evidence.action, facts))


def how_decided(tiers: Tiers, stage: str, vote: VictimVote, victim: Task) -> codes.Decided:
    tier, with_a_say = tiers.numbers[next(reversed(vote.answers))], tiers.at[stage]
    facts: codes.Decided = {"tier": tier, "allowedBy": [one.name for one in with_a_say if tiers.numbers[one] == tier]}
    if overruled := [plugin.name for plugin, protected in vote.answers.items() if victim in protected]:
        facts["overruled"] = overruled
    if never_asked := [plugin.name for plugin in with_a_say if plugin not in vote.answers]:
        facts["neverAsked"] = never_asked
    if turned_off := [plugin.name for plugin in tiers.turned_off[stage]]:
        facts["turnedOff"] = turned_off
    return facts


def eviction_reason(
    cycle: Cycle, preemptor: Task, victim: Task, candidates: int, spared: Task | None = None, order: str = ""
) -> Reason[codes.Evicted]:
    """`order` is what put the victim before the pod that is `spared` for now."""
    job = preemptor.job
    facts: codes.Evicted = {
        "for": job.ref,
        "forPod": preemptor.pod.ref,
        "forQueue": job.queue.ref,
        "forPriority": job.priority,
        "node": victim.node or "",
        "queue": victim.job.queue.ref,
        "priority": victim.job.priority,
        "candidates": candidates,
    }
    if spared:
        facts |= {"before": spared.pod.ref, "order": order}
    return codes.EVICTED(cycle.evidence.action, facts)

"""The evidence of a search for victims: why a pod was evicted, or why nobody was."""

from collections.abc import Callable, Iterable

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import Evidence
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import Tiers, VictimVote
from scheduler_core.scheduler.framework.victims import Victims

_NAMED_PODS = 5
_SAMPLED_NODES = 50
_MOST_PROTECTIONS = 30


def sampled_nodes(evidence: Evidence, nodes: Mask) -> Indices:
    """Those on which a search gathers evidence."""
    return nodes.nonzero()[0][:_SAMPLED_NODES] if evidence.detailed else np.empty(0, np.intp)


class SearchFindings:
    def __init__(self, cycle: Cycle, preemptor: Task, nodes: Mask) -> None:
        self._cycle, self._preemptor, self._nodes = cycle, preemptor, nodes
        self._sample = set(sampled_nodes(cycle.evidence, nodes).tolist())
        self._allowed = 0
        self._protected: dict[Task, Reason] = {}
        self._nearest: tuple[float, int, list[int]] | None = None
        self._queue_refusal: Reason | None = None

    def looked_at(self, index: int, free: list[int], victims: int, protected: dict[Task, Reason]) -> None:
        """`free` is the node's room without those victims."""
        if index not in self._sample:
            return
        self._allowed += victims
        self._protected |= protected
        needs = self._preemptor.shape.request.values()
        lacking = sum(max(1 - room / need, 0) for room, need in zip(free, needs, strict=True))
        if self._nearest is None or lacking < self._nearest[0]:
            self._nearest = (lacking, index, free)

    def eviction_failed(self, index: int, ask_queue: Callable[[], Reason | None]) -> None:
        """The node had the room, so the queue may be to blame."""
        if index in self._sample:
            self._queue_refusal = ask_queue()

    def reason(self) -> Reason:
        cycle, shape, pod = self._cycle, self._preemptor.shape, self._preemptor.pod.ref
        facts: codes.NoVictims = {"pod": pod, "request": shape.natural_request}
        if self._nearest:
            facts |= {"nodes": len(self._sample), "of": int(self._nodes.sum()), "allowed": self._allowed}
            facts["running"] = len(self._protected) + self._allowed
            _, index, free = self._nearest
            room = {name: natural(name, max(amount, 0)) for name, amount in zip(shape.request, free, strict=True)}
            facts["nearest"] = {"node": cycle.nodes.names[index], "free": room}
        no_victims = codes.NO_VICTIMS(cycle.evidence.action, facts, protections(self._protected.items()))
        if self._queue_refusal:
            return codes.QUEUE_MAY_NOT_EVICT(no_victims.by, {"pod": pod}, (self._queue_refusal, no_victims))
        return no_victims


def with_overruled(shields: dict[Task, Reason], overruled: dict[Task, Reason]) -> dict[Task, Reason]:
    """Had the earlier plugin given a pod up, the later one might never have been asked, so both are named."""
    return {
        task: Reason(reason.code, reason.by, reason.facts, (overruled[task],)) if task in overruled else reason
        for task, reason in shields.items()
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
    if evictions := statement.evictions:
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
    cycle: Cycle, order: Victims, preemptor: Task, victim: Task, spared: Task | None, candidates: int
) -> Reason[codes.Evicted]:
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
        facts |= {"before": spared.pod.ref, "order": order.goes_first(job, victim, spared)[1]}
    return codes.EVICTED(cycle.evidence.action, facts)

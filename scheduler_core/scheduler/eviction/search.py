"""One task's search for victims, as preempt and reclaim make it: node after node."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import BOUND, RUNNING
from scheduler_core.scheduler.eviction.findings import (
    NodeVerdict,
    eviction_reason,
    how_decided,
    no_victims,
    sampled_nodes,
)
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import EvictionReason, Statement
from scheduler_core.scheduler.framework.victims import Victims
from scheduler_core.scheduler.policies import Rollback

RuledOut = Callable[[Task, Task], Reason | None]  # given the preemptor and a running task

_LOT = attrgetter("lot")


class VictimRules(NamedTuple):
    """What sets one action's search apart."""

    stage: str  # the plugins' shield
    ruled_out: RuledOut
    order: Victims
    needs_candidates: bool = False  # a node on which nobody is offered to the plugins is passed over
    needs_victims: bool = False  # and so is one on which they give up nobody
    evicts_at_least_one: bool = False  # even where there is room already


class VictimSearch:
    def __init__(self, cycle: Cycle, preemptor: Task, rules: VictimRules) -> None:
        self.cycle, self.preemptor, self.rules = cycle, preemptor, rules
        self._sufficing: dict[int, NodeVerdict] = {}  # by node, from before anyone there was evicted

    def victims_on(self, index: int) -> list[Task] | None:
        """Those whom the plugins give up there. None if the task would not fit even without them."""
        verdict = self._verdict_on(index)
        if not verdict.suffices:
            return None
        self._sufficing[index] = verdict
        return verdict.victims

    def evict_until(self, enough: Callable[[], bool], victims: Sequence[Task], statement: Statement) -> bool:
        """Evicts them in order until that is enough. Says whether it is."""
        if (not self.rules.evicts_at_least_one or not victims) and enough():
            return True
        for victim, following in self.rules.order.in_order(self.preemptor.job, victims):
            statement.evict(victim, self.eviction(victim, following, len(victims)))
            if enough():
                return True
        return False

    def make_room(self, enough: Callable[[], bool], index: int, victims: Sequence[Task], into: Statement) -> bool:
        """Evicts until that is enough, and pipelines the task there. Says whether it could."""
        cycle, preemptor = self.cycle, self.preemptor
        statement = Statement(cycle, preemptor.job)
        placed = self.evict_until(enough, victims, statement) and cycle.tiers.can_seat(preemptor, index)
        if placed:
            statement.pipeline(preemptor, cycle.nodes.names[index], after_eviction=bool(statement.operations))
        if placed or cycle.policies.evictions.rollback is Rollback.PER_JOB:
            into.merge(statement)
        else:
            statement.discard()
        return placed

    def eviction(self, victim: Task, following: Task | None, candidates: int) -> EvictionReason:
        """Who goes first changes with each eviction, so that is asked at once."""
        order = self.rules.order.goes_first(self.preemptor.job, victim, following)[1] if following else ""
        return partial(self._eviction_reason, victim, following, order, candidates)

    def why_in_vain(self, searched: Indices, ask_queue: Callable[[], Reason | None] | None = None) -> Reason:
        """For a search of those nodes that has failed. Where a node had the room, the queue may be to blame."""
        sample = sampled_nodes(self.cycle.evidence, searched)
        verdicts = {index: self._sufficing.get(index) or self._verdict_on(index) for index in sample}
        reason = no_victims(self.cycle, self.preemptor, verdicts, len(searched))
        if ask_queue and any(verdict.suffices for verdict in verdicts.values()) and (refusal := ask_queue()):
            return codes.QUEUE_MAY_NOT_EVICT(reason.by, {"pod": self.preemptor.pod.ref}, (refusal, reason))
        return reason

    def _verdict_on(self, index: int) -> NodeVerdict:
        cycle, preemptor, rules = self.cycle, self.preemptor, self.rules
        candidates, ruled_out = [], {}
        for task in cycle.nodes.tasks[index]:
            if task.status in (RUNNING, BOUND):
                if not (reason := rules.ruled_out(preemptor, task)):
                    candidates.append(task)
                elif task.job is not preemptor.job:
                    ruled_out[task] = reason
        vote, victims = None, []
        if candidates:
            candidates.sort(key=_LOT)
            vote = cycle.tiers.victims(
                rules.stage,
                candidates,
                lambda plugin: getattr(plugin, rules.stage)(preemptor, candidates),
                cycle.policies.evictions.afresh_in_each_tier,
            )
            victims = vote.allowed
        suffices = not ((rules.needs_candidates and not candidates) or (rules.needs_victims and not victims))
        free = []
        for name, (row, need) in zip(preemptor.shape.request, preemptor.shape.rows, strict=True):
            room = cycle.nodes.future.item(row, index)
            for victim in victims:
                room += victim.shape.request.get(name, 0)
            free.append(room)
            suffices &= room >= need
        return NodeVerdict(ruled_out, candidates, vote, victims, free, suffices)

    def _eviction_reason(
        self, victim: Task, following: Task | None, order: str, candidates: int
    ) -> Reason[codes.Evicted]:
        cycle = self.cycle
        reason = eviction_reason(cycle, self.preemptor, victim, candidates, following, order)
        vote = self._sufficing[cycle.nodes.index[victim.node or ""]].vote
        assert vote, "it was given up there"
        return codes.EVICTED(reason.by, {**reason.facts, **how_decided(cycle.tiers, self.rules.stage, vote, victim)})

"""One task's search for victims, as preempt and reclaim make it: node after node."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import BOUND, RUNNING
from scheduler_core.scheduler.eviction.findings import SearchFindings, eviction_reason, how_decided, with_overruled
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import VictimVote
from scheduler_core.scheduler.framework.victims import Victims
from scheduler_core.scheduler.policies import Rollback

RuledOut = Callable[[Task, Task], Reason | None]  # given the preemptor and a running task


class VictimRules(NamedTuple):
    """What sets one action's search apart."""

    stage: str  # the plugins' shield
    ruled_out: RuledOut
    order: Victims
    needs_candidates: bool = False  # a node on which nobody is offered to the plugins is passed over
    needs_victims: bool = False  # and so is one on which they give up nobody
    evicts_at_least_one: bool = False  # even where there is room already


class VictimSearch:
    def __init__(self, cycle: Cycle, preemptor: Task, nodes: Mask, rules: VictimRules) -> None:
        self.cycle, self.preemptor, self.rules = cycle, preemptor, rules
        self.findings = SearchFindings(cycle, preemptor, nodes)
        self._votes: dict[str | None, VictimVote] = {}  # by node

    def victims_on(self, index: int) -> list[Task] | None:
        """Those whom the plugins give up there. None if the task would not fit even without them."""
        nodes, preemptor = self.cycle.nodes, self.preemptor
        candidates, protected = [], {}
        for task in nodes.tasks[index]:
            if task.status in (RUNNING, BOUND):
                if not (reason := self.rules.ruled_out(preemptor, task)):
                    candidates.append(task)
                elif task.job is not preemptor.job:
                    protected[task] = reason
        candidates.sort(key=attrgetter("lot"))
        victims = self._unprotected(candidates, protected) if candidates else []
        request = preemptor.shape.request
        free = [
            nodes.future.item(row, index) + sum(victim.shape.request.get(name, 0) for victim in victims)
            for name, (row, _) in zip(request, preemptor.shape.rows, strict=True)
        ]
        self.findings.looked_at(index, free, len(victims), protected)
        fits = all(room >= need for room, need in zip(free, request.values(), strict=True))
        is_bare = (self.rules.needs_candidates and not candidates) or (self.rules.needs_victims and not victims)
        return victims if fits and not is_bare else None

    def evict_until(self, enough: Callable[[], bool], victims: Sequence[Task], statement: Statement) -> bool:
        """Evicts them in order until that is enough. Says whether it is."""
        if enough() and not self.rules.evicts_at_least_one:
            return True
        for victim, following in self.rules.order.in_order(self.preemptor.job, victims):
            statement.evict(victim, self.eviction(victim, following, len(victims)))
            if enough():
                return True
        return enough()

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

    def eviction(self, victim: Task, following: Task | None, candidates: int) -> Reason[codes.Evicted]:
        reason = eviction_reason(self.cycle, self.rules.order, self.preemptor, victim, following, candidates)
        decided = how_decided(self.cycle.tiers, self.rules.stage, self._votes[victim.node], victim)
        return codes.EVICTED(reason.by, {**reason.facts, **decided})

    def _unprotected(self, candidates: list[Task], protected: dict[Task, Reason]) -> list[Task]:
        tiers, stage = self.cycle.tiers, self.rules.stage
        vote = self._votes[candidates[0].node] = tiers.victims(
            stage,
            candidates,
            lambda plugin: getattr(plugin, stage)(self.preemptor, candidates),
            self.cycle.policies.evictions.afresh_in_each_tier,
        )
        shields = vote.shields
        if not tiers.at[stage]:
            shields = dict.fromkeys(candidates, codes.NO_VICTIM_RULE(self.cycle.evidence.action, {}))
        protected |= with_overruled(shields, vote.overruled) if self.cycle.evidence.detailed else shields
        return vote.allowed

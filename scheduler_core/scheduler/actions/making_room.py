"""What preempt and reclaim share: trying node after node for one task, and noting why none would do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.actions.victims import eviction_reason, in_victim_order
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.nodes import Mask
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import BOUND, RUNNING, Task

_NAMED_PODS = 5
_SAMPLED_NODES = 50
_MOST_PROTECTIONS = 30


class Search:
    """One task's search for victims."""

    def __init__(
        self, cycle: Cycle, claimant: Task, stage: str, ruled_out: Callable[[Task], Reason | None], hopeful: Mask
    ) -> None:
        self.cycle, self.claimant, self.stage, self._ruled_out = cycle, claimant, stage, ruled_out
        self.allowed_by: list[str] = []
        self.sample = np.zeros_like(hopeful)  # the nodes from which evidence is gathered
        if cycle.detailed:
            self.sample[hopeful.nonzero()[0][:_SAMPLED_NODES]] = True
        self._hopeful, self._allowed = hopeful, 0
        self._shields: dict[Task, Reason] = {}
        self._nearest: tuple[float, int, list[int]] | None = None

    def victims_on(self, index: int) -> list[Task] | None:
        """Those who may be evicted there. None if the task would not fit even without them."""
        cycle, claimant = self.cycle, self.claimant
        candidates, shields = [], {}
        for task in cycle.nodes.tasks[index]:
            if task.status in (RUNNING, BOUND):
                if not (reason := self._ruled_out(task)):
                    candidates.append(task)
                elif task.job is not claimant.job:
                    shields[task] = reason
        candidates.sort(key=attrgetter("lot"))
        victims = self._unprotected(candidates, shields) if candidates else []
        free = [
            cycle.nodes.future.item(row, index) + sum(victim.shape.request.get(name, 0) for victim in victims)
            for name, (row, _) in zip(claimant.shape.request, claimant.shape.rows, strict=True)
        ]
        lacking = sum(max(1 - room / need, 0) for room, need in zip(free, claimant.shape.request.values(), strict=True))
        if self.sample[index]:
            self._allowed += len(victims)
            self._shields |= shields
            if self._nearest is None or lacking < self._nearest[0]:
                self._nearest = (lacking, index, free)
        if lacking or (not candidates and self.stage == "shield_from_reclaim"):
            return None
        return victims

    def _unprotected(self, candidates: list[Task], noted: dict[Task, Reason]) -> list[Task]:
        claimant, tiers = self.claimant, self.cycle.tiers
        victims, shields, self.allowed_by = tiers.victims(
            self.stage, candidates, lambda p: getattr(p, self.stage)(claimant, candidates)
        )
        if not tiers.at[self.stage]:
            shields = dict.fromkeys(candidates, Reason("no-victim-rule", self.cycle.action))
        noted |= shields
        return victims

    def evict_until(self, enough: Callable[[], bool], index: int, victims: Sequence[Task], into: Statement) -> bool:
        """Evicts as few as it takes and pipelines the task there, or leaves all as it was."""
        cycle, claimant = self.cycle, self.claimant
        statement = Statement(cycle, claimant.job)
        if not enough():
            for victim, following in in_victim_order(cycle, claimant.job, victims):
                statement.evict(victim, self.eviction(victim, following, len(victims)))
                if enough():
                    break
            else:
                statement.discard()
                return False
        if not all(plugin.can_seat(claimant, index) for plugin in cycle.tiers.at["can_seat"]):
            statement.discard()
            return False
        statement.pipeline(claimant, cycle.nodes.names[index], evicting=bool(statement.operations))
        into.merge(statement)
        return True

    def eviction(self, victim: Task, following: Task | None, candidates: int) -> Reason:
        reason = eviction_reason(self.cycle, self.claimant, victim, following, candidates)
        return replace(reason, facts=reason.facts | {"allowedBy": self.allowed_by})

    def failure(self) -> Reason:
        cycle, shape = self.cycle, self.claimant.shape
        facts: dict[str, Any] = {"pod": self.claimant.pod.ref, "request": shape.natural_request}
        if self._nearest:
            facts |= {"nodes": int(self.sample.sum()), "of": int(self._hopeful.sum()), "allowed": self._allowed}
            facts["running"] = len(self._shields) + self._allowed
            _, index, free = self._nearest
            room = {name: natural(name, max(amount, 0)) for name, amount in zip(shape.request, free, strict=True)}
            facts["nearest"] = {"node": cycle.nodes.names[index], "free": room}
        return Reason("no-victims", cycle.action, facts, protections(self._shields.items()))


def protections(shields: Iterable[tuple[Task, Reason]]) -> tuple[Reason, ...]:
    """One reason for each job and rule. Plugins' rules lead, as they protect the pods that came closest."""
    grouped: dict[tuple[bool, str, str], tuple[Reason, list[Task]]] = {}
    for task, reason in shields:
        key = (reason.by.endswith(("preempt", "reclaim")), task.job.name, reason.code)
        grouped.setdefault(key, (reason, []))[1].append(task)
    found = []
    for key in sorted(grouped)[:_MOST_PROTECTIONS]:
        reason, tasks = grouped[key]
        facts = {"pods": sorted(task.pod.ref for task in tasks)[:_NAMED_PODS], "count": len(tasks)}
        job = {"job": tasks[0].job.ref} if tasks[0].job.group else {}
        found.append(Reason(reason.code, reason.by, reason.facts | facts | job))
    return tuple(found)

from collections.abc import Sequence
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import TOLERANCE, Amounts, dominant_share, schedulable, within
from scheduler_core.scheduler.plugin import Shields
from scheduler_core.scheduler.plugins.queue_limits import QueueLimits, shown, total_request
from scheduler_core.scheduler.plugins.weighted_shares import Claim, divide
from scheduler_core.scheduler.tasks import Task

_ROUNDS_SHOWN = 6
_WITHIN_DESERVED = Reason("within-deserved", "proportion")  # without numbers, where nobody will read them


class Proportion(QueueLimits):
    """Divides the cluster among the queues that have jobs, by weight, and holds each to its share."""

    name = "proportion"

    def lay_out(self, queues: list[Account]) -> None:
        super().lay_out(queues)
        self._guarantees = {queue: schedulable(queue.queue.guarantee) for queue in queues}
        self._versions = [-1]

    def open(self) -> None:
        super().open()
        versions = [queue.version for queue in self._guarantees]
        if versions == self._versions and not (self.cycle.plain or self.cycle.detailed):
            return
        self._versions = versions
        claims = {
            queue: Claim(queue.queue.weight, queue.request, self.ceilings[queue], guarantee)
            for queue, guarantee in self._guarantees.items()
            if queue.jobs
        }
        divide(self.ledger.nodes.total, list(claims.values()), _ROUNDS_SHOWN if self.cycle.detailed else 0)
        for queue in self._guarantees:
            claim = claims.get(queue)
            if claim or queue in self.deserved:
                self.deserved[queue] = claim.deserved if claim else {}
                if self.is_worth_reporting(queue):
                    self.report(queue, _arithmetic(queue, claims))

    def allocation_limit(self, queue: Account) -> Amounts:
        return self.deserved[queue]

    def allocated(self, queue: Account, resource: str) -> int:
        return queue.allocated.get(resource, 0)

    def allocation_room(self, queue: Account, resource: str) -> float:
        return self.deserved[queue].get(resource, 0) - queue.allocated.get(resource, 0)

    def queue_order(self, queue: Account) -> tuple[int, float]:
        return -queue.queue.priority, dominant_share(queue.allocated, self.deserved[queue])

    def overused(self, queue: Account) -> Reason | None:
        if not within(self.deserved[queue], queue.allocated):
            return None
        return Reason("queue-overused", self.name, self.within_deserved(queue, queue.allocated).facts)

    def refuse_reclaim(self, queue: Account, tasks: Sequence[Task]) -> Reason | None:
        return self.unusable(queue) or self.over_limit((queue,), total_request(tasks))

    def _overshoot(self, queue: Account) -> dict[str, float] | None:
        """The most that it can be above its share in this cycle. No limit applies to the count of pods."""
        at, deserved = self.cycle.tiers.at, self.deserved[queue]
        if self not in at["refuse_allocation"] or self not in at["refuse_reclaim"]:
            return None
        most = queue.allocated | {"pods": queue.request.get("pods", 0)}
        return {name: over for name, held in most.items() if (over := held - deserved.get(name, 0)) >= TOLERANCE}

    def protects_all(self, stage: str, claimant_priority: int, queue: Account, priority: int) -> bool:
        return self._overshoot(queue) == {}

    def reclaim_allowance(self, queue: Account) -> tuple[str, float] | None:
        over = self._overshoot(queue) or {}
        return over.popitem() if len(over) == 1 else None

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        left: dict[Account, Resources] = {}
        settled: dict[Account, Reason] = {}
        for task in candidates:
            queue = task.job.queue
            allocated = left[queue] = left.get(queue) or dict(queue.allocated)
            if queue not in settled and within(allocated, self.deserved[queue]):
                settled[queue] = self.within_deserved(queue, allocated) if self.cycle.detailed else _WITHIN_DESERVED
            if queue in settled:
                yield task, settled[queue]
            else:
                add_resources(allocated, task.shape.request, -1)


def _arithmetic(queue: Account, claims: dict[Account, Claim]) -> dict[str, Any]:
    total_weight = sum(claim.weight for claim in claims.values())
    arithmetic = {"weight": queue.queue.weight, "totalWeight": total_weight, "request": shown(queue.request)}
    rounds = [
        {"totalWeight": weight, "remaining": shown(remaining), "deserved": shown(deserved)}
        for weight, remaining, deserved in (claims[queue].rounds if queue in claims else ())
    ]
    return arithmetic | {"rounds": rounds} if rounds else arithmetic

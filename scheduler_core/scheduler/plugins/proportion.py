from collections.abc import Sequence
from typing import Any

import numpy as np

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import TOLERANCE, Amounts, dominant_share, schedulable, within
from scheduler_core.scheduler.nodes import Scores
from scheduler_core.scheduler.plugin import Shields
from scheduler_core.scheduler.plugins.queue_limits import QueueLimits, shown, total_request
from scheduler_core.scheduler.tasks import Task

_ROUNDS_SHOWN = 6


class Proportion(QueueLimits):
    """Divides the cluster among the queues that have jobs, by weight, and holds each to its share."""

    name = "proportion"

    def lay_out(self, queues: list[Account]) -> None:
        super().lay_out(queues)
        self._queues, self._versions = queues, [-1]
        self._resources = list(
            dict.fromkeys(["pods", *self.ledger.nodes.rows, *(r for q in queues for r in self.ceilings[q])])
        )
        self._ceilings = self._matrix([self.ceilings[queue] for queue in queues])
        self._guarantees = self._matrix([schedulable(queue.queue.guarantee) for queue in queues])
        self._total = self._matrix([self.ledger.nodes.total])[0]

    def open(self) -> None:
        super().open()
        versions = [queue.version for queue in self._queues]
        if versions != self._versions or self.cycle.plain or self.cycle.detailed:
            self._versions = versions
            self._divide()

    def _matrix(self, rows: Sequence[Amounts]) -> Scores:
        cells = [[row.get(name, 0) for name in self._resources] for row in rows]
        return np.array(cells, float).reshape(len(rows), len(self._resources))

    def _divide(self) -> None:
        """Offers what remains to the unsatisfied queues by weight, round after round, until nothing moves."""
        requests = self._matrix([queue.request for queue in self._queues])
        most = np.minimum(self._ceilings, requests)
        weights = np.array([queue.queue.weight if queue.jobs else 0 for queue in self._queues], float)
        deserved, remaining = np.zeros_like(requests), self._total
        rounds = []
        while total_weight := weights.sum():
            offered = deserved + remaining * (weights / total_weight)[:, None]
            granted = np.where(weights[:, None] > 0, np.maximum(np.minimum(offered, most), self._guarantees), deserved)
            rounds.append((total_weight, remaining, granted, weights))
            gained, deserved = granted - deserved, granted
            weights = weights * ((requests >= granted + TOLERANCE).any(axis=1) & gained.any(axis=1))
            left = np.maximum(remaining - gained.sum(axis=0), 0)
            if (left[1:] < TOLERANCE).all() or (left == remaining).all():
                break
            remaining = left
        for place, (queue, row) in enumerate(zip(self._queues, deserved.tolist(), strict=True)):
            had_share = queue in self.deserved
            if queue.jobs or had_share:
                self.deserved[queue] = {name: n for name, n in zip(self._resources, row, strict=True) if n}
                if self.is_worth_reporting(queue):
                    self.report(queue, self._arithmetic(queue, place, rounds))

    def _arithmetic(self, queue: Account, place: int, rounds: list[Any]) -> dict[str, Any]:
        def named(row: Scores) -> dict[str, float]:
            return shown({name: n for name, n in zip(self._resources, row.tolist(), strict=True) if n})

        total_weight = int(rounds[0][0]) if rounds else 0
        arithmetic = {"weight": queue.queue.weight, "totalWeight": total_weight, "request": shown(queue.request)}
        if not self.cycle.detailed:
            return arithmetic
        steps = [
            {"totalWeight": int(total_weight), "remaining": named(remaining), "deserved": named(granted[place])}
            for total_weight, remaining, granted, weights in rounds[:_ROUNDS_SHOWN]
            if weights[place]
        ]
        return arithmetic | {"rounds": steps}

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

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        left: dict[Account, Resources] = {}
        settled: dict[Account, Reason] = {}
        for task in candidates:
            queue = task.job.queue
            allocated = left[queue] = left.get(queue) or dict(queue.allocated)
            if queue not in settled and within(allocated, self.deserved[queue]):
                settled[queue] = self.within_deserved(queue, allocated)
            if queue in settled:
                yield task, settled[queue]
            else:
                add_resources(allocated, task.shape.request, -1)

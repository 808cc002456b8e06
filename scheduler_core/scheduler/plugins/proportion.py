from collections.abc import Sequence

from scheduler_core.model import codes
from scheduler_core.model.payloads import Sharing, SharingRound
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.cache.amounts import TOLERANCE, Amounts, dominant_share, shown, within
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Shields
from scheduler_core.scheduler.plugins.queues.limits import QueueLimits, guarantees, total_asked
from scheduler_core.scheduler.plugins.queues.weighted_shares import Claim, divide

_ROUNDS_SHOWN = 6


class Proportion(QueueLimits):
    """Divides the cluster among the queues that have jobs, by weight, and holds each to its share."""

    name = "proportion"
    reclaim_obeys_room = True

    def layout_changed(self) -> None:
        super().layout_changed()
        self._versions: dict[QueueInfo, int] | None = None
        self._claims: dict[QueueInfo, Claim] = {}

    def open(self) -> None:
        super().open()
        versions = {queue: queue.version for queue in self.guarantees}
        if versions != self._versions:
            self._divide(versions)
        if not self.policies.shares_beyond_cluster:
            shares, total = self.deserved.values(), self.ledger.nodes.total
            self.crash_if_above(
                {name: sum(share.get(name, 0) for share in shares) for name in guarantees(self.ledger.queues)}, total
            )

    def _divide(self, versions: dict[QueueInfo, int]) -> None:
        known, claims = self._versions or {}, {}
        for queue, guarantee in self.guarantees.items():
            if queue.job_count and known.get(queue) == queue.version:
                claims[queue] = self._claims[queue]
            elif queue.job_count:
                claims[queue] = Claim(queue.queue.weight, queue.request, self.real_capabilities[queue], guarantee)
        divide(self.ledger.nodes.total, list(claims.values()))
        self._versions, self._claims, self._rounds_kept = versions, claims, False
        shown_queues = [queue for queue in self.guarantees if queue in claims or queue in self.deserved]
        self.deserved = {queue: claims[queue].deserved if queue in claims else {} for queue in shown_queues}

    def explain_share(self, queue: QueueInfo, with_working: bool) -> Sharing:
        if with_working and not self._rounds_kept:
            divide(self.ledger.nodes.total, list(self._claims.values()), _ROUNDS_SHOWN)
            self._rounds_kept = True
        total_weight = sum(claim.weight for claim in self._claims.values())
        figures = super().explain_share(queue, with_working)
        figures |= {"weight": queue.queue.weight, "totalWeight": total_weight, "request": shown(queue.request)}
        rounds: list[SharingRound] = [
            {"totalWeight": weight, "remaining": shown(remaining), "deserved": shown(deserved)}
            for weight, remaining, deserved in (self._claims[queue].rounds if queue in self._claims else ())
        ]
        return figures | {"rounds": rounds} if rounds else figures

    def allocation_limit(self, queue: QueueInfo) -> Amounts:
        return self.deserved[queue]

    def allocated(self, queue: QueueInfo, resource: str) -> int:
        return queue.allocated.get(resource, 0)

    def allocation_room(self, queue: QueueInfo, resource: str) -> float:
        return self.deserved[queue].get(resource, 0) - queue.allocated.get(resource, 0) + self.tolerance

    def queue_order(self, queue: QueueInfo) -> tuple[int, float]:
        return -queue.queue.priority, dominant_share(queue.allocated, self.deserved[queue])

    def overused(self, queue: QueueInfo) -> Reason | None:
        if not within(self.deserved[queue], queue.allocated):
            return None
        return codes.QUEUE_OVERUSED(self.name, self.held_and_deserved(queue, queue.allocated))

    def refuse_reclaim(self, queue: QueueInfo, tasks: Sequence[Task]) -> Reason | None:
        return self.unusable(queue) or self.over_limit((queue,), total_asked(tasks))

    def _overshoot(self, queue: QueueInfo) -> dict[str, float] | None:
        """The most that it can be above its share in this cycle. No limit applies to the count of pods."""
        if not (self.flags.get("enabledAllocatable", True) and self.flags.get("enablePreemptive", True)):
            return None
        deserved = self.deserved[queue]
        most = queue.allocated | {"pods": queue.request.get("pods", 0)}
        return {name: over for name, held in most.items() if (over := held - deserved.get(name, 0)) >= TOLERANCE}

    def protects_all(self, stage: str, preemptor_priority: int, queue: QueueInfo, priority: int) -> bool:
        return self._overshoot(queue) == {}

    def reclaim_allowance(self, queue: QueueInfo) -> tuple[str, float] | None:
        over = self._overshoot(queue) or {}
        return over.popitem() if len(over) == 1 else None

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        left: dict[QueueInfo, Resources] = {}
        settled: dict[QueueInfo, Reason] = {}
        for task in candidates:
            queue = task.job.queue
            allocated = left[queue] = left.get(queue) or dict(queue.allocated)
            if queue not in settled and (reason := self._keeps_the_rest(queue, allocated, preemptor)):
                settled[queue] = reason
            if queue in settled:
                yield task, settled[queue]
            else:
                add_resources(allocated, task.shape.charged, -1)

    def _keeps_the_rest(self, queue: QueueInfo, left: Resources, preemptor: Task) -> Reason | None:
        if within(left, self.deserved[queue]):
            return self.within_deserved(queue, left)
        return self.halted or self.too_small_to_give(queue, left, preemptor)

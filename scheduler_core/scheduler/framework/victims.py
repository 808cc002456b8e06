"""The order in which victims are taken."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from scheduler_core.model.durations import SECOND
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.policies import EvictionPolicies, VictimOrder


@dataclass(frozen=True)
class Victims:
    tiers: Tiers
    order: VictimOrder
    jobs_tie_by_task: bool

    @classmethod
    def of(cls, tiers: Tiers, policies: EvictionPolicies, order: VictimOrder | None = None) -> Self:
        return cls(tiers, order or policies.victim_order, policies.victims_tie_by_task)

    def goes_first(self, preemptor: Job, one: Task, other: Task) -> tuple[bool, str]:
        """Whether `one` is evicted before the other, and what decided. It is the order of scheduling, backwards."""
        tiers, left, right = self.tiers, one.job, other.job
        if self.order is VictimOrder.BY_CHANCE:
            return one.lot < other.lot, "unordered"
        if left.queue_info is not right.queue_info and self.order is VictimOrder.BY_QUEUE:
            for plugin in tiers.at["victim_queue_order"]:
                keys = [plugin.victim_queue_order(job.queue, preemptor.queue) for job in (left, right)]
                if keys[0] != keys[1]:
                    return keys[0] < keys[1], "queue"
            return tiers.queue_key(left.queue) > tiers.queue_key(right.queue), "queue"
        if left is not right:
            for plugin in tiers.at["job_order"]:
                if (mine := plugin.job_order(left)) != (theirs := plugin.job_order(right)):
                    return mine > theirs, f"job:{plugin.name}"
            if not self.jobs_tie_by_task:
                mine, theirs = (job.podgroup.created // SECOND for job in (left, right))
                return (mine > theirs, "job-age") if mine != theirs else (left.name > right.name, "job-name")
        for plugin in tiers.at["task_order"]:
            if (mine := plugin.task_order(one)) != (theirs := plugin.task_order(other)):
                return mine > theirs, f"task:{plugin.name}"
        if (mine := one.index) is not None and (theirs := other.index) is not None and mine != theirs:
            return mine > theirs, "index"
        return one.age_order > other.age_order, "chance" if one.age_order[0] == other.age_order[0] else "age"

    def in_order(self, preemptor: Job, victims: Iterable[Task]) -> Iterator[tuple[Task, Task | None]]:
        """Each victim with the next in line.

        Evictions change shares and so the order, but Volcano has picked the next victim before it evicts the last.
        """

        def take_first() -> Task | None:
            first = None
            for task in left:
                if first is None or self.goes_first(preemptor, task, first)[0]:
                    first = task
            if first:
                left.remove(first)
            return first

        left = list(victims)
        victim = take_first()
        while victim:
            following = take_first()
            yield victim, following
            victim = following

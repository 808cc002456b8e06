"""The order in which victims are taken, and the record of why."""

from collections.abc import Iterable, Iterator
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.tasks import Task


def evicted_before(cycle: Cycle, claimant: Job, one: Task, other: Task) -> tuple[bool, str]:
    """Whether `one` goes first, and what decided. It is the order of scheduling, backwards."""
    tiers, left, right = cycle.tiers, one.job, other.job
    if left.account is not right.account:
        for plugin in tiers.at["victim_queue_order"]:
            keys = [plugin.victim_queue_order(job.queue, claimant.queue) for job in (left, right)]
            if keys[0] != keys[1]:
                return keys[0] < keys[1], "queue"
        return tiers.queue_key(left.queue) > tiers.queue_key(right.queue), "queue"
    if left is not right:
        for plugin in tiers.at["job_order"]:
            if (mine := plugin.job_order(left)) != (theirs := plugin.job_order(right)):
                return mine > theirs, f"job:{plugin.name}"
    for plugin in tiers.at["task_order"]:
        if (mine := plugin.task_order(one)) != (theirs := plugin.task_order(other)):
            return mine > theirs, f"task:{plugin.name}"
    if (mine := one.index) is not None and (theirs := other.index) is not None and mine != theirs:
        return mine > theirs, "index"
    return one.age_order > other.age_order, "chance" if one.age_order[0] == other.age_order[0] else "age"


def in_victim_order(cycle: Cycle, claimant: Job, victims: Iterable[Task]) -> Iterator[tuple[Task, Task | None]]:
    """Each victim with the next in line.

    Evictions change shares and so the order, but Volcano has picked the next victim before it evicts the last.
    """

    def take_first() -> Task | None:
        first = None
        for task in left:
            if first is None or evicted_before(cycle, claimant, task, first)[0]:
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


def eviction_reason(cycle: Cycle, claimant: Task, victim: Task, spared: Task | None, candidates: int) -> Reason:
    job = claimant.job
    facts: dict[str, Any] = {
        "for": job.ref,
        "forPod": claimant.pod.ref,
        "forQueue": job.queue.ref,
        "forPriority": job.priority,
        "node": victim.node,
        "queue": victim.job.queue.ref,
        "priority": victim.job.priority,
        "candidates": candidates,
    }
    if spared:
        facts |= {"before": spared.pod.ref, "order": evicted_before(cycle, job, victim, spared)[1]}
    return Reason("evicted", cycle.action, facts)

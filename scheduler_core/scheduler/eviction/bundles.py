"""A victim job's pods, split into those that it can spare and those whose loss breaks it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scheduler_core.model.resources import Resources
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task, total_request


class Bundle(NamedTuple):
    breaks_gang: bool
    job: Job
    tasks: list[Task]

    def worth(self, need: Resources) -> float:
        """How much of the need it meets, for each such need's worth of work that is lost. Spare pods cost nothing."""
        freed, lost = total_request(self.tasks), total_request(self.job.tasks if self.breaks_gang else ())
        cost = sum(lost.get(name, 0) / amount for name, amount in need.items())
        gain = sum(min(freed.get(name, 0) / amount, 1) for name, amount in need.items())
        return gain / cost if cost else float("inf")


def bundles_of(candidates: Iterable[Task]) -> Iterator[Bundle]:
    by_job: dict[Job, list[Task]] = {}
    for task in sorted(candidates, key=lambda task: (task.priority, task.lot)):
        by_job.setdefault(task.job, []).append(task)
    for job, tasks in by_job.items():
        spare = dict.fromkeys(_spare(job, tasks))
        needed = [task for task in tasks if task not in spare]
        yield from (bundle for bundle in (Bundle(False, job, [*spare]), Bundle(True, job, needed)) if bundle.tasks)


def _spare(job: Job, tasks: list[Task]) -> Iterator[Task]:
    """Those that leave every minimum met: the job's, their role's, and the number of whole sub-groups."""
    if job.started < job.minimum:
        yield from tasks
        return
    surplus = job.started - job.minimum
    role_surplus = {role.name: role.ready - role.minimum for role in job.required_roles}
    whole: set[SubGroup] = {subgroup for subgroup in job.subgroups.values() if subgroup.is_ready}
    whole_surplus = Counter(subgroup.policy.get("name") for subgroup in whole)
    whole_surplus.subtract({policy.get("name"): policy.get("minSubGroups") or 0 for policy in job.subgroup_policies})
    for task in tasks:
        breaks = task.subgroup if task.subgroup in whole else None
        if (
            not surplus
            or role_surplus.get(task.role, 1) <= 0
            or (breaks and whole_surplus[breaks.policy.get("name")] <= 0)
        ):
            continue
        surplus -= 1
        if task.role in role_surplus:
            role_surplus[task.role] -= 1
        if breaks:
            whole.remove(breaks)
            whole_surplus[breaks.policy.get("name")] -= 1
        yield task

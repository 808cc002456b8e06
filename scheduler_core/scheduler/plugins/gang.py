from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache import jobs
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Plugin, Shields, Vote

_IS_READY, _IS_PIPELINED = attrgetter("is_ready"), attrgetter("is_pipelined")
_HAS_PODS = attrgetter("size")


class Gang(Plugin):
    """A job's minimum starts together or not at all, and evictions do not take a job below it."""

    name = "gang"
    stable_job_order = True
    same_for_replicas = True
    needs_minimum = True
    starves_below_minimum = True

    def job_invalid(self, job: Job) -> Reason | None:
        for role in job.required_roles:
            if role.valid < role.minimum:
                facts: codes.TooFewMembers = {"valid": role.valid, "minimum": role.minimum}
                if len(job.required_roles) > 1:
                    facts["role"] = role.name
                return codes.TOO_FEW_MEMBERS(self.name, facts)
        for name, count, minimum in _subgroup_counts(job, _HAS_PODS) if job.subgroup_policies else ():
            if count < minimum:
                return codes.TOO_FEW_MEMBERS(self.name, {"valid": count, "minimum": minimum, "subGroupPolicy": name})
        if job.valid < job.minimum:
            return codes.TOO_FEW_MEMBERS(self.name, {"valid": job.valid, "minimum": job.minimum})
        return None

    def job_order(self, job: Job) -> bool:
        return job.is_ready

    def subgroup_order(self, subgroup: SubGroup) -> bool:
        return subgroup.is_ready

    def job_ready(self, job: Job) -> bool:
        return job.is_ready and _every_part(job, _IS_READY)

    def job_pipelined(self, job: Job) -> Vote:
        return Vote.PERMIT if job.is_pipelined and _every_part(job, _IS_PIPELINED) else Vote.REJECT

    def job_unschedulable(self, job: Job) -> bool:
        return bool(job.tasks) and not job.is_ready

    def subgroup_ready(self, subgroup: SubGroup) -> bool:
        return subgroup.is_ready

    def subgroup_pipelined(self, subgroup: SubGroup) -> Vote:
        return Vote.PERMIT if subgroup.is_pipelined else Vote.REJECT

    def job_starving(self, job: Job) -> bool:
        return job.members_in_place + job.pipelined < job.minimum

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        offered: Counter[Job] = Counter()
        for task in candidates:
            job = task.job
            offered[job] += 1
            if offered[job] > job.members_in_place - job.minimum:
                yield task, codes.GANG_AT_MINIMUM(self.name, {"started": job.members_in_place, "minimum": job.minimum})

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return self.shield_from_preempt(preemptor, candidates)

    def shield_from_gang(self, preemptor: Job, action: str, candidates: Sequence[Task]) -> Shields:
        """Those actions keep gangs whole themselves. Joining still makes this plugin's tier the one that decides."""
        return ()

    def protects_all(self, stage: str, preemptor_priority: int, queue: QueueInfo, priority: int) -> bool:
        return not queue.jobs_above_minimum


def _every_part(job: Job, holds: Callable[[jobs.Gang], bool]) -> bool:
    if not all(map(holds, job.required_roles)):
        return False
    return not job.subgroup_policies or all(n >= minimum for _, n, minimum in _subgroup_counts(job, holds))


def _subgroup_counts(job: Job, counts: Callable[[jobs.Gang], bool]) -> list[tuple[str, int, int]]:
    return [
        (
            policy.get("name", ""),
            sum(bool(subgroup.policy == policy and counts(subgroup)) for subgroup in job.subgroups.values()),
            policy.get("minSubGroups") or 0,
        )
        for policy in job.subgroup_policies
    ]

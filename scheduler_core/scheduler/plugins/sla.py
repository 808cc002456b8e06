from collections.abc import Mapping
from typing import Any

from scheduler_core.model.durations import SECOND, duration_or_none
from scheduler_core.scheduler.cache.amounts import UNLIMITED
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.plugin import Argument, Plugin, Vote

_WAITING_TIME = "sla-waiting-time"


def waiting_time(annotations: Mapping[str, str], arguments: Mapping[str, Any]) -> int | None:
    """How long a PodGroup with those annotations may wait."""
    stated = (annotations.get(f"volcano.sh/{_WAITING_TIME}"), annotations.get(_WAITING_TIME))
    return next(filter(None, map(duration_or_none, (*stated, arguments.get(_WAITING_TIME)))), None)


class Sla(Plugin):
    """A job that has waited too long is enqueued, and keeps the places that it gets, if this tier votes first."""

    name = "sla"
    ARGUMENTS = (Argument(_WAITING_TIME, "duration", None, "How long a job may wait, unless its annotation says."),)
    stable_job_order = True
    reserves_on_vote = False

    def job_order(self, job: Job) -> float:
        """Its deadline."""
        allowed = waiting_time(job.podgroup.annotations, self.arguments) or UNLIMITED
        return job.podgroup.created // SECOND * SECOND + allowed

    def enqueue_vote(self, job: Job) -> Vote:
        return self.job_pipelined(job)

    def job_pipelined(self, job: Job) -> Vote:
        deadline = self.job_order(job)
        if self.cycle.now >= deadline:
            return Vote.PERMIT
        if deadline != UNLIMITED:
            self.cycle.wake_at(int(deadline))
        return Vote.ABSTAIN

from scheduler_core.scheduler.eviction.reclaiming import ReclaimByJob, ReclaimByTask
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.policies import Reclaiming


class Reclaim(Action):
    """Evicts pods of queues that hold more than they deserve, for a job that is below its minimum."""

    name = "reclaim"
    ARGUMENTS = (ERROR_CACHE,)

    def execute(self) -> None:
        by_job = self.cycle.policies.evictions.reclaiming is Reclaiming.BY_JOB
        (ReclaimByJob if by_job else ReclaimByTask)(self.cycle, self.shortcuts).run()

"""Volcano's CronJob, which makes Volcano Jobs."""

from scheduler_core.controllers.runtime.scheduled import ScheduledWorkload
from scheduler_core.controllers.volcano.jobflows import vcjob_body
from scheduler_core.controllers.volcano.jobs import phases
from scheduler_core.model.objects import Body


class CronJob(ScheduledWorkload):
    FINISHED = phases.FINISHED

    def make_job(self, name: str, metadata: Body, spec: Body) -> None:
        self.make("vcjob", name, vcjob_body(metadata, spec))

    def record_skipped_run(self) -> None:
        message = "Skipping job creation because another job is already running"
        self.cluster.event(self, "Warning", "ForbidConcurrent", message, self.CONTROLLER)

"""Kubernetes' CronJob, which makes Kubernetes Jobs."""

from scheduler_core.controllers.runtime.scheduled import ScheduledWorkload
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.objects import Body


class KubernetesCronJob(ScheduledWorkload):
    FINISHED = ("Completed", "Failed")

    def make_job(self, name: str, metadata: Body, spec: Body) -> None:
        # `@every 30s` falls due twice within the minute that names a job.
        if f"{self.namespace}/{name}" not in self.cluster.objects["job"]:
            head = new_manifest("job", name, labels=metadata.get("labels"), annotations=metadata.get("annotations"))
            self.make("job", name, head | {"spec": spec})
            self.record_event("SuccessfulCreate", f"Created job {name}")

    def record_skipped_run(self) -> None:
        message = "Not starting job because prior execution is running and concurrency policy is Forbid"
        self.record_event("JobAlreadyActive", message)

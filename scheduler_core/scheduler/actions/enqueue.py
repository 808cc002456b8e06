from scheduler_core.scheduler.framework.action import Action


class Enqueue(Action):
    """Lets Pending groups into their queues if the plugins expect room for their minResources."""

    name = "enqueue"

    def execute(self) -> None:
        if not self.cycle.backlog.to_enqueue:
            return
        jobs = self.shortcuts.jobs_to_enqueue()
        for queue in jobs.queues():
            for job in jobs.drain(queue):
                if job.min_resources is not None and (refusal := self.tiers.refuse_enqueue(job)):
                    self.evidence.job_refused(job, refusal)
                    continue
                for plugin in self.tiers.at["enqueued"]:
                    plugin.enqueued(job)
                self.cycle.enqueue(job)

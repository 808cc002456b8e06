"""Volcano's CronJob: a job at each moment of a schedule."""

from datetime import timedelta

from scheduler_core.admission.schedules import Schedule
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.controllers.volcano.jobflows import vcjob_body
from scheduler_core.controllers.volcano.jobs.phases import FINISHED
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.reasons import Reason

_HISTORY = (("Completed", "successfulJobsHistoryLimit", 3), ("Failed", "failedJobsHistoryLimit", 1))


class CronJob(Workload):
    CONTROLLER = "cronjob-controller"

    def restore(self, status: Body) -> None:
        self._last = self.server.moment(status.get("lastScheduleTime"), self.created)

    def reconcile(self) -> None:
        self._trim_history()
        self.cancel_timer("next")
        if self.spec.get("suspend"):
            self.update_status("Suspended", codes.SUSPENDED(self.CONTROLLER, {}))
            return
        try:
            schedule = Schedule(self.spec, self.server.epoch)
        except ValueError:  # only a dump's can be, since it was not admitted
            self.not_simulated("schedule", "it cannot be read, so no job is made")
            return
        now, held = self.cluster.now, None
        due = schedule.latest(self._last, now)
        deadline = self.spec.get("startingDeadlineSeconds")
        if due is not None and (deadline is None or now - due < deadline * SECOND):
            held = self._run(due)
        if (upcoming := schedule.next(self._last, now)) is not None:
            self.set_timer("next", upcoming, self.wake)
            held = held or codes.NEXT_RUN(self.CONTROLLER, {"at": upcoming})
        self.update_status("Active", held, {"lastScheduleTime": self._last} if self._last != self.created else {})

    def _run(self, due: int) -> Reason | None:
        policy = self.spec.get("concurrencyPolicy")
        active = [job for job in self.dependents.values() if job.state not in FINISHED]
        if active and policy == "Forbid":
            skipped = codes.RUN_SKIPPED(self.CONTROLLER, {"at": due, "running": active[0].ref})
            if skipped != self.reason:
                message = "Skipping job creation because another job is already running"
                self.cluster.event(self, "Warning", "ForbidConcurrent", message, self.CONTROLLER)
            return skipped
        for job in active if policy == "Replace" else []:
            self.server.delete(job, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
        minute = int((self.server.epoch + timedelta(milliseconds=due)).timestamp()) // 60
        metadata, spec = (dig(self.spec, "jobTemplate", part) or {} for part in ("metadata", "spec"))
        self.make("vcjob", f"{self.name}-{minute}", vcjob_body(metadata, spec))
        self._last = due
        return None

    def _trim_history(self) -> None:
        for phase, field, default in _HISTORY:
            limit = given(self.spec.get(field), default)
            jobs = [job for job in self.dependents.values() if job.state == phase]
            for job in jobs[: max(0, len(jobs) - limit)]:
                self.server.delete(job, codes.HISTORY_LIMIT(self.CONTROLLER, {"owner": self.ref, "limit": limit}))

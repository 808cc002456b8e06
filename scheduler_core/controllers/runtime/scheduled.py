"""What Kubernetes' CronJob and Volcano's have in common: a job at each moment of a schedule."""

from collections.abc import Collection
from datetime import timedelta
from typing import ClassVar

from scheduler_core.admission.schedules import Schedule
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.reasons import Reason

_HISTORY = (("Completed", "successfulJobsHistoryLimit", 3), ("Failed", "failedJobsHistoryLimit", 1))


class ScheduledWorkload(Workload):
    CONTROLLER = "cronjob-controller"
    FINISHED: ClassVar[Collection[str]]  # the states of its jobs

    def make_job(self, name: str, metadata: Body, spec: Body) -> None:
        raise NotImplementedError

    def record_skipped_run(self) -> None:
        raise NotImplementedError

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
        # Set first, as a job that is refused does not end the schedule.
        if (upcoming := schedule.next(self._last, now)) is not None:
            self.set_timer("next", upcoming, self.wake)
        deadline = self.spec.get("startingDeadlineSeconds")
        if due is not None and (deadline is None or now - due < deadline * SECOND):
            held = self._run(due)
        if upcoming is not None:
            held = held or codes.NEXT_RUN(self.CONTROLLER, {"at": upcoming})
        self.update_status("Active", held, {"lastScheduleTime": self._last} if self._last != self.created else {})

    def _run(self, due: int) -> Reason | None:
        policy = self.spec.get("concurrencyPolicy")
        active = [job for job in self.dependents.values() if job.state not in self.FINISHED]
        if active and policy == "Forbid":
            skipped = codes.RUN_SKIPPED(self.CONTROLLER, {"at": due, "running": active[0].ref})
            if skipped != self.reason:
                self.record_skipped_run()
            return skipped
        minute = int((self.server.epoch + timedelta(milliseconds=due)).timestamp()) // 60
        for job in active if policy == "Replace" else []:
            self.server.delete(job, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
        metadata, spec = (dig(self.spec, "jobTemplate", part) or {} for part in ("metadata", "spec"))
        self.make_job(f"{self.name}-{minute}", metadata, spec)
        self._last = due
        return None

    def _trim_history(self) -> None:
        for phase, field, default in _HISTORY:
            limit = given(self.spec.get(field), default)
            jobs = [job for job in self.dependents.values() if job.state == phase]
            for job in jobs[: max(0, len(jobs) - limit)]:
                self.server.delete(job, codes.HISTORY_LIMIT(self.CONTROLLER, {"owner": self.ref, "limit": limit}))

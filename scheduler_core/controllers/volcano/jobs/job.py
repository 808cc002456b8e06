"""A Volcano Job's life: events choose actions, and actions and pod counts move its phase.

The messages of its events are Volcano's own (Apache-2.0; see NOTICE).
"""

from scheduler_core.admission.refusals import Refused
from scheduler_core.controllers.runtime.work_queue import MOST_RETRIES, retry_moment
from scheduler_core.controllers.runtime.workload import creation_refused
from scheduler_core.controllers.volcano.jobs import phases
from scheduler_core.controllers.volcano.jobs.manifests import VERSION_ANNOTATION
from scheduler_core.controllers.volcano.jobs.members import JobMembers
from scheduler_core.controllers.volcano.jobs.policies import (
    PARTIAL_RESTARTS,
    Action,
    DelayedActions,
    Event,
    matching_policy,
    timeout_of,
)
from scheduler_core.controllers.volcano.jobs.tasks import PodCounts
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.payloads import WorkloadData
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason

_SOURCE = "vc-controller-manager"
_TASK_RETRIES, _NO_LIMIT = 3, -1
_REFUSAL_EVENTS = {
    "pod": ("FailedCreate", "Error creating pods:"),
    "podgroup": ("PodGroupError", "Failed to create PodGroup, err:"),
    "persistentvolumeclaim": ("PVCError", "Failed to create PVC, err:"),
}


class VolcanoJob(JobMembers):
    # Past thirty attributes, instances no longer share the keys of their dictionaries.
    __slots__ = (
        "_cause", "_counts", "_delayed", "_dismissed", "_group_phase", "_has", "_has_policies", "_held", "_inbox",
        "phase", "retries", "since",
    )  # fmt: skip

    CONTROLLER = phases.CONTROLLER
    FIRST_STATE = "Pending"

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._has = self.cluster.release.has
        phase = dig(status, "state", "phase")
        self.phase = self.state = phase if phase in phases.PHASES else "Pending"
        self.since = self.server.moment(dig(status, "state", "lastTransitionTime"), self.created)
        self.version, self.retries = status.get("version") or 0, status.get("retryCount") or 0
        self._counts = PodCounts()
        self._cause: tuple[Reason, ...] = ()  # of the present phase
        self._held: Reason | None = None
        self._inbox: list[Event | Action] = []
        self._dismissed: dict[Pod, None] = {}  # deleted by an action, so their going is no event
        self._delayed = DelayedActions(self.cluster, self._act_now)
        self._group_phase = "Pending"
        self._has_policies = any(holder.get("policies") for holder in (self.wanted, *self.tasks.values()))
        self._status = self._present_status()

    def summary(self) -> WorkloadData:
        return {"queue": self.wanted["queue"], "status": self._status}

    def command(self, name: str) -> None:
        message = f"Start to execute command {name}, and clean it up to make sure executed not more than once."
        self.cluster.event(self, "Normal", "CommandIssued", message, _SOURCE)
        self._inbox.append(Action(name, codes.JOB_COMMAND(self.CONTROLLER, {"job": self.ref, "action": name})))
        self.wake()

    def on_own_event(self, watch_event: WatchEvent) -> None:
        super().on_own_event(watch_event)
        if watch_event == "edited":
            self.group_is_stale = True
        elif watch_event == "removed":
            self._delayed.drop_all()

    def on_dependent_event(self, dependent: Object, watch_event: WatchEvent) -> None:
        if not isinstance(dependent, Pod):
            self._on_group_event(dependent, watch_event)
            return
        if watch_event == "removed":
            self.tally.forget(dependent)
            self.pods_may_differ = True
        elif dependent.name in self.pods:  # not one left by an earlier job of this name
            self.tally.update(dependent)
        if self._has_policies and (event := self._event(dependent, watch_event)):
            self._inbox.append(event)
        if watch_event != "added" or self._inbox:
            self.wake()

    def _on_group_event(self, group: Object, watch_event: WatchEvent) -> None:
        if watch_event == "state" and group.state != self._group_phase:
            if group.state == "Unknown" and self._has_policies:
                self._inbox.append(Event("Unknown", None, version=0))  # Volcano gives it none: it acts until a restart
            self.wake()
        elif watch_event == "removed" and self.phase in phases.LIVE:
            self.wake()
        self._group_phase = group.state

    def _event(self, pod: Pod, watch_event: WatchEvent) -> Event | None:
        if (pod in self._dismissed and self._has("restarts-mark-pods")) or pod.created < self.created:
            return None
        if not self._counts_as_own(pod):
            name = "PodEvicted" if watch_event in ("deleting", "phase", "removed") else None
        elif watch_event == "phase" and pod.phase == "Succeeded":
            task = pod.template.task
            done = self.tally.by_task[task]["Succeeded"] >= (dig(self.tasks, task, "replicas") or 0)
            name = "TaskCompleted" if done else None
        elif watch_event == "phase":
            name = f"Pod{pod.phase}"
        elif watch_event in ("containers", "deleting"):
            name = "TaskFailed" if pod.phase not in ENDED and self._has_spent_restarts(pod.template.task) else None
        elif watch_event == "added":
            name = "PodPending" if pod.phase == "Pending" and self._has("policy-timeouts") else None
        else:
            name = "PodEvicted" if watch_event == "removed" else None
        version = pod.annotations.get(VERSION_ANNOTATION, "")
        exit_code = pod.exit_code if name == "PodFailed" else None
        return Event(name, pod, int(version) if version.isdecimal() else 0, exit_code) if name else None

    def _has_spent_restarts(self, task: str) -> bool:
        limit: int = dig(self.tasks, task, "maxRetry") or _TASK_RETRIES
        return limit != _NO_LIMIT and self.tally.restarts(task) >= limit

    def counts_restarts(self, pod: Pod) -> bool:
        event = Event("TaskFailed", pod, self.version)
        limited = dig(self.tasks, pod.template.task, "maxRetry") != _NO_LIMIT
        return limited and matching_policy(self._policies_for(pod), event) is not None

    def _policies_for(self, pod: Pod | None) -> list[Body]:
        own = dig(self.tasks, pod.template.task, "policies") if pod else None
        return [*(own or []), *(self.wanted.get("policies") or [])]

    def _counts_as_own(self, pod: Pod) -> bool:
        return pod.deleted_at is None or self._has("terminating-pods-stay-in-job")

    def _is_blocked(self) -> bool:
        return self._held is not None and codes.DEPENDS_ON.matches(self._held) and self._has("depends-on-blocks-job")

    def reconcile(self) -> None:
        if self._is_blocked():
            self._keep_members()
            if self._is_blocked():
                return self._show()
        inbox, self._inbox = self._inbox, []
        for entry in inbox:
            if action := self._choose(entry) if isinstance(entry, Event) else entry:
                self.cluster.event(self, "Normal", "ExecuteAction", f"Start to execute action {action.name} ", _SOURCE)
                self._act(action)
        if self._inbox:  # what those actions set off comes first
            return
        if self.phase == "Restarting" and not self._has("restarting-job-syncs"):
            self._kill(self._stop_reason(), keep_ended=False)
        elif self.phase in phases.LIVE:
            self._keep_members()
        else:
            self._kill(self._stop_reason(), keep_ended=True)
        (self._show if self._is_blocked() else self._advance)()
        self.cancel_timer("give-up")

    def _choose(self, event: Event) -> Action | None:
        self._delayed.drop_recovered(event)
        if event.name == "PodRunning" or event.version < self.version:
            return None
        policy = matching_policy(self._policies_for(event.pod), event)
        if policy is None or (policy.get("action") in PARTIAL_RESTARTS and not self._has("partial-restarts")):
            return None
        name, delay = policy.get("action") or "", timeout_of(policy) if self._has("policy-timeouts") else 0
        cause = codes.JOB_POLICY(
            self.CONTROLLER,
            {
                "job": self.ref,
                "action": name,
                "event": event.name,
                "pod": event.pod.ref if event.pod else None,
                "exitCode": event.exit_code,
                "timeout": delay or None,
            },
        )
        action = Action(name, cause, event.pod)
        if not delay:
            return action
        message = f"Execute action {name} after {format_duration(delay)}"
        self.cluster.event(self, "Normal", "ExecuteAction", message, _SOURCE)
        self._delayed.add(event, action, delay)
        return None

    def _act_now(self, action: Action) -> None:
        self._act(action)
        self.wake()

    def _act(self, action: Action) -> None:
        name, cause = action.name, action.cause
        self._delayed.drop_like(action)
        if name == "ResumeJob" and self.phase in ("Aborting", "Aborted"):
            self._kill(cause, keep_ended=True)
            self._restart(cause)
        elif self.phase not in phases.LIVE or (name == "ResumeJob" and self.phase != "Restarting"):
            return
        elif name in phases.STOPS and self.phase != "Restarting":
            self._kill(cause, keep_ended=True)
            self._enter(phases.STOPS[name], cause)
        else:
            if name in PARTIAL_RESTARTS:
                self._kill_part(action)
            else:
                self._kill(cause, keep_ended=False)
            if self.phase == "Restarting":  # any further action only kills again, and costs no retry
                self._advance()
            else:
                self._restart(cause)

    def _restart(self, cause: Reason) -> None:
        self.retries += 1
        self._enter("Restarting", cause)

    def _kill(self, reason: Reason, keep_ended: bool) -> None:
        self.version += 1
        keep_ended |= self.retries >= self.wanted["maxRetry"] - 1  # the last attempt's pods stay, for their logs
        kept = ENDED if keep_ended else ()
        doomed = [pod for pod in self.pods.values() if pod.phase not in kept or pod.deleted_at is not None]
        self._dismiss(doomed, reason)
        self._delete_group(reason)

    def _kill_part(self, action: Action) -> None:
        reach = action.reach(action.pod)
        self._dismiss([pod for pod in self.pods.values() if action.reach(pod) == reach], action.cause)
        if not self._has("partial-restarts-keep-podgroup"):
            self._delete_group(action.cause)

    def _dismiss(self, pods: list[Pod], reason: Reason) -> None:
        pods = list(filter(self._counts_as_own, pods))
        self._dismissed |= dict.fromkeys(pods)
        self.delete_pods([pod for pod in pods if pod.deleted_at is None], reason)
        self._counts, self._held = PodCounts(terminating=len(pods)), None

    def _delete_group(self, reason: Reason) -> None:
        """If the job goes on, it has to be enqueued again."""
        if group := self.group:
            self.server.delete(group, reason)

    def _keep_members(self) -> None:
        self.need_queue()
        if self.phase == "Pending" and "volumes" in self.wanted:
            self.need_claims()
        group = self.keep_group()
        if group.state == "Pending":
            missing = self.missing_pods()
            self._held = (
                codes.GROUP_NOT_ENQUEUED(self.CONTROLLER, {"group": group.ref, "missing": missing})
                if missing > 0
                else None
            )
        else:
            self._held = self.keep_pods()
            self._counts = self.tally.totals()
            self._held = self._held or (self.lingering_pod() if self._counts.terminating else None)
            if not self._has("terminating-pods-stay-in-job"):
                self._counts = self._counts._replace(terminating=0)

    def _advance(self) -> None:
        release = self.cluster.release
        phase, failure = phases.next_phase(self.phase, self.wanted, self._counts, self.tally, self.retries, release)
        if phase == self.phase:
            self._show()
        else:
            carries_on = self.phase in phases.STOPPED or (failure and self.phase == "Restarting")
            self._enter(phase, *([failure] if failure else []), *(self._cause if carries_on else ()))
        if phase in phases.FINISHED:
            self._delayed.drop_all()
            self.forget_pod_bodies()
            self.expire_after(self.since, self.wanted.get("ttlSecondsAfterFinished"))

    def _enter(self, phase: str, *causes: Reason) -> None:
        self.phase, self.since, self._cause = phase, self.cluster.now, causes
        self._show()
        if phase != "Running" or self._counts.succeeded or self._counts.failed:
            self.wake()  # the new phase may lead straight on to another

    def _stop_reason(self) -> Reason:
        return codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": self.phase}, self._cause)

    def _show(self) -> None:
        if self.phase == "Restarting":
            causes = (*self._cause, *([self._held] if self._held else []))
            reason = codes.JOB_RESTARTING(
                self.CONTROLLER, {"retries": self.retries, "maxRetry": self.wanted["maxRetry"]}, causes
            )
            self.update_status(self.phase, reason, self._present_status())
        elif self.phase in phases.LIVE:
            held = self._held or (self.foreign_scheduler() if self.phase == "Pending" else None)
            self.update_status(self.phase, held, self._present_status())
        elif self.phase != self.state or (self.reason is None and self.phase != "Completed"):
            stopped = (
                None
                if self.phase == "Completed"
                else codes.JOB_STOPPED(self.CONTROLLER, {"phase": self.phase}, self._cause)
            )
            self.update_status(self.phase, stopped, self._present_status())

    def _present_status(self) -> Body:
        status: Body = {"state": {"phase": self.phase, "lastTransitionTime": self.since}}
        if minimum := self.wanted["minAvailable"]:
            status["minAvailable"] = minimum
        if self.retries:
            status["retryCount"] = self.retries
        if self.version:
            status["version"] = self.version
        return status

    def refused(self, refusal: Refused, kind: str, since: int) -> None:
        gives_up_at = retry_moment(since, MOST_RETRIES)
        reason = creation_refused(self.CONTROLLER, refusal, kind, since, gives_up_at)
        if self.cluster.now >= gives_up_at:
            message = "Job failed on action SyncJob for retry limit reached"
            self.cluster.event(self, "Normal", "ExecuteAction", message, _SOURCE)
            self.server.work.forget(self.sync)
            self._act_now(Action("TerminateJob", reason))
        elif reason != self.reason:
            if refusal.reason.by != self.CONTROLLER:  # for a deleted queue, it only writes to its log
                title, lead_in = _REFUSAL_EVENTS[kind]
                self.cluster.event(self, "Warning", title, f"{lead_in} {refusal}", _SOURCE)
            self.update_status(self.phase, reason)
            self.set_timer("give-up", gives_up_at, self.wake, background=True)

"""Writes a PodGroup's phase with its reason, and the conditions and events of the group and its pods."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from scheduler_core.model import codes
from scheduler_core.model.payloads import PodData, PodGroupData
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.statuses import ALLOCATED, PENDING, PIPELINED
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import Attempt, NominationCauses
from scheduler_core.scheduler.reporting.explanation import waiting_reason
from scheduler_core.scheduler.reporting.messages import Messages

SOURCE = "volcano"
_UNSCHEDULED = ("Pending", "Inqueue", "Unknown")


@dataclass(slots=True)
class LastSaid:
    """A job's state. What recurs every cycle is said once."""

    event: str = ""
    refusal: str = ""
    flip: tuple[str, str] | None = None
    pods: dict[Pod, tuple[str | None, str | None]] = field(default_factory=dict)  # message, and the node it holds


class StatusWriter:
    def __init__(self, cycle: Cycle) -> None:
        self._cycle, self._cluster, self._detailed = cycle, cycle.ledger.cluster, cycle.evidence.detailed

    def shows_places_of(self, job: Job) -> bool:
        """In brief, not the few that a gang has held without being pipelined: they mean nothing between cycles."""
        return self._detailed or self._cycle.tiers.job_pipelined(job)

    def left_out(self, job: Job) -> None:
        group, cluster = job.group, self._cluster
        if group is None:
            self._tell_pending_pods(job, codes.GROUP_MISSING("scheduler", {"group": job.ref}))
        elif group.queue not in cluster.queues:
            reason = codes.QUEUE_MISSING("scheduler", {"queue": f"queue/{group.queue}"})
            if group.reason != reason:
                group.reason = reason
                cluster.report(group)
        elif group.state == "Completed":
            self._tell_pending_pods(job, codes.GROUP_COMPLETED("scheduler", {"group": job.ref}))

    def _tell_pending_pods(self, job: Job, reason: Reason) -> None:
        for task in job.pending:
            if task.pod.reason != reason:
                task.pod.state, task.pod.reason = PENDING, reason
                self._cluster.report(task.pod)

    def write(self, job: Job, phase: str, unschedulable: bool, holding: list[Task]) -> None:
        """`holding` are the tasks that have a place in this cycle, but are not bound to it."""
        cycle, cluster, group, detailed = self._cycle, self._cluster, job.podgroup, self._detailed
        attempt, said = cycle.evidence.attempts[job], job.state(LastSaid)
        flip = (group.state, phase) if job.phase not in (group.state, phase) else None
        flipped, said.flip = bool(flip) and flip != said.flip, flip
        reason = waiting_reason(cycle, job, phase, attempt, holding)
        if holding or detailed or said.pods:
            self._write_pods(job, attempt, holding, said)
        if not (flipped or phase != group.state or detailed or _gist(reason) != _gist(group.reason)):
            return
        has_messages = unschedulable or (phase in _UNSCHEDULED and (reason or detailed))
        messages = Messages(cycle, job) if has_messages else None
        message = messages.condition if messages and unschedulable else None
        data: PodGroupData = {} if message == group.message else {"message": message}
        group.message = message
        if flipped:
            cluster.log.add(cycle.now, group.kind, group.key, job.phase, {"withinCycle": True})
            data["withinCycle"] = False
        if phase != group.state:
            cluster.set_state(group, phase, reason, data)
        elif data or reason != group.reason:
            group.reason = reason
            cluster.report(group, data)
        self._write_events(job, attempt, messages, said)

    def evicting(self, task: Task, reason: Reason) -> None:
        self._cluster.event(task.pod, "Warning", "Evict", f"Pod is evicted, because of {reason.by}", SOURCE)
        self._cluster.event(task.job.podgroup, "Normal", "Evict", reason.by, SOURCE)

    def nominating(self, job: Job) -> None:
        causes = job.state(NominationCauses)
        found = (*self._cycle.evidence.attempts[job].no_evictions.values(), *causes.reasons)
        causes.reasons = tuple({one.code: one for one in found if not codes.ALREADY_NOMINATED.matches(one)}.values())

    def _write_events(self, job: Job, attempt: Attempt, messages: Messages | None, said: LastSaid) -> None:
        cluster, group = self._cluster, job.podgroup
        refusal = attempt.refusal.message if attempt.refusal and job.phase == "Pending" else ""
        if refusal and refusal != said.refusal:
            cluster.event(group, "Normal", "Unschedulable", refusal, SOURCE)
        if group.state not in _UNSCHEDULED:
            if said.event != "ready":
                cluster.event(group, "Normal", "Scheduled", "pod group is ready", SOURCE)
            said.event = "ready"
        elif messages and messages.event != said.event:
            cluster.event(group, "Warning", "Unschedulable", messages.event, SOURCE)
            said.event = messages.event
        said.refusal = refusal

    def _write_pods(self, job: Job, attempt: Attempt, holding: list[Task], said: LastSaid) -> None:
        """Pods have their own reasons and messages only where all evidence is kept."""
        cluster = self._cluster
        messages = Messages(self._cycle, job) if self._detailed and (job.pending or holding) else None
        before, said.pods = said.pods, {}
        held = set(holding)
        for task in job.tasks:
            if task.status not in (PENDING, ALLOCATED, PIPELINED):
                continue
            pod, (old_message, old_node) = task.pod, before.get(task.pod, (None, None))
            state, node = (task.status, task.node) if task in held else (PENDING, None)
            message = messages.of_pod(task) if messages and not task.gated else None
            reason = attempt.task_refusals.get(task) if messages and task not in held else None
            if messages and message:
                pod.scheduled_reason = messages.reason_of_pod(task)
            if message or node:
                said.pods[pod] = (message, node)
            data: PodData = {"message": message} if message != old_message else {}
            if node != old_node:
                data["pipelined"] = node
            if data or state != pod.state or reason != pod.reason:
                pod.state, pod.reason = state, reason
                cluster.report(pod, data)
            if message and message != old_message:
                cluster.event(pod, "Warning", "FailedScheduling", message, SOURCE)


def report_crash(ledger: Ledger, jobs: Iterable[Job], reason: Reason) -> None:
    """A scheduler that exits as it opens each cycle writes nothing, so only our own reason changes."""
    for job in jobs:
        if (group := job.group) and group.reason != reason and (group.state == "Pending" or job.pending):
            group.reason = reason
            ledger.cluster.report(group)


def _gist(reason: Reason | None) -> tuple[str, ...]:
    if reason is None:
        return ()
    return reason.code, reason.by, *(cause.code for cause in reason.causes[:1])

"""The end of a cycle: work out phases and reasons, let go of what was only held, and write to the cluster."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cycle import NOTES_AT_NOMINATION, Attempt, Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.messages import Messages
from scheduler_core.scheduler.tasks import (
    ALLOCATED,
    BINDING,
    BOUND,
    FAILED,
    PENDING,
    PIPELINED,
    RUNNING,
    SUCCEEDED,
    Task,
)
from scheduler_core.scheduler.verdicts import verdict

SOURCE = "volcano"
_UNSCHEDULED = ("Pending", "Inqueue", "Unknown")


@dataclass(slots=True)
class Shown:
    """What was last said of a job. What recurs every cycle is said once."""

    event: str = ""
    refusal: str = ""
    flip: tuple[str, str] | None = None
    pods: dict[Pod, tuple[str | None, str | None]] = field(default_factory=dict)  # message, and the node it holds


class Closing:
    def __init__(self, cycle: Cycle, held_before: Iterable[Job]) -> None:
        self.cycle, self.cluster = cycle, cycle.cluster
        self.holding: dict[Job, list[Task]] = {}
        for task in cycle.placed:
            if task.status != BINDING:
                self.holding.setdefault(task.job, []).append(task)
        # Where evictions for a pod were rolled back, it is nominated all the same.
        self._nominations = [found for job in cycle.evicting for found in _nominations(cycle, job)]
        if not cycle.detailed:
            # The scraps that a hopeless gang has held mean nothing between cycles, and are not worth reporting.
            for job in [job for job in self.holding if not cycle.tiers.job_pipelined(job)]:
                self._let_go(self.holding.pop(job))
        evicted = [task.job for task, _ in cycle.evictions]
        self._jobs = sorted({*cycle.reviewed, *self.holding, *held_before, *evicted}, key=attrgetter("name"))

    def close(self) -> None:
        cycle, cluster = self.cycle, self.cluster
        for job in self._jobs:
            if job.account:
                self._review(job)
            else:
                self._left_out(job)
        for task, node in self._nominations:
            task.pod.nominated_node = node
            cycle.ledger.changed_jobs[task.job] = None
            cluster.report(task.pod, {"nominated": node})
        binding = [task for task in cycle.placed if task.status == BINDING]
        for job, tasks in self.holding.items():
            self._let_go(tasks)
            cycle.waiting.unplaced.admit(job)
        for task, reason in cycle.evictions:
            cluster.event(task.pod, "Warning", "Evict", f"Pod is evicted, because of {reason.by}", SOURCE)
            cluster.event(task.job.podgroup, "Normal", "Evict", reason.by, SOURCE)
            cluster.delete_pod(task.pod, reason)
        for task in binding:
            cluster.bind(task.pod, task.node or "")

    def _let_go(self, tasks: list[Task]) -> None:
        for task in tasks:
            self.cycle.ledger.move(task, PENDING, None)

    def _left_out(self, job: Job) -> None:
        group, cluster = job.group, self.cluster
        if group is None:
            reason = Reason("group-missing", "scheduler", {"group": job.ref})
            for task in job.pending:
                if task.pod.reason != reason:
                    task.pod.state, task.pod.reason = PENDING, reason
                    cluster.report(task.pod)
        elif group.queue not in cluster.queues:
            reason = Reason("queue-missing", "scheduler", {"queue": f"queue/{group.queue}"})
            if group.reason != reason:
                group.reason = reason
                cluster.report(group)

    def _review(self, job: Job) -> None:
        cycle, cluster, group = self.cycle, self.cluster, job.podgroup
        attempt, holding = cycle.attempts.get(job) or Attempt(), self.holding.get(job, [])
        shown = job.memory.get(Shown) or job.memory.setdefault(Shown, Shown())
        unschedulable = cycle.scheduler.has_gang and bool(job.tasks) and not job.is_ready
        phase = _phase(cycle, job, unschedulable)
        flip = (group.state, phase) if job.phase not in (group.state, phase) else None
        flipped, shown.flip = bool(flip) and flip != shown.flip, flip
        reason = verdict(cycle, job, phase, attempt, holding)
        moved = flipped or phase != group.state
        if holding or cycle.detailed or shown.pods:
            self._review_pods(job, attempt, holding, shown)
        if not (moved or cycle.detailed or _gist(reason) != _gist(group.reason)):
            return
        messages = (
            Messages(job, attempt, cycle.detailed) if phase in _UNSCHEDULED and (reason or cycle.detailed) else None
        )
        if unschedulable and not messages:
            messages = Messages(job, attempt, cycle.detailed)
        message = messages.condition if messages and unschedulable else None
        data: dict[str, Any] = {} if message == group.message else {"message": message}
        group.message = message
        if flipped:
            cluster.log.add(cycle.now, group.kind, group.key, job.phase, {"withinCycle": True})
            data["withinCycle"] = False
        if phase != group.state:
            cluster.set_state(group, phase, reason, data)
        elif data or reason != group.reason:
            group.reason = reason
            cluster.report(group, data)
        self._record_events(job, attempt, messages, shown)

    def _record_events(self, job: Job, attempt: Attempt, messages: Messages | None, shown: Shown) -> None:
        cluster, group = self.cluster, job.podgroup
        refusal = attempt.gate.facts.get("message", "") if attempt.gate and job.phase == "Pending" else ""
        if refusal and refusal != shown.refusal:
            cluster.event(group, "Normal", "Unschedulable", refusal, SOURCE)
        if group.state not in _UNSCHEDULED:
            if shown.event != "ready":
                cluster.event(group, "Normal", "Scheduled", "pod group is ready", SOURCE)
            shown.event = "ready"
        elif messages and messages.event != shown.event:
            cluster.event(group, "Warning", "Unschedulable", messages.event, SOURCE)
            shown.event = messages.event
        shown.refusal = refusal

    def _review_pods(self, job: Job, attempt: Attempt, holding: list[Task], shown: Shown) -> None:
        """Pods have their own reasons and messages only where all evidence is kept."""
        cycle, cluster = self.cycle, self.cluster
        messages = Messages(job, attempt, cycle.detailed) if cycle.detailed and (job.pending or holding) else None
        before, shown.pods = shown.pods, {}
        held = set(holding)
        for task in job.tasks:
            if task.status not in (PENDING, ALLOCATED, PIPELINED):
                continue
            pod, (old_message, old_node) = task.pod, before.get(task.pod, (None, None))
            state, node = (task.status, task.node) if task in held else (PENDING, None)
            message = messages.of_pod(task) if messages and not task.gated else None
            reason = attempt.stops.get(task) if messages and task not in held else None
            if message or node:
                shown.pods[pod] = (message, node)
            data = {"message": message} if message != old_message else {}
            if node != old_node:
                data["pipelined"] = node
            if data or state != pod.state or reason != pod.reason:
                pod.state, pod.reason = state, reason
                cluster.report(pod, data)
            if message and message != old_message:
                cluster.event(pod, "Warning", "FailedScheduling", message, SOURCE)


def _nominations(cycle: Cycle, job: Job) -> Iterator[tuple[Task, str | None]]:
    attempt = cycle.attempt(job)
    trials = attempt.trials
    for task in job.tasks:
        status, node, evicting = trials.get(task) or (task.status, task.node, cycle.placed.get(task))
        if status == PIPELINED and evicting and task.status != BINDING and node != task.pod.nominated_node:
            notes = {note.code: note for note in (*attempt.notes.values(), *job.memory.get(NOTES_AT_NOMINATION, ()))}
            job.memory[NOTES_AT_NOMINATION] = tuple(note for note in notes.values() if note.code != "already-nominated")
            yield task, node


def _phase(cycle: Cycle, job: Job, unschedulable: bool) -> str:
    statuses = [task.status for task in job.tasks]
    if unschedulable and RUNNING in statuses:
        return "Unknown"
    if cycle.release.has("completed-phase"):
        # A pod that is only being bound does not count yet, so Running comes a cycle later.
        ended = statuses.count(SUCCEEDED) + statuses.count(FAILED)
        live = statuses.count(RUNNING) + statuses.count(BOUND)
        if live + ended >= job.minimum:
            return "Running" if live else "Completed"
    elif job.started >= job.minimum:
        return "Running"
    return "Inqueue" if job.phase == "Inqueue" else "Pending"


def _gist(reason: Reason | None) -> tuple[str, ...]:
    if reason is None:
        return ()
    return reason.code, reason.by, *(cause.code for cause in reason.causes[:1])

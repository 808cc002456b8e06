"""Which action a job's lifecycle policies choose for an event, and the actions that wait for a timeout."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from scheduler_core.admission.policies import events_of
from scheduler_core.controllers.volcano.jobs.manifests import PARTITION_LABEL
from scheduler_core.model.agenda import Timer
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.durations import parse_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason

JOB_COMMANDS = ("AbortJob", "ResumeJob", "RestartJob", "TerminateJob", "CompleteJob")
PARTIAL_RESTARTS = ("RestartTask", "RestartPod", "RestartPartition")


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    pod: Pod | None
    version: int  # of the job, when the pod was made: an event from before a restart chooses no action
    exit_code: int | None = None


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    cause: Reason
    pod: Pod | None = None

    def reach(self, pod: Pod | None) -> object:
        """What that pod must have in common with the action's own to be affected by it."""
        if pod is None or self.name not in PARTIAL_RESTARTS:
            return None
        within_task = {"RestartPod": pod.name, "RestartPartition": pod.labels.get(PARTITION_LABEL)}
        return pod.template.task, within_task.get(self.name)


def matching_policy(policies: list[Body], event: Event) -> Body | None:
    for policy in policies:
        events = events_of(policy)
        # Every pod is pending at first, so that event counts only with a timeout.
        if (event.name in events or "*" in events) and (event.name != "PodPending" or policy.get("timeout")):
            return policy
        if event.exit_code and policy.get("exitCode") == event.exit_code:
            return policy
    return None


def timeout_of(policy: Body) -> int:
    return parse_duration(policy.get("timeout") or "0")


class DelayedActions:
    """At most one for each pod's name. It is dropped if the pod recovers, or if a like action comes first."""

    def __init__(self, cluster: Cluster, act: Callable[[Action], None]) -> None:
        self._cluster, self._act = cluster, act
        self._waiting: dict[str, tuple[Event, Action, Timer]] = {}

    def add(self, event: Event, action: Action, delay: int) -> None:
        name = event.pod.name if event.pod else ""
        if name not in self._waiting or self._waiting[name][1].name != action.name:
            self._drop(name)
            timer = self._cluster.agenda.at(self._cluster.now + delay, partial(self._act, action))
            self._waiting[name] = (event, action, timer)

    def drop_recovered(self, event: Event) -> None:
        if event.pod and event.pod.name in self._waiting and event.name in ("PodRunning", "PodFailed", "PodEvicted"):
            cause = self._waiting[event.pod.name][0]
            left_pending = cause.name == "PodPending" and cause.pod is event.pod
            if left_pending or (cause.name in ("PodFailed", "PodEvicted") and event.name == "PodRunning"):
                self._drop(event.pod.name)

    def drop_like(self, done: Action) -> None:
        for name, (_, action, _) in list(self._waiting.items()):
            same_kind = action.name == done.name or not {action.name, done.name} & set(PARTIAL_RESTARTS)
            if same_kind and done.reach(action.pod) == done.reach(done.pod):
                self._drop(name)

    def drop_all(self) -> None:
        for name in list(self._waiting):
            self._drop(name)

    def _drop(self, name: str) -> None:
        if name in self._waiting:
            self._waiting.pop(name)[2].cancel()

"""Containers that end and are started again in the same pod, as its restartPolicy asks, with the kubelet's back-off."""

from dataclasses import dataclass

from scheduler_core.controllers.kubernetes.pod_timers import PodTimers
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.durations import SECOND
from scheduler_core.model.pods import Pod
from scheduler_core.model.problems import Problem

_FIRST_DELAY, _LONGEST_DELAY = 10 * SECOND, 300 * SECOND
_FORGIVEN_AFTER = 600 * SECOND
_SERVICES = ("replicaset/", "statefulset/", "daemonset/", "leaderworkerset/", "raycluster/")


@dataclass(slots=True)
class _Containers:
    started: int
    next_delay: int = 0  # the first restart is at once
    waits_until: int | None = None
    ends: int = 0


class Restarts:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._of: dict[Pod, _Containers] = {}
        self._timers = PodTimers(cluster, self._advance)
        self._idle_timers = PodTimers(cluster, self._advance, background=True)

    def is_waiting(self, pod: Pod) -> bool:
        return pod in self._of and self._of[pod].waits_until is not None

    def last_start(self, pod: Pod) -> int:
        """When its containers last started, or will once their back-off is over."""
        containers = self._of.get(pod)
        return (containers.waits_until or containers.started) if containers else pod.started_at or 0

    def follow(self, pod: Pod) -> None:
        """Sets the timer of a running pod. A loop that no controller counts does not keep the run going."""
        containers, template = self._containers(pod), pod.template
        moment = containers.waits_until
        if moment is None and template.loops:
            moment = containers.started + (template.run_for or 0)
        owner = self._cluster.find(pod.owner or "")
        is_news = containers.ends < 2 and containers.waits_until is None
        matters = is_news or not template.loops or (isinstance(owner, Workload) and owner.counts_restarts(pod))
        self._timers.set(pod, moment if matters else None)
        self._idle_timers.set(pod, None if matters else moment)

    def forget(self, pod: Pod) -> None:
        if self._of.pop(pod, None):
            self._timers.set(pod, None)
            self._idle_timers.set(pod, None)

    def after_exit(self, pod: Pod, exit_code: int) -> None:
        containers, now = self._containers(pod), self._cluster.now
        delay = 0 if now - containers.started > _FORGIVEN_AFTER else containers.next_delay
        containers.next_delay = min(max(2 * delay, _FIRST_DELAY), _LONGEST_DELAY)
        containers.ends += 1
        if not exit_code and not (pod.owner or "").startswith(_SERVICES):
            self._warn_that_it_never_ends(pod)
        if delay:
            containers.waits_until = now + delay
            facts: codes.CrashLoop = {"exitCode": exit_code, "restarts": pod.restarts, "until": now + delay}
            self._cluster.set_containers(pod, False, pod.restarts, codes.CRASH_LOOP("kubelet", facts))
            self.follow(pod)
        else:
            self._restart(pod)

    def _containers(self, pod: Pod) -> _Containers:
        return self._of.setdefault(pod, _Containers(pod.started_at or 0))

    def _advance(self, pod: Pod) -> None:
        if pod.deleted_at is not None:
            code = pod.template.exit_code
            self._cluster.set_phase(pod, "Failed" if code else "Succeeded", code)
        elif self.is_waiting(pod):
            self._restart(pod)
        else:
            self.after_exit(pod, pod.template.exit_code)

    def _restart(self, pod: Pod) -> None:
        containers, node = self._of[pod], self._cluster.nodes.get(pod.node or "")
        containers.started, containers.waits_until = self._cluster.now, None
        self._cluster.set_containers(pod, node is None or node.ready, pod.restarts + 1, None)
        self.follow(pod)

    def _warn_that_it_never_ends(self, pod: Pod) -> None:
        message = (
            f"{pod.owner or pod.ref} does not finish: with restartPolicy Always, which is the default, containers "
            "that end are started again. Set restartPolicy to Never or OnFailure."
        )
        self._cluster.warn(Problem("warning", "restarts-always", message))

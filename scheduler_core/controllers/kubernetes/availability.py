"""A pod is available once it has been ready for its workload's minReadySeconds."""

from scheduler_core.controllers.runtime.workload import Workload, is_ready
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Object, dig
from scheduler_core.model.pods import Pod


class Availability:
    def __init__(self, workload: Workload) -> None:
        self._workload = workload
        self._ready_again: dict[Object, int] = {}  # after a restart, or a node that was NotReady

    def note(self, dependent: Object, event: WatchEvent) -> None:
        if event == "containers":
            self._ready_again[dependent] = self._workload.cluster.now
        elif event == "removed":
            self._ready_again.pop(dependent, None)

    def holds(self, pod: Pod) -> bool:
        return is_ready(pod) and self.begins(pod) <= self._workload.cluster.now

    def begins(self, pod: Pod) -> int:
        """For a pod that is ready."""
        wait: int = self._workload.spec.get("minReadySeconds") or 0
        if not wait:
            return 0
        dumped = (one for one in dig(pod.body, "status", "conditions") or [] if one.get("type") == "Ready")
        since = [self._workload.server.moment(one.get("lastTransitionTime"), pod.created) for one in dumped]
        return self._ready_again.get(pod, max([pod.started_at or 0, *since])) + wait * SECOND

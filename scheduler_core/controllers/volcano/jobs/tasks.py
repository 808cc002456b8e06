"""A job's pods, counted by task and phase as they change."""

from collections import defaultdict
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import Pod, restart_count

_NO_PODS = dict.fromkeys(("Pending", "Running", "Succeeded", "Failed", "Terminating"), 0)


class PodCounts(NamedTuple):
    """The counts in a job's status. They are those of its last sync, and Volcano decides by them even when stale."""

    pending: int = 0
    running: int = 0
    succeeded: int = 0
    failed: int = 0
    terminating: int = 0


class Tally:
    def __init__(self) -> None:
        self.by_task: defaultdict[str, dict[str, int]] = defaultdict(_NO_PODS.copy)
        self._counted_as: dict[Pod, str] = {}
        self._restarted: dict[Pod, None] = {}

    def update(self, pod: Pod) -> None:
        counts = self.by_task[pod.template.task]
        if pod in self._counted_as:
            counts[self._counted_as[pod]] -= 1
        now = self._counted_as[pod] = pod.phase if pod.deleted_at is None else "Terminating"
        counts[now] += 1
        if pod.restarts:
            self._restarted[pod] = None

    def forget(self, pod: Pod) -> None:
        if pod in self._counted_as:
            self.by_task[pod.template.task][self._counted_as.pop(pod)] -= 1
            self._restarted.pop(pod, None)

    def restarts(self, task: str) -> int:
        return restart_count(pod for pod in self._restarted if pod.template.task == task)

    def totals(self) -> PodCounts:
        if len(self.by_task) == 1:
            return PodCounts._make(*map(dict.values, self.by_task.values()))
        return PodCounts(*map(sum, zip(*map(dict.values, self.by_task.values()), strict=True)))

    def unmet_dependencies(self, task: Body, tasks: dict[str, Body], phases: tuple[str, ...]) -> list[codes.Dependency]:
        """The tasks that hold it back: those with fewer pods in these phases than their own minimum."""
        if not (depends := task.get("dependsOn")):
            return []
        names = [name for name in depends.get("name") or [] if name in tasks]
        ready = {name: sum(self.by_task[name][phase] for phase in phases) for name in names}
        unmet: list[codes.Dependency] = [
            {"task": name, "ready": count, "needed": tasks[name]["minAvailable"]}
            for name, count in ready.items()
            if count < tasks[name]["minAvailable"]
        ]
        return [] if depends.get("iteration") == "any" and len(unmet) < len(ready) else unmet

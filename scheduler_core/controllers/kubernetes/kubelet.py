"""Every node's kubelet: starts, ends and removes pods as their `playground/` annotations say."""

from collections.abc import Callable
from functools import partial

from scheduler_core.model.agenda import Timer
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.pods import Pod


class _PodTimers:
    """At most one for each pod. A gang's pods fall due together, so each moment has a single timer."""

    def __init__(self, cluster: Cluster, action: Callable[[Pod], None]) -> None:
        self._cluster, self._action = cluster, action
        self._moments: dict[Pod, int] = {}
        self._due: dict[int, tuple[dict[Pod, None], Timer]] = {}

    def set(self, pod: Pod, moment: int | None) -> None:
        """None only cancels."""
        if pod in self._moments:
            earlier = self._moments.pop(pod)
            del self._due[earlier][0][pod]
            if not self._due[earlier][0]:
                self._due.pop(earlier)[1].cancel()
        if moment is not None:
            moment = self._moments[pod] = max(moment, self._cluster.now)
            if moment not in self._due:
                self._due[moment] = ({}, self._cluster.agenda.at(moment, partial(self._fire, moment)))
            self._due[moment][0][pod] = None

    def _fire(self, moment: int) -> None:
        pods, _ = self._due.pop(moment)
        for pod in pods:
            del self._moments[pod]
        for pod in pods:
            self._action(pod)


class Kubelet:
    def __init__(self, cluster: Cluster, assumed_run_for: Callable[[Pod], int | None]) -> None:
        self._cluster, self._assumed_run_for = cluster, assumed_run_for
        self._next_phase = _PodTimers(cluster, self._advance)
        self._removal = _PodTimers(cluster, self._remove)
        cluster.watch("pod", self._on_pod)

    def end(self, pod: Pod, exit_code: int) -> None:
        self._cluster.set_phase(pod, "Failed" if exit_code else "Succeeded", exit_code)

    def remove_at(self, pod: Pod, moment: int) -> None:
        self._removal.set(pod, moment)

    def _advance(self, pod: Pod) -> None:
        if pod.phase == "Pending":
            self._cluster.set_phase(pod, "Running")
        else:
            self.end(pod, pod.template.exit_code)

    def _remove(self, pod: Pod) -> None:
        self._cluster.remove(pod, pod.reason)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if not pod.node:
            return
        if event == "removed":
            self._next_phase.set(pod, None)
            self._removal.set(pod, None)
            return
        if event != "deleting":
            self._next_phase.set(pod, self._end_of_phase(pod))
        # A pod that was terminating in a dump goes when the dump says, unless it is annotated.
        if pod.deleted_at is not None and (event == "deleting" or "playground/stop-takes" in pod.annotations):
            stop_takes = pod.template.stop_takes
            self._removal.set(pod, None if stop_takes is None else pod.deleted_at + stop_takes)

    def _end_of_phase(self, pod: Pod) -> int | None:
        if pod.phase == "Pending":  # a bound pod with a reason is stuck, or on its way out
            return None if pod.reason else (pod.bound_at or 0) + pod.template.start_takes
        if pod.phase != "Running":
            return None
        if pod.template.run_for is not None:
            return (pod.started_at or 0) + pod.template.run_for
        assumed = self._assumed_run_for(pod)
        return None if assumed is None else max(pod.started_at or 0, 0) + assumed

"""Every node's kubelet: starts, ends and removes pods as their `playground/` annotations say."""

from collections.abc import Callable
from functools import partial

from scheduler_core.model.agenda import Timer
from scheduler_core.model.cluster import Cluster, Happening
from scheduler_core.model.pods import ENDED, Pod


class Kubelet:
    def __init__(self, cluster: Cluster, assumed_run_for: Callable[[Pod], int | None]) -> None:
        self._cluster, self._assumed_run_for = cluster, assumed_run_for
        self._next_phase: dict[Pod, Timer] = {}
        self._removal: dict[Pod, Timer] = {}
        cluster.watch("pod", self._on_pod)

    def end(self, pod: Pod, exit_code: int) -> None:
        self._cluster.set_phase(pod, "Failed" if exit_code else "Succeeded", exit_code)

    def remove_at(self, pod: Pod, moment: int) -> None:
        self._set(self._removal, pod, moment, lambda: self._cluster.remove(pod, pod.reason))

    def _on_pod(self, pod: Pod, happening: Happening) -> None:
        if happening == "removed":
            _cancel(self._next_phase, pod)
            _cancel(self._removal, pod)
        elif pod.node:
            if happening != "deleting":
                self._plan_next_phase(pod)
            if pod.deleted_at is not None and happening != "phase":
                self._plan_removal(pod, pod.deleted_at, happening)

    def _plan_next_phase(self, pod: Pod) -> None:
        template = pod.template
        if pod.phase == "Pending" and pod.reason is None:  # a bound pod with a reason is stuck, or on its way out
            start = partial(self._cluster.set_phase, pod, "Running")
            self._set(self._next_phase, pod, (pod.bound_at or 0) + template.start_takes, start)
        elif pod.phase == "Running" and template.run_for is not None:
            end = partial(self.end, pod, template.exit_code)
            self._set(self._next_phase, pod, (pod.started_at or 0) + template.run_for, end)
        elif pod.phase == "Running" and (assumed := self._assumed_run_for(pod)) is not None:
            self._set(self._next_phase, pod, max(pod.started_at or 0, 0) + assumed, partial(self.end, pod, 0))
        elif pod.phase in ENDED or pod.phase == "Running":
            _cancel(self._next_phase, pod)

    def _plan_removal(self, pod: Pod, deleted_at: int, happening: Happening) -> None:
        stop_takes = pod.template.stop_takes
        if happening != "deleting" and "playground/stop-takes" not in pod.annotations:
            return  # it was terminating in the dump, which has the say
        if stop_takes is None:
            _cancel(self._removal, pod)
        else:
            self.remove_at(pod, deleted_at + stop_takes)

    def _set(self, timers: dict[Pod, Timer], pod: Pod, moment: int, action: Callable[[], None]) -> None:
        _cancel(timers, pod)
        timers[pod] = self._cluster.agenda.at(max(moment, self._cluster.now), action)


def _cancel(timers: dict[Pod, Timer], pod: Pod) -> None:
    if timer := timers.pop(pod, None):
        timer.cancel()

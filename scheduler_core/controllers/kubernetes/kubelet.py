"""Every node's kubelet: while its machine runs, it starts, ends and removes pods as their annotations say."""

from collections.abc import Callable
from functools import partial

from scheduler_core.controllers.kubernetes.pod_timers import PodTimers
from scheduler_core.controllers.kubernetes.restarts import Restarts
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.workload import is_active
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason

_KILLED = 137
_LOST_IN_A_REBOOT = 255  # the exit code that containerd reports


class Kubelet:
    def __init__(self, server: ApiServer, assumed_run_for: Callable[[Pod], int | None]) -> None:
        self._cluster, self._work, self._assumed_run_for = server.cluster, server.work, assumed_run_for
        self._next_phase = PodTimers(self._cluster, self._advance)
        self._removal = PodTimers(self._cluster, self._stop)
        self._restarts = Restarts(self._cluster)
        self.down: dict[str, Reason] = {}  # by node
        self._cluster.watch("pod", self._on_pod)

    def exit(self, pod: Pod, exit_code: int) -> None:
        """Its containers end, and its restartPolicy decides what follows."""
        if pod.phase != "Running" or pod.deleted_at is not None or not pod.template.restarts_after(exit_code):
            self.end(pod, exit_code)
        elif not self._restarts.is_waiting(pod):
            self._restarts.after_exit(pod, exit_code)

    def end(self, pod: Pod, exit_code: int) -> None:
        if codes.is_one_of(pod.reason, codes.CRASH_LOOP, codes.NODE_DOWN):
            pod.reason = None
        self._cluster.set_phase(pod, "Failed" if exit_code else "Succeeded", exit_code)

    def remove_at(self, pod: Pod, moment: int) -> None:
        if pod.node not in self.down:
            self._removal.set(pod, moment)

    def go_down(self, node: Node, since: int) -> None:
        """Its pods stay as the API server last saw them."""
        reason = self.down[node.name] = codes.NODE_DOWN("kubelet", {"node": node.ref, "since": since})
        self._cluster.set_state(node, node.state, reason)
        for pod in self._cluster.pods_on(node.name):
            self._leave(pod)
            self._show_down(pod)

    def come_back(self, node: Node, rebooted: bool) -> None:
        del self.down[node.name]
        self._cluster.set_state(node, node.state)
        for pod in self._cluster.pods_on(node.name):
            if codes.NODE_DOWN.matches(pod.reason):
                pod.reason = None
                self._cluster.report(pod)
            self._on_pod(pod, "edited" if pod.deleted_at is None else "deleting")
            if rebooted and pod.phase == "Running" and pod.deleted_at is None:
                self.exit(pod, _LOST_IN_A_REBOOT)

    def set_readiness(self, pod: Pod, node_is_ready: bool) -> None:
        ready = node_is_ready and not self._restarts.is_waiting(pod)
        if pod.phase == "Running" and ready != pod.ready:
            self._cluster.set_containers(pod, ready, pod.restarts, pod.reason)

    def _advance(self, pod: Pod) -> None:
        if pod.phase == "Pending":
            self._cluster.set_phase(pod, "Running")
        elif pod.template.is_overdue(pod.started_at or 0, self._restarts.last_start(pod)):
            self.end(pod, _KILLED)
        else:
            self.end(pod, pod.template.exit_code)

    def _stop(self, pod: Pod) -> None:
        if pod.template.stop_exit_code and pod.phase not in ENDED:
            self.end(pod, pod.template.stop_exit_code)
            self._work.add(partial(self._remove, pod))  # once its controller has seen it fail
        else:
            self._remove(pod)

    def _remove(self, pod: Pod) -> None:
        if pod.state != GONE:
            self._cluster.remove(pod, pod.reason)

    def _leave(self, pod: Pod) -> None:
        self._next_phase.set(pod, None)
        self._removal.set(pod, None)
        self._restarts.forget(pod)

    def _show_down(self, pod: Pod) -> None:
        if is_active(pod) and (pod.reason is None or codes.CRASH_LOOP.matches(pod.reason)):
            pod.reason = self.down[pod.node or ""]
            self._cluster.report(pod)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if not pod.node:
            return
        if event == "removed":
            self._leave(pod)
            return
        if pod.node in self.down:
            self._show_down(pod)
            return
        if event != "deleting":
            self._next_phase.set(pod, self._end_of_phase(pod))
        if event == "containers":
            return
        if pod.phase in ENDED or (event == "deleting" and self._restarts.is_waiting(pod)):
            self._restarts.forget(pod)
        elif pod.template.loops and pod.phase == "Running" and pod.deleted_at is None:
            self._restarts.follow(pod)
        # A pod that was terminating in a dump goes when the dump says, unless it is annotated.
        if pod.deleted_at is not None and (event == "deleting" or pod.template.states_stop_time):
            stop_takes = pod.template.stop_takes
            self._removal.set(pod, None if stop_takes is None else pod.deleted_at + stop_takes)

    def _end_of_phase(self, pod: Pod) -> int | None:
        if pod.phase == "Pending":  # a bound pod with a reason is stuck, or on its way out
            return None if pod.reason else (pod.bound_at or 0) + pod.template.start_takes
        if pod.phase != "Running":
            return None
        started, template = pod.started_at or 0, pod.template
        if template.run_for is not None or template.deadline is not None:
            return template.ends_at(started, self._restarts.last_start(pod))
        assumed = self._assumed_run_for(pod)
        return None if assumed is None else max(started, 0) + assumed

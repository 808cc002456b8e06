"""Stands in for what kubelets do for pods: starts, ends, restarts and removes them, as their annotations say."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from conformance.corpus import hint, seconds
from conformance.facts import Object
from conformance.recorder.api import Api, path_to
from conformance.recorder.background import Background
from conformance.recorder.machines import Machines, timestamp

# The first restart is at once. The wait before each other doubles, until a container has run for long enough.
_FIRST_BACK_OFF, _LONGEST_BACK_OFF, _BACK_OFF_FORGOTTEN = 10, 300, 600
_KILLED, _LOST_IN_A_REBOOT = 137, 255  # exit codes; the latter is containerd's


@dataclass
class _Pod:
    """All its containers start and end together."""

    manifest: Object
    lock: threading.Lock = field(default_factory=threading.Lock)
    phase: str = "Pending"
    state: Object = field(default_factory=dict)
    last_state: Object = field(default_factory=dict)
    restarts: int = 0
    back_off: float = 0
    started: float = 0
    deleted: bool = False
    lost: bool = False  # in a reboot, which its kubelet has yet to find

    @property
    def running(self) -> bool:
        return "running" in self.state

    @property
    def ended(self) -> bool:
        return self.phase in ("Succeeded", "Failed")


class Kubelet:
    def __init__(self, api: Api, background: Background, machines: Machines) -> None:
        self._api, self._background, self._machines = api, background, machines
        self._pods: dict[str, _Pod] = {}

    def observe(self, manifest: Object) -> None:
        metadata = manifest["metadata"]
        if not manifest["spec"].get("nodeName"):
            return
        is_new = metadata["uid"] not in self._pods
        pod = self._pods.setdefault(metadata["uid"], _Pod(manifest))
        pod.manifest = manifest
        if metadata.get("deletionTimestamp"):
            if not pod.deleted:
                pod.deleted = True
                self._once_alive(pod, self._begin_stopping)
        elif is_new:
            self._once_alive(pod, self._begin_starting)

    def exit(self, manifest: Object, code: int) -> None:
        if pod := self._pods.get(manifest["metadata"]["uid"]):
            self._once_alive(pod, partial(self._exit, code=code))

    def reboot(self, node: str) -> None:
        for pod in list(self._pods.values()):
            if pod.manifest["spec"]["nodeName"] == node and pod.phase == "Running" and not pod.deleted:
                pod.lost = True
                self._once_alive(pod, self._report)

    def resume(self, node: str) -> None:
        """The node lifecycle controller has marked the pods of a node that was not Ready, and they are told anew."""
        for pod in list(self._pods.values()):
            if pod.manifest["spec"]["nodeName"] == node and pod.running:
                self._once_alive(pod, self._report)

    def _once_alive(self, pod: _Pod, action: Callable[[_Pod], None], delay: float = 0) -> None:
        def work() -> None:
            with pod.lock:
                if pod.lost:  # before any timer of its containers, which have not run on
                    pod.lost, pod.back_off, pod.state = False, 0, {}
                    self._exit(pod, _LOST_IN_A_REBOOT)
                action(pod)

        self._background.later(delay, partial(self._machines.when_alive, pod.manifest["spec"]["nodeName"], work))

    def _begin_starting(self, pod: _Pod) -> None:
        self._once_alive(pod, self._start, seconds(hint(pod.manifest, "start-takes") or "0s"))
        if deadline := pod.manifest["spec"].get("activeDeadlineSeconds"):
            self._once_alive(pod, partial(self._end, code=_KILLED), deadline)

    def _start(self, pod: _Pod, restarts: int = 0) -> None:
        if pod.deleted or pod.ended or pod.running or restarts < pod.restarts + bool(pod.last_state):
            return
        pod.restarts = restarts
        pod.phase, pod.state, pod.started = "Running", {"running": {"startedAt": timestamp()}}, time.monotonic()
        self._report(pod)
        if run_for := hint(pod.manifest, "run-for"):
            self._once_alive(pod, partial(self._finish, restarts=pod.restarts), seconds(run_for))

    def _finish(self, pod: _Pod, restarts: int) -> None:
        if pod.running and pod.restarts == restarts:  # or else these containers have been ended otherwise
            self._exit(pod, int(hint(pod.manifest, "exit-code") or 0))

    def _exit(self, pod: _Pod, code: int) -> None:
        if pod.ended or "waiting" in pod.state:
            return
        policy = pod.manifest["spec"]["restartPolicy"]
        if pod.deleted or policy == "Never" or (policy == "OnFailure" and not code):
            self._end(pod, code)
            return
        wait = 0 if time.monotonic() - pod.started > _BACK_OFF_FORGOTTEN else pod.back_off
        pod.back_off = min(2 * wait or _FIRST_BACK_OFF, _LONGEST_BACK_OFF)
        pod.phase, pod.state, pod.last_state = "Running", {"waiting": {"reason": "CrashLoopBackOff"}}, _terminated(code)
        self._once_alive(pod, partial(self._start, restarts=pod.restarts + 1), wait)
        self._report(pod)

    def _end(self, pod: _Pod, code: int) -> None:
        if not pod.ended:
            pod.phase, pod.state = "Failed" if code else "Succeeded", _terminated(code)
            self._report(pod)

    def _begin_stopping(self, pod: _Pod) -> None:
        takes = hint(pod.manifest, "stop-takes") or "0s"
        if takes == "grace-period":
            self._once_alive(pod, self._stop, pod.manifest["metadata"]["deletionGracePeriodSeconds"])
        elif takes != "never":
            self._once_alive(pod, self._stop, seconds(takes))

    def _stop(self, pod: _Pod) -> None:
        if code := int(hint(pod.manifest, "stop-exit-code") or 0):
            self._end(pod, code)
        options = {"gracePeriodSeconds": 0, "preconditions": {"uid": pod.manifest["metadata"]["uid"]}}
        self._api.call("DELETE", path_to(pod.manifest), options)
        if pod.manifest["metadata"].get("finalizers"):  # a Job may keep its pod until that has ended
            self._once_alive(pod, partial(self._end, code=0), 1)

    def _report(self, pod: _Pod) -> None:
        now, manifest = timestamp(), pod.manifest
        each = {"imageID": "", "ready": pod.running, "restartCount": pod.restarts}
        each |= {"state": pod.state, "lastState": pod.last_state}
        others = [one for one in manifest["status"].get("conditions", []) if one["type"] == "DisruptionTarget"]
        started = manifest["status"].get("startTime", now)
        status = {
            "phase": pod.phase,
            "startTime": started,
            "conditions": [
                {"type": "PodScheduled", "status": "True", "lastTransitionTime": started},
                {"type": "Ready", "status": str(pod.running), "lastTransitionTime": now},
                *others,
            ],
            "containerStatuses": [
                each | {"name": one["name"], "image": one["image"]} for one in manifest["spec"]["containers"]
            ],
        }
        # The UID keeps a late timer from touching a new pod of the same name.
        patch = {"metadata": {"uid": manifest["metadata"]["uid"]}, "status": status}
        self._api.call("PATCH", f"{path_to(manifest)}/status", patch)


def _terminated(code: int) -> Object:
    return {"terminated": {"exitCode": code, "finishedAt": timestamp()}}

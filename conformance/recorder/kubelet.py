"""Stands in for every node's kubelet: starts, ends and removes pods as their `playground/` annotations say."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from conformance.corpus import hint, seconds
from conformance.facts import Object
from conformance.recorder.api import Api, Refused, path_of
from conformance.recorder.processes import ClusterFault


def _path(pod: Object) -> str:
    return path_of("pod", pod["metadata"]["name"], pod["metadata"]["namespace"])


class Kubelet:
    def __init__(self, api: Api, lifetime: int) -> None:
        self._api, self._lifetime = api, lifetime
        self._stopped = threading.Event()
        self._handled: set[tuple[str, str]] = set()
        self._failure: Exception | None = None

    def __enter__(self) -> "Kubelet":
        self._later(0, self._watch)
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()

    def require_working(self) -> None:
        """A failure would otherwise be recorded as pods that never started."""
        if self._failure:
            raise ClusterFault(f"the kubelet failed: {self._failure!r}")

    def finish(self, pod: Object, code: int | None = None) -> None:
        code = int(hint(pod, "exit-code") or 0) if code is None else code
        self._set_status(pod, "Failed" if code else "Succeeded", {"terminated": {"exitCode": code}})

    def _watch(self) -> None:
        for event in self._api.watch("pod", self._lifetime):
            if self._stopped.is_set():
                return
            pod = event["object"]
            if event["type"] == "DELETED" or not pod["spec"].get("nodeName"):
                continue
            if not pod["metadata"].get("deletionTimestamp"):
                self._once(pod, hint(pod, "start-takes"), self._start)
            elif hint(pod, "stop-takes") != "never":
                self._once(pod, hint(pod, "stop-takes"), self._remove)
        raise ClusterFault("its watch ended")

    def _once(self, pod: Object, delay: str | None, action: Callable[[Object], None]) -> None:
        key = (pod["metadata"]["uid"], action.__name__)
        if key not in self._handled:
            self._handled.add(key)
            self._later(seconds(delay or "0s"), lambda: action(pod))

    def _later(self, delay: float, action: Callable[[], None]) -> None:
        def act() -> None:
            try:
                if not self._stopped.wait(delay):
                    with suppress(Refused):  # the pod has gone meanwhile
                        action()
            except Exception as error:
                self._failure = error

        threading.Thread(target=act, daemon=True).start()

    def _start(self, pod: Object) -> None:
        self._set_status(pod, "Running", {"running": {}})
        if run_for := hint(pod, "run-for"):
            self._once(pod, run_for, self.finish)

    def _remove(self, pod: Object) -> None:
        options = {"gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}}
        self._api.call("DELETE", _path(pod), options)

    def _set_status(self, pod: Object, phase: str, state: Object) -> None:
        running, now = phase == "Running", datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        scheduled = {"type": "PodScheduled", "status": "True"} | ({"lastTransitionTime": now} if running else {})
        each = {"imageID": "", "ready": running, "restartCount": 0, "state": state}
        status = {
            "phase": phase,
            **({"startTime": now} if running else {}),
            "conditions": [scheduled, {"type": "Ready", "status": str(running), "lastTransitionTime": now}],
            "containerStatuses": [
                each | {"name": one["name"], "image": one["image"]} for one in pod["spec"]["containers"]
            ],
        }
        # The UID keeps a late timer from touching a new pod of the same name.
        self._api.call("PATCH", f"{_path(pod)}/status", {"metadata": {"uid": pod["metadata"]["uid"]}, "status": status})

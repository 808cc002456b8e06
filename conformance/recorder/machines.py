"""Stands in for what kubelets do for their nodes: they register them, send heartbeats and report devices."""

import threading
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial

from conformance.facts import Object
from conformance.recorder.api import Api, path_of
from conformance.recorder.background import Background
from conformance.recorder.kubernetes import LEASES

_RENEW_EVERY = 10


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def as_registered(node: Object) -> Object:
    """With what a kubelet reports when it registers."""
    metadata, allocatable = node["metadata"], {"pods": "110"} | node["status"]["allocatable"]
    labels = {"kubernetes.io/hostname": metadata["name"]} | metadata.get("labels", {})
    status = {"capacity": allocatable} | node["status"] | {"allocatable": allocatable}
    return node | {"metadata": metadata | {"labels": labels}, "status": with_ready({"conditions": []} | status)}


def with_ready(status: Object) -> Object:
    """A node is Ready unless its conditions say otherwise."""
    if "conditions" not in status or ready(status):
        return status
    return status | {"conditions": [*status["conditions"], {"type": "Ready", "status": "True"}]}


def ready(status: Object) -> str | None:
    return next((one["status"] for one in status.get("conditions", []) if one["type"] == "Ready"), None)


class Machines:
    def __init__(self, api: Api, background: Background) -> None:
        self._api, self._background = api, background
        self._lock = threading.Lock()
        self._registered: set[str] = set()
        self._alive: set[str] = set()
        self._failed: set[str] = set()  # by a step, which only another undoes
        self._waiting: dict[str, list[Callable[[], None]]] = {}  # the work of each node that is not alive
        self._healthy: dict[str, dict[str, str]] = {}  # allocatable devices, before some failed

    def stated(self, name: str, status: Object) -> None:
        """The scenario has written a node's status. No kubelet says Unknown, so such a node has none."""
        if name not in self._registered:
            self._registered.add(name)
            self._background.later(_RENEW_EVERY, partial(self._beat, name))
        if ready(status) == "Unknown":
            self._die(name)
        elif ready(status) and name not in self._failed:
            self._revive(name)

    def remove(self, name: str) -> None:
        self._die(name)
        self._failed.discard(name)
        self._healthy.pop(name, None)

    def when_alive(self, name: str, work: Callable[[], None]) -> None:
        with self._lock:
            if name not in self._alive:
                self._waiting.setdefault(name, []).append(work)
                return
        work()

    def fail(self, node: Object) -> None:
        """Just after a heartbeat, so that the time until it is missed is the same in every run."""
        self._failed.add(name := node["metadata"]["name"])
        if name in self._alive:
            self._die(name)
            self._renew(name)

    def lose_devices(self, node: Object, devices: Mapping[str, int]) -> None:
        name, allocatable = node["metadata"]["name"], node["status"]["allocatable"]
        had = {device: allocatable[device] for device in devices if device in allocatable}
        self._healthy[name] = had | self._healthy.get(name, {})
        left = {device: str(max(0, int(count) - int(devices[device]))) for device, count in had.items()}
        self._report(name, {"allocatable": left})

    def has_failed(self, name: str) -> bool:
        return name in self._failed

    def recover(self, node: Object) -> None:
        name, now = node["metadata"]["name"], timestamp()
        kept = [one for one in node["status"]["conditions"] if one["type"] != "Ready" and one["status"] != "Unknown"]
        is_ready = {"type": "Ready", "status": "True", "lastHeartbeatTime": now, "lastTransitionTime": now}
        self._failed.discard(name)
        self._renew(name)
        self._report(name, {"conditions": [*kept, is_ready], "allocatable": self._healthy.pop(name, {})})
        self._revive(name)

    def _die(self, name: str) -> None:
        with self._lock:
            self._alive.discard(name)

    def _revive(self, name: str) -> None:
        with self._lock:
            self._alive.add(name)
            waiting = self._waiting.pop(name, [])
        for work in waiting:
            self._background.later(0, work)

    def _beat(self, name: str) -> None:
        self._background.later(_RENEW_EVERY, partial(self._beat, name))
        if name in self._alive:
            self._renew(name)

    def _renew(self, name: str) -> None:
        spec = {"holderIdentity": name, "renewTime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")}
        metadata = {"name": name, "namespace": LEASES}
        self._api.apply({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec})

    def _report(self, name: str, status: Object) -> None:
        self._api.call("PATCH", f"{path_of('node', name)}/status", {"status": status})

"""One run of one scenario, against the wall clock."""

import random
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from conformance.corpus import Scenario
from conformance.facts import Facts, Object, extract
from conformance.recorder.api import KINDS, Refused, path_of
from conformance.recorder.cluster import Cluster
from conformance.recorder.kubelet import Kubelet

# At 0 s, these are created before the clock starts, so that no cache is behind.
_BEFOREHAND = ("Namespace", "Node", "Queue", "PriorityClass", "HyperNode", "ResourceQuota", "PodDisruptionBudget")
_UID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass
class Run:
    kubernetes: str
    facts: Facts = field(default_factory=dict)
    incidents: dict[str, str] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    late: float = 0  # the most by which anything was done after its time, in seconds


def play(cluster: Cluster, scenario: Scenario) -> Run:
    with cluster.running(scenario.scheduler_conf):
        return _Player(cluster, scenario).play()


class _Player:
    def __init__(self, cluster: Cluster, scenario: Scenario) -> None:
        self._cluster, self._api, self._scenario = cluster, cluster.api, scenario
        self._kubelet = Kubelet(cluster.api, int(scenario.until) + 30)
        self._run = Run(cluster.kubernetes.version())

    def play(self) -> Run:
        agenda: list[tuple[float, Callable[[], None]]] = []
        for at, item in self._scenario.objects:
            if at == 0 and item["kind"] in _BEFOREHAND:
                self._write(0, self._create, item)
            else:
                agenda.append((at, partial(self._write, at, self._create, item)))
        agenda += [(at, partial(self._write, at, self._take, step)) for at, step in self._scenario.steps]
        agenda += [(second, partial(self._read, second)) for second in self._scenario.readings]
        time.sleep(1 + random.random())  # so that the clock is not in step with the scheduler's cycle
        with self._kubelet:
            start = time.monotonic()
            for at, action in sorted(agenda, key=lambda entry: entry[0]):
                time.sleep(max(0, start + at - time.monotonic()))
                action()
                self._run.late = max(self._run.late, time.monotonic() - start - at)
            self._kubelet.require_working()
        self._run.incidents = self._cluster.incidents()
        return self._run

    def _write(self, at: float, write: Callable[[Object], None], what: Object) -> None:
        try:
            write(what)
        except Refused as refusal:
            self._run.refused.append(f"{at:g}s: {refusal}")

    def _read(self, second: int) -> None:
        objects = [item for kind in KINDS for item in self._api.all(kind)]
        self._run.facts |= extract(objects, second, self._scenario.placement)
        self._run.messages = _messages([item for item in objects if item["kind"] == "Event"])

    def _create(self, item: Object) -> None:
        if item["kind"] == "Namespace":
            with suppress(Refused):  # left by an earlier run, so no other scenario may use its name
                self._api.create(item)
            return
        if (namespace := item["metadata"].get("namespace", "default")) != "default":
            with suppress(Refused):  # left by an earlier run
                self._api.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}})
        self._api.create(_as_registered(item) if item["kind"] == "Node" else item)
        if item["kind"] == "Queue":  # admission refuses jobs and child queues until the controller has opened it
            name = item["metadata"]["name"]
            self._cluster.processes.wait_for(f"the state of queue {name}", lambda: self._api.has_state(name), 30)
            time.sleep(0.2)

    def _take(self, step: Object) -> None:
        verb = next(verb for verb in ("delete", "patch", "exit", "target") if verb in step)
        kind, name = step[verb].split("/")
        namespace = step.get("namespace", "default")
        api, path = self._api, path_of(kind, name, namespace)
        if verb == "delete":
            api.call("DELETE", path, {"gracePeriodSeconds": 0} if step.get("force") else None)
        elif verb == "patch":
            api.call("PATCH", path, step["with"])
            if "status" in step["with"]:
                with suppress(Refused):  # without a status subresource, the first patch has set it
                    api.call("PATCH", f"{path}/status", {"status": step["with"]["status"]})
        elif verb == "exit":
            self._kubelet.finish(api.call("GET", path), step["code"])
        else:
            api.create(_command(step["command"], api.call("GET", path), namespace))


def _as_registered(node: Object) -> Object:
    """With what a kubelet reports when it registers."""
    metadata, allocatable = node["metadata"], {"pods": "110"} | node["status"]["allocatable"]
    labels = {"kubernetes.io/hostname": metadata["name"]} | metadata.get("labels", {})
    status = {"conditions": [{"type": "Ready", "status": "True"}], "capacity": allocatable} | node["status"]
    return node | {"metadata": metadata | {"labels": labels}, "status": status | {"allocatable": allocatable}}


def _command(action: str, target: Object, namespace: str) -> Object:
    name, uid = target["metadata"]["name"], target["metadata"]["uid"]
    return {
        "apiVersion": "bus.volcano.sh/v1alpha1",
        "kind": "Command",
        "metadata": {"generateName": f"{name}-", "namespace": namespace},
        "action": action,
        "target": {"apiVersion": target["apiVersion"], "kind": target["kind"], "name": name, "uid": uid},
    }


def _messages(events: list[Object]) -> list[str]:
    """As `kubectl describe` shows them, without the indices and UIDs that differ from run to run."""
    lines = set()
    for event in events:
        about, message = event["involvedObject"], re.sub(r"-\d+ ", "-N ", event.get("message", ""))
        if about["kind"] != "Queue" and "Successfully assigned" not in message:
            name = re.sub(r"-\d+$", "-N", about["name"])
            lines.add(_UID.sub("UID", f"{about['kind']} {name}: {event['reason']}: {message}"))
    return sorted(lines)

"""One run of one scenario, against the wall clock."""

import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from conformance.corpus import Scenario
from conformance.facts import Facts, Object, extract
from conformance.recorder.api import Refused
from conformance.recorder.background import Background
from conformance.recorder.cluster import Cluster
from conformance.recorder.machines import ready
from conformance.recorder.provisioner import Provisioner
from conformance.recorder.steps import Steps

# At 0 s, these are created before the clock starts, so that no cache is behind.
_BEFOREHAND = (
    *("Namespace", "Node", "Queue", "PriorityClass", "HyperNode", "ResourceQuota", "PodDisruptionBudget"),
    *("LimitRange", "RuntimeClass", "Service", "StorageClass", "PersistentVolume", "PersistentVolumeClaim"),
    *("CSIDriver", "CSINode", "CSIStorageCapacity"),
)
_READ = ("pod", "node", "event", "vcjob", "podgroup", "queue", "persistentvolumeclaim")
_LONGEST_LEAD = 180  # from the first object to the clock's start, in seconds
_NOT_READY = "node.kubernetes.io/not-ready"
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
    with cluster.running(scenario), Background(cluster.api, int(scenario.until) + _LONGEST_LEAD) as background:
        return _Player(cluster, scenario, background).play()


class _Player:
    def __init__(self, cluster: Cluster, scenario: Scenario, background: Background) -> None:
        self._cluster, self._api, self._scenario, self._background = cluster, cluster.api, scenario, background
        self._steps = Steps(cluster, background)
        self._run = Run(cluster.kubernetes.version())

    def play(self) -> Run:
        scenario, steps = self._scenario, self._steps
        Provisioner(self._api, self._background, [item for _, item in scenario.objects]).start()
        agenda: list[tuple[float, Callable[[], None]]] = []
        for at, item in scenario.objects:
            if at == 0 and item["kind"] in _BEFOREHAND:
                self._write(0, steps.apply, item)
            else:
                agenda.append((at, partial(self._write, at, steps.apply, item)))
        agenda += [(at, partial(self._write, at, steps.take, step)) for at, step in scenario.steps]
        agenda += [(second, partial(self._read, second)) for second in scenario.readings]
        self._cluster.processes.wait_for("the node lifecycle controller", self._nodes_are_in_service, 60)
        time.sleep(1 + random.random())  # so that the clock is not in step with the scheduler's cycle
        if scenario.has_schedule:  # which goes by the wall clock
            time.sleep((scenario.now.second - time.time()) % 60)
        start = time.monotonic()
        for at, action in sorted(agenda, key=lambda entry: entry[0]):
            time.sleep(max(0, start + at - time.monotonic()))
            action()
            self._run.late = max(self._run.late, time.monotonic() - start - at)
        self._background.require_working()
        self._run.incidents = self._cluster.incidents()
        return self._run

    def _nodes_are_in_service(self) -> bool:
        """Admission taints every new node as not ready."""
        nodes = (node for node in self._api.all("node") if ready(node["status"]) == "True")
        return not any(taint["key"] == _NOT_READY for node in nodes for taint in node["spec"].get("taints", []))

    def _write(self, at: float, write: Callable[[Object], None], what: Object) -> None:
        try:
            write(what)
        except Refused as refusal:
            self._run.refused.append(f"{at:g}s: {refusal}")

    def _read(self, second: int) -> None:
        objects = [item for kind in _READ for item in self._api.all(kind)]
        self._run.facts |= extract(objects, second, self._scenario.placement, self._scenario.details)
        self._run.messages = _messages([item for item in objects if item["kind"] == "Event"])


def _messages(events: list[Object]) -> list[str]:
    """As `kubectl describe` shows them, without the indices and UIDs that differ from run to run."""
    lines = set()
    for event in events:
        about, message = event["involvedObject"], re.sub(r"-\d+ ", "-N ", event.get("message", ""))
        if (
            about["kind"] not in ("Queue", "Lease")
            and event["reason"] != "RegisteredNode"
            and "Successfully assigned" not in message
        ):
            name = re.sub(r"-\d+$", "-N", about["name"])
            lines.add(_UID.sub("UID", f"{about['kind']} {name}: {event['reason']}: {message}"))
    return sorted(lines)

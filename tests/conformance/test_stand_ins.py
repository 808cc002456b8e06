"""The recorder's stand-ins for kubelets, storage drivers and kubectl, on a clock of the test's own."""

import heapq
import itertools
from contextlib import suppress
from unittest.mock import Mock

import pytest

from conformance.recorder.api import Refused, path_to
from conformance.recorder.kubectl import Kubectl, merge_patch
from conformance.recorder.kubelet import Kubelet
from conformance.recorder.machines import Machines, as_registered
from conformance.recorder.provisioner import Provisioner, topology

NODE = as_registered(
    {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}, "status": {"allocatable": {"gpu": "4"}}}
)
ZONE = "topology.kubernetes.io/zone"


class Bench:
    """Is both the background and the API server of one node, and notes what is asked of it."""

    def __init__(self):
        self.now, self._due, self._order = 0, [], itertools.count()
        self.calls, self.heartbeats = [], []
        self.machines = Machines(self, self)
        self.kubelet = Kubelet(self, self, self.machines)
        self.machines.stated("a", NODE["status"])

    def later(self, delay, action):
        heapq.heappush(self._due, (self.now + delay, next(self._order), action))

    def run_until(self, second):
        while self._due and self._due[0][0] <= second:
            self.now, _, action = heapq.heappop(self._due)
            with suppress(Refused):
                action()
        self.now = second

    def call(self, method, path, body=None):
        self.calls.append((self.now, method, path, body))

    def apply(self, lease):
        self.heartbeats.append(self.now)

    def history(self):
        """Of the pod: each change of its phase, container state or restart count, and its removal."""
        lines = []
        for at, method, _, body in (call for call in self.calls if "/pods/" in call[2]):
            if method == "DELETE":
                lines.append((at, "gone"))
                continue
            [container] = body["status"]["containerStatuses"]
            line = f"{body['status']['phase']} {next(iter(container['state']))} {container['restartCount']}"
            if not lines or lines[-1][1] != line:
                lines.append((at, line))
        return lines


@pytest.fixture
def bench():
    return Bench()


def pod(policy="Never", name="p", **hints):
    annotations = {f"playground/{key.replace('_', '-')}": value for key, value in hints.items()}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": "default", "uid": name, "annotations": annotations},
        "spec": {"nodeName": "a", "restartPolicy": policy, "containers": [{"name": "main", "image": "app"}]},
        "status": {"phase": "Pending"},
    }


def deleted(manifest):
    return manifest | {
        "metadata": manifest["metadata"] | {"deletionTimestamp": "soon", "deletionGracePeriodSeconds": 30}
    }


@pytest.mark.parametrize(("policy", "code"), [("OnFailure", "1"), ("Always", "0")])
def test_a_container_restarts_at_once_and_then_ever_later(bench, policy, code):
    bench.kubelet.observe(pod(policy, run_for="2s", exit_code=code))
    bench.run_until(1000)
    starts = [(at, int(line.split()[-1])) for at, line in bench.history() if "running" in line]
    assert starts == list(zip([0, 2, 14, 36, 78, 160, 322, 624, 926], range(9), strict=True))
    assert all(line.startswith("Running") for _, line in bench.history())


@pytest.mark.parametrize(("policy", "code", "phase"), [("OnFailure", "0", "Succeeded"), ("Never", "1", "Failed")])
def test_otherwise_the_pod_ends(bench, policy, code, phase):
    bench.kubelet.observe(pod(policy, run_for="2s", exit_code=code))
    bench.run_until(60)
    assert bench.history() == [(0, "Running running 0"), (2, f"{phase} terminated 0")]


def test_a_restarted_container_runs_its_whole_time(bench):
    bench.kubelet.observe(manifest := pod("OnFailure", run_for="10s"))
    bench.run_until(4)
    bench.kubelet.exit(manifest, 137)
    bench.run_until(60)
    assert bench.history()[-2:] == [(4, "Running running 1"), (14, "Succeeded terminated 1")]


@pytest.mark.parametrize(
    ("hints", "expected"),
    [
        ({}, [(5, "gone")]),
        ({"stop_takes": "never"}, []),
        ({"stop_takes": "grace-period"}, [(35, "gone")]),
        ({"stop_takes": "3s", "stop_exit_code": "143"}, [(8, "Failed terminated 0"), (8, "gone")]),
    ],
)
def test_a_deleted_pod_stops_as_it_states(bench, hints, expected):
    bench.kubelet.observe(manifest := pod("Always", **hints))
    bench.run_until(5)
    bench.kubelet.observe(deleted(manifest))
    bench.run_until(60)
    assert bench.history()[1:] == expected


def test_a_failed_node_does_nothing_until_it_recovers(bench):
    bench.kubelet.observe(manifest := pod())
    bench.run_until(13)
    bench.machines.fail(NODE)
    bench.kubelet.observe(deleted(manifest))
    bench.run_until(75)
    bench.machines.recover(NODE)
    bench.run_until(85)
    assert bench.history() == [(0, "Running running 0"), (75, "gone")]
    assert bench.heartbeats == [10, 13, 75, 80]


@pytest.mark.parametrize(("policy", "after"), [("Never", "Failed terminated 0"), ("OnFailure", "Running running 1")])
def test_containers_do_not_outlive_a_reboot(bench, policy, after):
    bench.kubelet.observe(pod(policy, run_for="20s"))
    bench.run_until(3)
    bench.machines.fail(NODE)
    bench.run_until(30)
    bench.kubelet.reboot("a")
    bench.machines.recover(NODE)
    bench.run_until(40)
    assert bench.history()[-1] == (30, after)


@pytest.mark.parametrize(("ready", "heartbeats"), [("False", [10, 20]), ("Unknown", [])])
def test_a_node_stays_as_it_is_stated(bench, ready, heartbeats):
    bench.machines.stated("a", {"conditions": [{"type": "Ready", "status": ready}]})
    bench.run_until(25)
    assert (bench.heartbeats, bench.calls) == (heartbeats, [])


def test_all_lost_devices_come_back(bench):
    bench.machines.lose_devices(NODE, {"gpu": 1})
    bench.machines.lose_devices(NODE | {"status": {"allocatable": {"gpu": "3"}}}, {"gpu": 5})
    bench.machines.recover(NODE)
    assert [body["status"]["allocatable"]["gpu"] for *_, body in bench.calls] == ["3", "0", "4"]


def test_a_drain_leaves_daemons_and_retries_what_a_budget_forbids_until_the_node_is_uncordoned(bench):
    daemon, node, asked = pod(name="daemon"), NODE | {"spec": {"unschedulable": True}}, []
    daemon["metadata"]["ownerReferences"] = [{"kind": "DaemonSet"}]
    objects = {"pod": [daemon, pod(name="free"), pod(name="kept")], "node": [node]}

    def call(method, path, body):
        asked.append((bench.now, body.get("metadata", {}).get("name", "cordon")))
        if "kept" in path:
            raise Refused("it would violate the budget", 429)

    Kubectl(Mock(all=objects.get, call=call), bench).drain([node])
    bench.run_until(12)
    node["spec"]["unschedulable"] = False
    bench.run_until(60)
    assert asked == [(0, "cordon"), (0, "free"), (0, "kept"), (5, "kept"), (10, "kept")]


def test_an_update_removes_only_what_was_applied_before():
    before = {"metadata": {"labels": {"a": "1"}}, "spec": {"paused": True, "replicas": 1}}
    after = {"metadata": {}, "spec": {"replicas": 2}}
    assert merge_patch(before, after) == {"metadata": {"labels": {"a": None}}, "spec": {"paused": None, "replicas": 2}}


@pytest.mark.parametrize(
    ("kind", "path"),
    [("StorageClass", "storageclasses/x"), ("CSIStorageCapacity", "namespaces/default/csistoragecapacities/x")],
)
def test_each_kind_has_its_scope_and_plural(kind, path):
    item = {"apiVersion": "storage.k8s.io/v1", "kind": kind, "metadata": {"name": "x"}}
    assert path_to(item) == f"/apis/storage.k8s.io/v1/{path}"


RACKS = {"allowedTopologies": [{"matchLabelExpressions": [{"key": "rack", "values": ["r0", "r1"]}]}]}
LABELS = {ZONE: "z1", "rack": "r1"}


@pytest.mark.parametrize(
    ("stated", "mode", "labels", "expected"),
    [
        ({}, "ReadWriteOnce", LABELS, {ZONE: "z1"}),
        ({}, "ReadWriteMany", LABELS, {}),
        ({"metadata": {"annotations": {"playground/volume-topology": "none"}}}, "ReadWriteOnce", LABELS, {}),
        (RACKS, "ReadWriteOnce", LABELS, {"rack": "r1"}),
        (RACKS, "ReadWriteOnce", None, {"rack": "r0"}),
    ],
)
def test_where_a_new_volume_lies(stated, mode, labels, expected):
    storage_class = {"metadata": {}, "provisioner": "disk.example.com"} | stated
    assert topology(storage_class, {"spec": {"accessModes": [mode]}}, labels) == expected


def test_drivers_register_on_each_node_that_has_no_csinode():
    api, watches = Mock(), {}
    objects = [{"kind": "StorageClass", "provisioner": name} for name in ("disk.example.com", "rancher.io/local-path")]
    objects.append({"kind": "CSINode", "metadata": {"name": "b"}})
    Provisioner(api, Mock(watch=watches.__setitem__), objects).start()
    for name in "aba":
        watches["node"]({"metadata": {"name": name}})
    assert [call.args[0]["spec"] for call in api.create.call_args_list] == [
        {"drivers": [{"name": "disk.example.com", "nodeID": "a"}]}
    ]

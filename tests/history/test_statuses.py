"""What `kubectl wait` and `rollout status` go by."""

import pytest

from scheduler_core.history.listing import Listing
from scheduler_core.history.objects import kubernetes_list
from scheduler_core.history.tables import cells_of
from scheduler_core.history.tables.columns import true_conditions
from tests.support import objects as make
from tests.support import workloads
from tests.support.every_kind import every_kind
from tests.support.runs import run_of


def read(run, kind, name, at=None):
    listing = Listing(run.state(at), run.scenario.now)
    return listing.object(listing.find(kind, "default", name))


def dump_of(*documents):
    run = run_of(make.node("n"), *documents)
    items = kubernetes_list(run.state(), run.scenario.now)["items"]
    return {one["metadata"]["name"]: one for one in items if one["kind"] != "Event"}


@pytest.mark.parametrize(
    ("name", "holding"),
    [
        ("sidecar", {"Initialized", "ContainersReady", "Ready"}),
        ("initializing", set()),
        ("creating", {"Initialized"}),
        ("failed", {"Initialized"}),
    ],
)
def test_a_bound_pod_has_the_kubelets_conditions(name, holding):
    assert true_conditions(read(every_kind(), "pod", name)) == {"PodScheduled", *holding}


def test_on_a_dead_node_a_pod_is_not_ready_and_its_containers_are():
    steps = make.steps({"at": "5s", "fail": "node/a"}, until="90s")
    run = run_of(steps, make.node("a"), make.node("b"), make.pod("p", nodeName="a"))
    pod = read(run, "pod", "p")
    assert true_conditions(pod) == {"PodScheduled", "Initialized", "ContainersReady"}
    assert cells_of("pod", pod, run.scenario.now)[1:3] == ["1/1", "Running"]


@pytest.mark.parametrize(("kind", "name"), [("deployment", "web"), ("statefulset", "db"), ("daemonset", "agent")])
def test_a_workloads_generation_has_been_observed(kind, name):
    body = read(every_kind(), kind, name)
    assert body["status"]["observedGeneration"] == body["metadata"]["generation"] == 1


def test_a_dumped_workload_keeps_its_generation_and_does_not_count_a_pod_that_is_not_ready():
    dump = dump_of(workloads.replicated("StatefulSet", "db"))
    dump["db"]["metadata"]["generation"] = 7
    dump["db"]["status"] |= {"currentRevision": "db-real", "updateRevision": "db-real"}
    for name in "db-0", "db-1":
        dump[name]["metadata"]["labels"]["controller-revision-hash"] = "db-real"
    dump["db-1"]["status"]["conditions"] = [{"type": "Ready", "status": "False"}]
    status = read(run_of(*dump.values()), "statefulset", "db")["status"]
    assert (status["observedGeneration"], status["updatedReplicas"], status["readyReplicas"]) == (7, 2, 1)


def test_a_partitioned_rollout_counts_the_pods_that_it_updated():
    spec = {"updateStrategy": {"type": "RollingUpdate", "rollingUpdate": {"partition": 2}}}
    first, second = (
        workloads.replicated("StatefulSet", "db", 3, at, spec=spec, cpu=cpu) for at, cpu in ((0, 1), (20, 2))
    )
    run = run_of(make.node("n"), first, second)
    statuses = (read(run, "statefulset", "db", at)["status"] for at in (19_000, None))
    assert [(one["currentReplicas"], one["updatedReplicas"]) for one in statuses] == [(3, 3), (2, 1)]


def test_a_kubeflow_job_stays_created():
    conditions = read(every_kind(), "pytorchjob", "torch")["status"]["conditions"]
    assert [one["type"] for one in conditions] == ["Created", "Succeeded"]


def test_what_an_api_server_always_fills_in_is_served():
    pod = make.pod("p")
    pod["spec"]["containers"][0]["ports"] = [{"containerPort": 80}]
    spec = read(run_of(make.node("n"), pod), "pod", "p")["spec"]
    assert (spec["securityContext"], spec["containers"][0]["ports"][0]["protocol"]) == ({}, "TCP")


def test_a_dead_nodes_last_heartbeat_tells_when_it_died():
    run = run_of(make.steps({"at": "5s", "fail": "node/a"}, until="90s"), make.node("a"), make.node("b"))
    beats = [read(run, "node", name)["status"]["conditions"][0]["lastHeartbeatTime"] for name in "ab"]
    assert beats == ["2026-01-01T00:00:05Z", "2026-01-01T00:01:30Z"]


def test_a_dumped_podgroup_keeps_the_times_of_conditions_that_still_hold():
    dump = dump_of(make.podgroup("g", 2), make.pod("p", group="g"), make.steps(until="1h"))
    (stuck,) = dump["g"]["status"]["conditions"]
    earlier = {"type": "Scheduled", "status": "True", "lastTransitionTime": "2025-12-31T00:00:00Z"}
    dump["g"]["status"]["conditions"].insert(0, earlier)
    conditions = read(run_of(*dump.values()), "podgroup", "g")["status"]["conditions"]
    assert [one["lastTransitionTime"] for one in conditions] == ["2025-12-31T00:00:00Z", stuck["lastTransitionTime"]]


def test_a_dumped_pod_keeps_its_last_state():
    dump = dump_of(make.pod("p"))
    last = {"terminated": {"exitCode": 137, "reason": "OOMKilled"}}
    dump["p"]["status"]["containerStatuses"][0]["lastState"] = last
    assert read(run_of(*dump.values()), "pod", "p")["status"]["containerStatuses"][0]["lastState"] == last

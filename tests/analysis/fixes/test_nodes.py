"""Nodes that a fix adds or brings back."""

import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.simulation.loading import load
from tests.analysis.fixes.test_on_the_cluster import fix_of, written
from tests.support.answers import dumped, fixes, placed_pods, scenario_of
from tests.support.objects import conf, job, manifest, node, pod, steps
from tests.support.workloads import replicated

X = "vcjob/default/x"
VGPU = conf(
    "allocate", ["gang"], ["predicates", {"name": "deviceshare", "arguments": {"deviceshare.VGPUEnable": True}}]
)
CARDS = {"volcano.sh/node-vgpu-register": "GPU-0,10,16000,NVIDIA-A100,true,hami-core:"}


def added(fix):
    return next(one.body for one in load(fix.files).manifests if one.name.startswith("extra"))


@pytest.mark.parametrize(("memory", "helps"), [(12_000, True), (20_000, False)])
def test_a_copy_has_the_same_cards(memory, helps):
    model = node(
        "g", more={"volcano.sh/vgpu-number": 10, "volcano.sh/vgpu-memory": 64_000, "volcano.sh/vgpu-cores": 100}
    )
    model["metadata"]["annotations"] = CARDS
    asks = [{"volcano.sh/vgpu-number": 1, "volcano.sh/vgpu-memory": size} for size in (12_000, memory)]
    found = fixes("vcjob/x", VGPU, model, job("hog", more=asks[0]), job("x", at=3, more=asks[1]))
    assert ("nodes" in found) == helps
    if helps:
        assert CARDS.items() <= added(found["nodes"])["metadata"]["annotations"].items()


def test_a_copy_has_its_models_labels_taints_and_csi_node_and_none_of_its_troubles():
    own = {"key": "gpu", "effect": "NoSchedule"}
    taints = [own, {"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}]
    model = node("a", gpu=3, labels={"zone": "z"}, taints=taints, unschedulable=True)
    model["status"]["capacity"] = model["status"]["allocatable"] | {"nvidia.com/gpu": "4"}
    drivers = {"drivers": [{"name": "ebs", "allocatable": {"count": 25}}]}
    csi_node = manifest("storage.k8s.io/v1", "CSINode", "a", spec=drivers)
    fix = fixes("vcjob/x", model, csi_node, job("x", 2, gpu=4, tolerations=[{"key": "gpu", "operator": "Exists"}]))[
        "nodes"
    ]
    assert fix.title == "Add 2 nodes like a (8 CPUs and 4 GPUs)"
    assert (added(fix)["metadata"]["labels"], added(fix)["spec"]) == ({"zone": "z"}, {"taints": [own]})
    assert fix.diff.count("kind: CSINode") == 2


def test_a_copy_carries_the_pods_of_daemon_sets():
    fix = fix_of("nodes", "vcjob/train", written("daemonset-new-node"))
    assert fix.title == "Add 1 node with 9 CPUs, of which DaemonSets take 2 CPUs"


def test_a_copy_has_no_room_where_its_model_has_a_static_pod():
    static = pod("proxy", cpu=2, nodeName="a", schedulerName="default-scheduler")
    static = dumped(static, owner=("v1", "Node", "a"), status={"phase": "Running"})
    assert (
        fixes("vcjob/x", dumped(node("a")), static, job("x", 3, cpu=4))["nodes"].title == "Add 2 nodes like a (6 CPUs)"
    )


def test_a_copy_joins_its_models_hypernode():
    members = [{"type": "Node", "selector": {"exactMatch": {"name": "a"}}}]
    rack = manifest("topology.volcano.sh/v1alpha1", "HyperNode", "rack", spec={"tier": 1, "members": members})
    aware = conf("allocate", ["gang"], ["predicates", "network-topology-aware"])
    within = {"networkTopology": {"mode": "hard", "highestTierAllowed": 1}}
    fix = fixes("vcjob/x", aware, node("a"), rack, job("x", 2, cpu=8, spec=within))["nodes"]
    assert placed_pods(fix.scenario, X) == 2


def test_spark_gets_the_nodes_for_all_its_executors():
    fix = fix_of("nodes", "sparkapplication/etl", written("spark-needs-nodes"))
    assert fix.title.startswith("Add 7 nodes like n (16 CPUs")
    assert placed_pods(fix.scenario, "sparkapplication/default/etl") == 9


def test_an_elastic_job_gets_the_nodes_for_all_its_pods_and_the_fewest_that_start_it():
    found = find_fixes(scenario_of(node("a"), job("x", 4, minimum=2, cpu=8)), X).fixes
    assert [(fix.title, fix.summary.partition(";")[0]) for fix in found if fix.kind == "nodes"] == [
        ("Add 3 nodes like a (8 CPUs)", "starts at 1s"),
        ("Add 1 node like a (8 CPUs)", "starts at 1s, with 2 pods still pending"),
    ]


@pytest.mark.parametrize(("kind", "scheduler"), [("Deployment", "default-scheduler"), ("StatefulSet", "volcano")])
def test_any_workload_gets_the_nodes_for_all_its_pods(kind, scheduler):
    fix = fixes(f"{kind.lower()}/x", node("a"), replicated(kind, "x", 9, cpu=8, schedulerName=scheduler))["nodes"]
    assert fix.title == "Add 8 nodes like a (8 CPUs)"


def test_a_failed_node_is_repaired():
    documents = (node("a"), node("b"), job("x", 2, cpu=8), steps({"at": "10s", "fail": "node/b"}))
    fix = fixes("vcjob/x", *documents, until=900)["repair"]
    assert (fix.title, fix.kubectl) == ("Repair node b", None)
    assert fix.by_hand[0].text == "Repair node/b by hand: it must be Ready and uncordoned again."
    assert placed_pods(fix.scenario, X) == 2


def test_so_is_a_dumped_one_that_is_down_or_has_lost_a_gpu():
    down, short = node("a", gpu=4), node("b", gpu=3)
    down["status"]["conditions"] = [{"type": "Ready", "status": "Unknown"}]
    short["status"]["capacity"] = down["status"]["allocatable"]
    fix = fixes("vcjob/x", dumped(down), dumped(short), job("x", 2, gpu=4))["repair"]
    assert fix.title == "Repair nodes a and b"
    assert fix.by_hand[1].text == "Repair node/b by hand: it must offer its 4 GPUs again."


def test_as_many_nodes_are_uncordoned_as_it_takes():
    nodes = [node(f"n{index}", unschedulable=True) for index in range(9)]
    fix = fixes("vcjob/x", *nodes, job("x", 8, cpu=8))["uncordon"]
    assert len(fix.by_hand) == 8

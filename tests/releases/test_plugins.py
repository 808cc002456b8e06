"""What the plugins and the cache do with each of their switches off and on, and in particular releases."""

import pytest

from conformance.facts import extract
from scheduler_core import Settings, SourceFile, kubernetes_list, load, simulate
from scheduler_core.releases import SWITCHES, plugins
from scheduler_core.releases.examples import example_of
from scheduler_core.releases.switch import version_name
from tests.support.objects import conf, job, manifest, node, pod, queue, resources, steps
from tests.support.outcome import play
from tests.support.placement import plugin, refusals, resident, scores, with_plugins

PENDING, INQUEUE, RUNNING = "Pending", "Inqueue", "Running"
PHASE, NODES, EVICTED = "podgroup default/{} phase", "nodes default/{}", "evicted default/{}"
A, B, SMALL, LARGE = ({name: 1} for name in ("node-a", "node-b", "small", "large"))

# One fact at the end of the switch's example: whose, and its value off and on.
OUTCOMES = {
    "pods-resource": (EVICTED, "batch-w", None, True),
    "sidecars-counted": (PHASE, "meshed", RUNNING, INQUEUE),
    "pod-level-requests": (PHASE, "shared", RUNNING, INQUEUE),
    "resizes-counted": (NODES, "new", A, None),
    "task-spec-label": (NODES, "worker", None, A),
    "not-ready-nodes-counted": (PHASE, "large", PENDING, INQUEUE),
    "capability-limits-only-named": (PHASE, "train", PENDING, RUNNING),
    "guarantees-beyond-cluster": (PHASE, "train", PENDING, RUNNING),
    "shares-beyond-cluster": (NODES, "third-w", None, A),
    "elastic-by-resource": (PHASE, "next", PENDING, INQUEUE),
    "limits-only-requested-resources": (PHASE, "report", PENDING, RUNNING),
    "closed-queue-stops-scheduling": (PHASE, "waiting", RUNNING, INQUEUE),
    "inqueue-less-allocated": (PHASE, "small", PENDING, RUNNING),
    "inqueue-devices-in-full": (PHASE, "small", RUNNING, PENDING),
    "reserve-after-vote": (PHASE, "small", PENDING, RUNNING),
    "reclaim-from-smaller-queues": (EVICTED, "borrower-w", None, True),
    "capacity-reclaim-within-deserved": (EVICTED, "borrower-w", True, None),
    "capacity-reclaim-any-resource": (EVICTED, "borrower-w", None, True),
    "capacity-reclaim-within-capability": (EVICTED, "borrower", True, None),
    "capacity-victims-by-resource": (EVICTED, "holder", True, None),
    "capacity-victim-order": (EVICTED, "spare-w", None, True),
    "capacity-deserved-beyond-request": (PHASE, "a-next", INQUEUE, RUNNING),
    "capacity-deserved-zero": (EVICTED, "borrower", None, True),
    "capacity-best-effort-queues-last": (PHASE, "guest", RUNNING, INQUEUE),
    "capacity-parents-limit-enqueue": (PHASE, "second", INQUEUE, PENDING),
    "capacity-inherits-devices": (PHASE, "train", PENDING, RUNNING),
    "capacity-tree-as-stated": (PHASE, "train", RUNNING, PENDING),
    "capacity-tree-only-warns": (PHASE, "train", PENDING, RUNNING),
    "root-queue-unlimited": (PHASE, "second", PENDING, INQUEUE),
    "gang-counts-placed-besteffort": (EVICTED, "gang-w", True, None),
    "cdp-shields-from-reclaim": (EVICTED, "borrower-w", True, None),
    "evict-despite-neighbours": (EVICTED, "batch", None, True),
    "anti-affinity-unresolvable": (EVICTED, "batch", True, None),
    "spread-policies": (NODES, "web-w", {"node-a": 2, "node-b": 1}, A | B),
    "sidecar-host-ports": (NODES, "second", A, None),
    "volume-binding-filter": (NODES, "reader", None, SMALL),
    "claims-count-as-attachments": (NODES, "reader", A, None),
    "nodeorder-default-weights": (NODES, "web", LARGE, SMALL),
    "nodeorder-needs-predicates": (NODES, "pair-w", A | B, {"node-a": 2}),
    "nodeorder-counts-sidecars": (NODES, "next", A, B),
    "nodeorder-counts-pod-level": (NODES, "next", A, B),
    "nodeorder-scores-pod-level": (NODES, "shared", SMALL, LARGE),
    "imagelocality-init-containers": (NODES, "serve", LARGE, SMALL),
    "balanced-skips-besteffort": (NODES, "licensed", {"balanced": 1}, {"emptier": 1}),
    "balanced-scores-improvement": (NODES, "cache", {"balanced": 1}, {"uneven": 1}),
    "soft-spread-misses-pods": (NODES, "web-w", SMALL | LARGE, {"large": 2}),
    "node-affinity-normalized": (NODES, "web", LARGE, SMALL),
    "binpack-full-node-scores-zero": (NODES, "urgent-w", A, B),
    "task-topology-hyphenated-names": (NODES, "train-worker", B, A),
    "task-topology-needs-group-prefix": (NODES, "train-worker", A, B),
    "hypernode-binpack": (NODES, "next", B, A),
    "nodegroup-queue-from-podgroup": (NODES, "plain", A, None),
    "nodegroup-resource-limits": (NODES, "train-w", {"node-a": 3}, {"node-a": 2}),
    "vgpu-memory-ignored": (NODES, "infer", None, A),
    "vgpu-sharing-modes": (NODES, "fits", A, None),
    "vgpu-nouse-one-type": (NODES, "infer", A, None),
    "deviceshare-scores": (NODES, "next", B, A),
    "vgpu-memory-percentage": (NODES, "second", A, None),
    "vgpu-needs-allocatable": (NODES, "too-large", None, A),
    "vgpu-policy-orders-cards": (NODES, "whole", A, None),
    "vgpu-podgroup-policy": (NODES, "pair-w", {"node-a": 2}, A),
    "evictions-free-cards": (NODES, "next", None, A),
    "vgpu-card-ids": (NODES, "infer", A, None),
    "gpushare-frees-on-rollback": (NODES, "small-w", None, A),
}
TOGETHER = ("deviceshare-skips-nodes-without-cards", "node-without-cards-crashes")  # one hides the other; see below


@pytest.mark.parametrize("switch", [switch.name for switch in plugins.SWITCHES if switch.name not in TOGETHER])
def test_an_example_ends_as_it_should_in_the_release_that_brought_its_switch(switch):
    fact, whose, *expected = OUTCOMES[switch]
    found = []
    for on in (False, True):
        settings = Settings(version_name(SWITCHES[switch].since[0]), behaviour={switch: on})
        run = simulate(load([SourceFile("example.yaml", example_of(switch))], settings))
        facts = extract(kubernetes_list(run.state(), run.scenario.now)["items"], 0, placement=True)
        found.append(facts.get(f"0s {fact.format(whose)}"))
    assert found == expected


def test_v1_11_reads_vgpu_cards_of_five_fields():
    offers = {"volcano.sh/vgpu-number": 20, "volcano.sh/vgpu-memory": 32000, "volcano.sh/vgpu-cores": 200}
    home = node("n", more=offers)
    register = "GPU-0,10,16000,NVIDIA-A100,true:GPU-1,10,16000,NVIDIA-A100,true:"
    home["metadata"]["annotations"] = {"volcano.sh/node-vgpu-register": register}
    sharing = with_plugins("predicates", plugin("deviceshare", {"deviceshare.VGPUEnable": True}))
    large = pod("p", more={"volcano.sh/vgpu-number": 1, "volcano.sh/vgpu-memory": 20000})
    assert refusals(play(sharing, home, large, volcano="v1.11.2"), "p")["vgpu"]["mostFree"] == 16000


@pytest.mark.parametrize(("release", "placed"), [("v1.7.0", 2), ("v1.8.2", 2), ("v1.9.0", 3)])
def test_predicates_shares_gpus_up_to_v1_8(release, placed):
    sharing = with_plugins(plugin("predicates", {"predicate.GPUSharingEnable": True}))
    home = node("n", more={"volcano.sh/gpu-memory": 32, "volcano.sh/gpu-number": 2})
    pods = pod("p", count=3, more={"volcano.sh/gpu-memory": 10})
    assert len(play(sharing, home, pods, volcano=release).binds) == placed


@pytest.mark.parametrize(("release", "placed"), [("v1.12.2", {"small"}), ("v1.13.0", {"small", "large"})])
def test_predicates_keeps_cpus_for_idle_gpus_up_to_v1_12(release, placed):
    arguments = {"ProportionalEnable": True, "resources": "nvidia.com/gpu", "resources.nvidia.com/gpu.cpu": 3}
    keeping = with_plugins(plugin("predicates", {f"predicate.{name}": value for name, value in arguments.items()}))
    played = play(keeping, node("n", gpu=2), pod("small", 1, cpu=2), pod("large", 2, cpu=1), volcano=release)
    assert set(played.binds) == placed


TREE = conf("enqueue, allocate", ["gang"], ["predicates", plugin("capacity", enableHierarchy=True)])
LOSES_GPU = steps({"at": "5s", "patch": "node/n", "with": {"status": {"allocatable": {"nvidia.com/gpu": "7"}}}})


def test_a_lost_gpu_stops_every_queue_of_v1_12():
    queues = [queue("a", capability=resources(gpu=8)), queue("b")]
    jobs = [job("before", at=1, queue="b"), job("after", at=10, queue="b")]
    played = play(TREE, LOSES_GPU, node("n", gpu=8), *queues, *jobs, volcano="v1.12.2")
    assert played.running == {"before": 1}
    facts = played.reasons("after")["queue-tree-broken"].facts
    assert facts == {"queue": "queue/a", "fault": "capability-above-parent", "resource": "nvidia.com/gpu"}


def test_v1_13_holds_what_queues_deserve_to_the_total_that_it_once_wrote_into_root():
    documents = [TREE, LOSES_GPU, queue("a", deserved=resources(gpu=8)), job("after", at=10, queue="a")]
    assert play(*documents, node("n", gpu=8), volcano="v1.13.0").running == {"after": 1}
    assert play(*documents, node("n", gpu=7), volcano="v1.13.0").running == {}


@pytest.mark.parametrize(
    ("parent", "fault"),
    [({"deserved": resources(2)}, "children-deserve-more"), ({"deserved": resources(4)}, "children-guaranteed-more")],
)
def test_v1_13_stops_where_children_have_more_than_their_parent(parent, fault):
    queues = [queue("team", **parent), queue("a", parent="team", deserved=resources(4), guarantee=resources(1))]
    played = play(TREE, node("n"), *queues, job("j", at=1, queue="a"), volcano="v1.13.0")
    assert played.reasons("j")["queue-tree-broken"].facts["fault"] == fault


@pytest.mark.parametrize(("release", "running"), [("v1.8.1", 4), ("v1.9.0", 2), ("v1.10.0", 4)])
def test_a_capability_of_pods_holds_from_v1_8_2_to_v1_9(release, running):
    limited = queue("q", capability=resources(8, pods=2))
    assert play(node("n"), limited, job("j", 4, minimum=1, queue="q"), volcano=release).running == {"j": running}


@pytest.mark.parametrize(("release", "running"), [("v1.8.1", 3), ("v1.8.2", 2)])
def test_only_predicates_counts_a_node_s_pods_up_to_v1_8_1(release, running):
    documents = [node("n", more={"pods": 2}), job("j", 3, minimum=1)]
    assert play(with_plugins("nodeorder"), *documents, volcano=release).running == {"j": running}
    assert play(with_plugins("predicates"), *documents, volcano=release).running == {"j": 2}


@pytest.mark.parametrize(("flags", "evicted"), [({}, 0), ({"enableNamespaceOrder": False}, 1)])
def test_drf_of_v1_7_spares_a_namespace_that_has_the_smaller_share(flags, evicted):
    preempting = conf("allocate, preempt", [plugin("gang", enablePreemptable=False)], [plugin("drf", **flags)])
    busy = manifest("v1", "Namespace", "busy")
    theirs, ours = job("theirs", 3, minimum=1), pod("ours", count=5, namespace="busy")
    played = play(preempting, busy, node("n"), theirs, ours, pod("p", 5, namespace="busy"), until=6, volcano="v1.7.0")
    assert len([name for name in played.evicted if name.startswith("theirs")]) == evicted


def test_nodeorder_scores_a_pod_by_its_containers_and_its_neighbours_by_their_pod_level_requests():
    least = with_plugins("predicates", plugin("nodeorder", {"balancedresource.weight": 0, "tainttoleration.weight": 0}))
    shared = {"cpu": 1, "memory": 1, "resources": {"requests": resources(4, 4)}}
    documents = [least, node("a", 10, 10), node("b", 10, 10), resident("old", "a", **shared), pod("p", 1, **shared)]
    assert scores("nodeorder", *documents) == {"a": 50, "b": 90}


@pytest.mark.parametrize("limits", ["[]", "{", '{"gpu": 1}', '{"gpu": {"cpu": "many"}}', '{"gpu": {"cpu": []}}'])
def test_a_queue_whose_node_group_limits_cannot_be_read_has_no_node(limits):
    affinity = {"nodeGroupAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": ["gpu"]}}
    limited = queue("q", annotations={"volcano.sh/nodegroup-resource-limits": limits}, affinity=affinity)
    home = node("n", labels={"volcano.sh/nodegroup-name": "gpu"})
    played = play(with_plugins("nodegroup"), home, limited, job("j", queue="q"), volcano="v1.16.0")
    assert refusals(played, "j")["node-group-limit"]["resource"] is None


@pytest.mark.parametrize(
    ("release", "running", "warned"), [("v1.13.0", {}, False), ("v1.14.4", {}, True), ("v1.15.0", {"infer": 1}, False)]
)
def test_a_node_that_offers_vgpus_and_has_no_cards(release, running, warned):
    run = simulate(load([SourceFile("example.yaml", example_of("node-without-cards-crashes"))], Settings(release)))
    assert {
        pod.name.partition("/")[2]: 1 for pod in run.state().records["pod"].values() if pod.state == RUNNING
    } == running
    assert ("scheduler-crash" in [problem.code for problem in run.problems]) == warned
    assert bool(run.undetermined) == warned

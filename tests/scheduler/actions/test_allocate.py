import numpy as np
import pytest

from scheduler_core.scheduler.framework.window import Window
from tests.support.objects import conf, job, node, pod, podgroup, steps, task
from tests.support.outcome import play

GANG_ONLY = conf("allocate", ["priority", "gang"], ["drf", "predicates", "nodeorder"])


@pytest.mark.parametrize(
    ("objects", "running"),
    [
        pytest.param([job("a", 8)], {"a": 8}, id="fits exactly"),
        pytest.param([job("a", 9)], {}, id="all or nothing"),
        pytest.param([job("a", 12, minimum=2)], {"a": 8}, id="extra pods take what there is"),
        pytest.param([job("a", 9), job("b", 2, at=2)], {"b": 2}, id="a rolled-back gang frees its places"),
        pytest.param([job("a", 8, minimum=1), job("b", 8, minimum=1)], {"a": 4, "b": 4}, id="turns after the minimum"),
        pytest.param([job("a", 2, cpu=5)], {}, id="a pod does not span nodes"),
        pytest.param([job("a", 1, gpu=1)], {}, id="a resource that no node has"),
        pytest.param(
            [job("a", minimum=2, tasks=[task("big", 1, 0, cpu=9), task("w", 2, 2)])],
            {"a": 2},
            id="an optional task fails",
        ),
        pytest.param(
            [job("a", minimum=2, tasks=[task("big", 1, 1, cpu=9), task("w", 2, 1)])], {}, id="a required task fails"
        ),
    ],
)
def test_what_starts_on_two_nodes_of_four_cpus(objects, running):
    assert play(GANG_ONLY, node("x", 4), node("y", 4), *objects).running == running


def test_a_rolled_back_gang_says_how_far_it_got_in_volcanos_words_and_in_numbers():
    run = play(GANG_ONLY, node("x", 4, gpu=3), node("y", 4, gpu=3), job("a", 3, gpu=2))
    reasons = run.reasons("a")
    assert reasons["gang-waits"].facts == {"minimum": 3, "started": 0, "pending": 3, "rolledBack": 2}
    assert reasons["no-node-fits"].facts["mostFree"]["nvidia.com/gpu"] == 1
    assert run.group("a").data["message"] == (
        "1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; "
        "Pending: 1 Unschedulable, 2 Schedulable. "
        "Origin reason is a-w-2: 0/2 nodes are unavailable: 2 Insufficient nvidia.com/gpu."
    )


def test_a_pod_is_pipelined_onto_room_that_is_being_released_and_bound_once_it_is():
    objects = [
        GANG_ONLY,
        node("n", 1),
        pod("old", stop_takes=10),
        job("new", at=3),
        steps({"at": "2s", "delete": "pod/old"}),
    ]
    waiting = play(*objects, until=8)
    assert waiting.pods["new-w-0"].state == "Pipelined"
    assert [leaving["pod"] for leaving in waiting.reasons("new")["waits-for-release"].facts["pods"]] == [
        "pod/default/old"
    ]
    assert sum(change.state == "Pipelined" for change in waiting.changes) == 1
    assert play(*objects).started("new-w-0") == 12


@pytest.mark.parametrize(("error_cache", "running"), [(True, {}), (False, {"a": 6})])
def test_a_node_that_has_refused_one_pod_of_a_task_is_not_asked_for_the_next(error_cache, running):
    spread = {"maxSkew": 1, "topologyKey": "kubernetes.io/hostname", "whenUnsatisfiable": "DoNotSchedule"}
    spread["labelSelector"] = {"matchLabels": {"app": "a"}}
    prefers_x = {"weight": 100, "preference": {"matchExpressions": [{"key": "best", "operator": "Exists"}]}}
    affinity = {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [prefers_x]}}
    configuration = conf(
        "allocate", ["gang", "predicates", "nodeorder"], allocate={"predicateErrorCacheEnable": error_cache}
    )
    gang = job("a", 6, labels={"app": "a"}, topologySpreadConstraints=[spread], affinity=affinity)
    assert play(configuration, node("x", labels={"best": "yes"}), node("y"), gang).running == running


@pytest.mark.parametrize(("nodes", "seen"), [(50, 100), (150, 100), (300, 144), (1000, 420), (5000, 500), (10000, 500)])
def test_how_many_nodes_are_looked_at(nodes, seen):
    assert len(Window().take(np.arange(nodes), nodes, nodes)) == min(seen, nodes)


def test_on_a_large_cluster_the_best_node_may_be_out_of_sight_until_the_window_comes_round():
    nodes = [node(f"n{index}", 64 if index == 149 else 2) for index in range(150)]
    run = play(conf("allocate", ["gang", "predicates", "nodeorder"]), *nodes, job("a"), job("b", at=3))
    assert run.binds["a-w-0"] != "n149"
    assert run.binds["b-w-0"] == "n149"


def test_a_tie_falls_by_the_seed_and_not_by_unrelated_objects():
    nodes = [node(name) for name in "abcdef"]
    chosen = [play(*nodes, job("j"), seed=seed).binds["j-w-0"] for seed in range(6)]
    assert len(set(chosen)) > 1
    assert [play(job("early", cpu=99), *nodes[::-1], job("j"), seed=seed).binds["j-w-0"] for seed in range(6)] == chosen


@pytest.mark.parametrize(
    ("objects", "code"),
    [
        ([podgroup("a", 3), pod("p", group="a", count=2)], "too-few-members"),
        ([job("a", schedulingGates=[{"name": "hold"}])], "pods-gated"),
        ([job("a"), conf("enqueue")], "action-missing"),
    ],
)
def test_what_allocate_never_gets_to_has_a_reason_too(objects, code):
    run = play(node("n"), *objects)
    assert code in run.reasons("a")
    assert not run.binds


def test_a_pod_whose_group_is_missing_says_so_until_the_group_comes():
    objects = [node("n"), pod("p", group="g"), podgroup("g", at=10)]
    assert play(*objects, until=5).pods["p"].reason.code == "group-missing"
    assert play(*objects).started("p") == 10

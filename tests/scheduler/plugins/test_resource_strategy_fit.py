import pytest

from tests.support.objects import node, pod
from tests.support.placement import accepting, plugin, resident, scores, with_plugins

NAME, GPU = "resource-strategy-fit", "nvidia.com/gpu"
CLUSTER = [node("a", 8, 8, gpu=4), node("b", 8, 8, gpu=4), resident("old", "a", cpu=3, memory=1, gpu=2)]
MOST, LEAST = {"type": "MostAllocated"}, {"type": "LeastAllocated"}


def configured(**arguments):
    return with_plugins("predicates", plugin(NAME, arguments))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({}, {"a": 625, "b": 875}),
        ({"resourceStrategyFitWeight": 2}, {"a": 125, "b": 175}),
        ({"resourceStrategyFitWeight": 0}, {"a": 0, "b": 0}),
        ({"resources": {GPU: MOST}}, {"a": 750, "b": 250}),
        ({"resources": {GPU: MOST | {"weight": 3}, "cpu": LEAST}}, {"a": 687.5, "b": 406.25}),
        ({"resources": {"nvidia.com/*": MOST, "nv*": LEAST}}, {"a": 750, "b": 250}),
        ({"resources": {"nvidia.com/*": MOST, GPU: LEAST}}, {"a": 250, "b": 750}),
        ({"resources": {"*": MOST}}, {"a": 0, "b": 0}),
        ({"resources": {GPU: {"type": "Fullest"}}}, {"a": 250, "b": 750}),
    ],
)
def test_each_resource_is_scored_by_its_strategy(arguments, expected):
    assert scores(NAME, configured(**arguments), *CLUSTER, pod("p", 1, cpu=1, memory=1, gpu=1)) == expected


@pytest.mark.parametrize(("weights", "expected"), [('{"cpu": 1}', {"a": 500, "b": 125}), ("cpu", {"a": 0, "b": 0})])
def test_a_pods_own_strategy_replaces_the_configured_one(weights, expected):
    own = {"volcano.sh/resource-strategy-scoring-type": "MostAllocated", "volcano.sh/resource-strategy-weight": weights}
    assert scores(NAME, configured(), *CLUSTER, pod("p", 1, annotations=own)) == expected


@pytest.mark.parametrize(("enable", "expected"), [(True, [200, 50, 0]), (False, [0, 0, 0])])
def test_nodes_with_scarce_resources_are_avoided(enable, expected):
    sra = {"enable": enable, "resources": f"{GPU}, x.io/fpga", "weight": 2, "resourceWeight": {GPU: 3}}
    nodes = [node("a"), node("b", gpu=1), node("c", gpu=1, more={"x.io/fpga": 1})]
    found = scores(NAME, configured(resourceStrategyFitWeight=0, sra=sra), *nodes, pod("p", 1))
    assert [found[name] for name in "abc"] == expected


@pytest.mark.parametrize(
    ("request_", "expected"),
    [({"cpu": 2}, "abc"), ({"cpu": 3}, "ac"), ({"memory": 5}, "c"), ({"cpu": 5, "gpu": 1}, "ab")],
)
def test_cpu_and_memory_are_kept_for_idle_gpus(request_, expected):
    proportional = {"enable": True, "resources": GPU, "resourceProportion": {f"{GPU}.cpu": 3, f"{GPU}.memory": 4}}
    nodes = [node("a", 8, 8, gpu=1), node("b", 8, 8, gpu=2), node("c", 8, 8)]
    assert accepting(configured(proportional=proportional), *nodes, pod("p", 1, **request_)) == expected

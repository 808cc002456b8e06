import pytest

from tests.support.objects import job, node, pod
from tests.support.outcome import play
from tests.support.placement import hypernode, plugin, resident, scores, with_plugins

NAME = "network-topology-aware"
RACKS = [*(node(name, 10, gpu=4) for name in "abcx"), hypernode("r0", 1, "a", "b"), hypernode("r1", 1, "c")]
BUSY = resident("old", "a", cpu=7)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        # The racks would be 40% and 10% full, and the cluster 20%. x is in no rack, which counts as full.
        ({"hypernode.binpack.normal-pod.fading": 0}, [40, 40, 10, 100]),
        ({"hypernode.binpack.normal-pod.fading": 1}, [30, 30, 15, 60]),
        ({"hypernode.binpack.normal-pod.fading": 1, "weight": 2}, [60, 60, 30, 120]),
        ({}, [31.111, 31.111, 14.444, 64.444]),
        ({"hypernode.binpack.normal-pod.enable": False}, [0, 0, 0, 0]),
    ],
)
def test_pods_without_a_topology_fill_the_fuller_hypernode(arguments, expected):
    found = scores(NAME, with_plugins(plugin(NAME, arguments)), *RACKS, BUSY, pod("p", 1))
    assert [found[name] for name in "abcx"] == expected


@pytest.mark.parametrize(
    ("arguments", "homes"),
    [
        ({}, "ab"),
        ({"hypernode.binpack.resources": "nvidia.com/gpu"}, "ab"),
        ({"hypernode.binpack.resources": "nvidia.com/gpu", "hypernode.binpack.resources.nvidia.com/gpu": 2}, "c"),
        ({"hypernode.binpack.resources": "nvidia.com/gpu", "hypernode.binpack.cpu": 0}, "c"),
    ],
)
def test_a_job_takes_the_fullest_hypernode_that_fits(arguments, homes):
    confined = job("j", at=1, gpu=2, spec={"networkTopology": {"mode": "hard", "highestTierAllowed": 1}})
    assert play(with_plugins(plugin(NAME, arguments)), *RACKS, BUSY, confined).binds["j-w-0"] in homes


def test_within_a_wide_hypernode_pods_stay_near_the_first():
    spines = [hypernode("r2", 1, "x"), hypernode("s0", 2, "r0", "r1"), hypernode("s1", 2, "r2")]
    roomy_first = [node("a", 12), *RACKS[1:]]
    wide = job("j", 4, at=1, cpu=6, spec={"networkTopology": {"mode": "hard"}})
    found = scores(NAME, with_plugins(NAME, "predicates", "nodeorder"), *roomy_first, *spines, wide, name="j-w-1", at=2)
    assert found == {"a": 125, "b": 125, "c": 50, "x": 0}

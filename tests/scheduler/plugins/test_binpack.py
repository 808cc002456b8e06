import pytest

from tests.support.objects import conf, job, node, pod
from tests.support.outcome import play

GPUS = {"binpack.resources": "nvidia.com/gpu"}


@pytest.mark.parametrize(
    ("arguments", "chosen"),
    [
        ({}, "cpu-busy"),
        ({"binpack.memory": 5}, "memory-busy"),
        (GPUS | {"binpack.resources.nvidia.com/gpu": 5}, "gpu-busy"),
        ({"binpack.resources.nvidia.com/gpu": 5}, "cpu-busy"),
        ({"binpack.cpu": 0}, "memory-busy"),
        ({"binpack.weight": -1}, "gpu-busy"),
    ],
)
def test_the_fullest_node_wins(arguments, chosen):
    loads = {"cpu-busy": {"cpu": 6}, "memory-busy": {"cpu": 0, "memory": 32}, "gpu-busy": {"cpu": 0, "gpu": 4}}
    cluster = [made for name, load in loads.items() for made in (node(name, gpu=8), pod(name, nodeName=name, **load))]
    run = play(conf("allocate", [{"name": "binpack", "arguments": arguments}]), *cluster, job("a", memory=1, gpu=1))
    assert run.binds["a-w-0"] == chosen


def test_a_gang_fills_one_node_before_the_next():
    run = play(conf("allocate", ["gang", "binpack"]), node("x", 4), node("y", 4), node("z", 4), job("a", 6))
    assert sorted(list(run.binds.values()).count(name) for name in "xyz") == [0, 2, 4]

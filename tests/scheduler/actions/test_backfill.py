import pytest

from tests.support.objects import conf, job, node, queue, resources, task
from tests.support.outcome import play


@pytest.mark.parametrize(
    ("objects", "running"),
    [
        pytest.param([job("a", 8), job("b", 2, at=3, cpu=0)], {"a": 8, "b": 2}, id="a full node is no obstacle"),
        pytest.param([job("b", 5, minimum=1, cpu=0, nodeSelector={"x": "y"})], {}, id="filters are"),
        pytest.param([job("b", 12, minimum=1, cpu=0)], {"b": 10}, id="so is the pod count"),
        pytest.param([queue("q", capability=resources(1)), job("b", 3, queue="q", cpu=0)], {"b": 3}, id="no share"),
        pytest.param([job("b", cpu=0), conf("enqueue, allocate")], {}, id="allocate leaves them alone"),
        pytest.param(
            [job("b", tasks=[task("idle", cpu=0), task("w", cpu=2, nodeSelector={"x": "y"})])],
            {},
            id="nothing is bound until the gang is ready",
        ),
    ],
)
def test_pods_that_request_nothing(objects, running):
    assert play(node("n", more={"pods": 10}), *objects).running == running

import pytest

from tests.support import objects as make
from tests.support.pools import NO_ENQUEUE, node_changes, pool
from tests.support.storage import ZONE, claim, mounts, storage_class, volume
from tests.support.workloads import run

POOLS = [pool("a", labels={ZONE: "a"}), pool("b", cpu=64, labels={ZONE: "b"})]  # the first wastes less


@pytest.mark.parametrize(
    ("storage", "added"),
    [
        ([volume("v"), claim("data")], ["a-0"]),
        ([volume("v", zone="b"), claim("data")], ["b-0"]),
        ([storage_class("s", zones=["b"]), claim("data", "s")], ["b-0"]),
        ([volume("v", zone="b", at=50), claim("data")], ["b-0"]),
        ([volume("v", on="gone"), claim("data")], []),
        ([], []),
    ],
)
def test_only_a_pool_that_reaches_the_pods_volume_grows(storage, added):
    result = run(*POOLS, NO_ENQUEUE, *storage, make.job("j", volumes=mounts("data")), node=False, until=200)
    assert list(node_changes(result)) == added

"""Both schedulers spread the pods that a Service selects."""

from collections import Counter

import pytest

from tests.support import kube
from tests.support import objects as make
from tests.support.outcome import play

PACKING = make.conf(
    "enqueue, allocate", ["gang", "predicates", "nodeorder", {"name": "binpack", "arguments": {"binpack.weight": 2}}]
)
ZONES = [make.node(f"n{zone}", 16, labels={"topology.kubernetes.io/zone": zone}) for zone in "ab"]


def service(selector, name="svc", **more):
    return make.manifest("v1", "Service", name, spec={"clusterIP": "None", "selector": selector}, **more)


def test_a_spread_job_leaves_no_node_whole_for_a_big_one():
    jobs = make.job("small", 4), make.job("big", at=5, cpu=16)
    assert play(PACKING, *ZONES, *jobs).running == {"small": 4, "big": 1}
    assert play(PACKING, *ZONES, service({"volcano.sh/job-name": "small"}), *jobs).running == {"small": 4}


@pytest.mark.parametrize(
    ("services", "on_small"),
    [
        ([], 0),
        ([service({"app": "web"})], 2),
        ([service({"app": "web"}, namespace="other")], 0),
        ([service({"app": "web", "tier": "back"})], 0),
        ([service({})], 0),
    ],
)
def test_kube_scheduler_goes_by_the_services_that_select_the_pod(services, on_small):
    pods = kube.pod("web", count=4, labels={"app": "web"})
    assert (
        Counter(play(make.node("small", 8), make.node("large", 64), *services, pods).binds.values())["small"]
        == on_small
    )

import pytest

from tests.support import objects as make
from tests.support.workloads import run, step


def quota(hard, **spec):
    return make.manifest("v1", "ResourceQuota", "quota", spec={"hard": hard, **spec})


def limit_range(**entry):
    return make.manifest("v1", "LimitRange", "range", spec={"limits": [{"type": "Container", **entry}]})


def test_a_pod_takes_its_priority_from_its_class_or_the_default_one():
    classes = (
        make.priority_class("usual", 5, globalDefault=True),
        make.priority_class("meek", 9, preemptionPolicy="Never"),
    )
    pods = (
        make.pod("a"),
        make.pod("b", priorityClassName="meek"),
        make.pod("c", priorityClassName="system-node-critical"),
    )
    result = run(*classes, *pods)
    assert [
        (result.spec(f"pod/{name}")["priority"], result.spec(f"pod/{name}")["preemptionPolicy"]) for name in "abc"
    ] == [
        (5, "PreemptLowerPriority"),
        (9, "Never"),
        (2_000_001_000, "PreemptLowerPriority"),
    ]


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ([make.pod("p", priorityClassName="x")], 'pods "p" is forbidden: no PriorityClass with name x was found'),
        ([make.pod("p", priority=7)], "the integer value of priority (7) must not be provided in pod spec"),
        ([make.pod("p", runtimeClassName="kata")], 'pod rejected: RuntimeClass "kata" not found'),
        ([make.priority_class("a", 2 * 10**9)], "maximum allowed value of a user defined priority is 1000000000"),
        ([make.priority_class(name, 1, globalDefault=True) for name in "ab"], "a is already marked as default"),
        (
            [quota({"requests.nvidia.com/gpu": "3"}), make.pod("p", count=2, gpu=2)],
            'pods "p-1" is forbidden: exceeded quota: quota, requested: requests.nvidia.com/gpu=2, '
            "used: requests.nvidia.com/gpu=2, limited: requests.nvidia.com/gpu=3",
        ),
        ([quota({"limits.memory": "1Gi"}), make.pod("p")], "failed quota: quota: must specify limits.memory for: main"),
        ([limit_range(max={"cpu": "2"}), make.pod("p", cpu=3)], "maximum cpu usage per Container is 2, but limit is 3"),
        ([make.pod("p"), make.pod("p", at=5, cpu=2)], "pod updates may not change fields other than"),
    ],
)
def test_is_refused(documents, message):
    (refusal,) = run(*documents).refusals
    assert message in refusal.facts["message"]


def test_a_quota_counts_only_the_pods_in_its_scope():
    scope = {"matchExpressions": [{"scopeName": "PriorityClass", "operator": "In", "values": ["high"]}]}
    pods = make.pod("plain", count=2), make.pod("high", count=2, priorityClassName="high")
    result = run(make.priority_class("high", 9), quota({"pods": "1"}, scopeSelector=scope), *pods)
    assert set(result.pods) == {"plain-0", "plain-1", "high-0"}


def test_a_quota_is_freed_by_pods_that_end_or_go():
    pods = make.pod("ends", cpu=1, run_for=5), make.pod("goes", cpu=2)
    result = run(quota({"cpu": "5"}), *pods, steps=[step(10, delete="pod/goes")])
    moments = [result.at(second) for second in (2, 7, 12)]
    used = [moment.state.manifest(moment["resourcequota/quota"])["status"]["used"] for moment in moments]
    assert used == [{"cpu": "3"}, {"cpu": "2"}, {"cpu": "0"}]


def test_limit_ranges_and_runtime_classes_add_to_the_request():
    runtime = make.manifest("node.k8s.io/v1", "RuntimeClass", "kata", overhead={"podFixed": {"cpu": "250m"}})
    defaults = limit_range(default={"cpu": "2", "memory": "1Gi"}, defaultRequest={"cpu": "500m"})
    result = run(runtime, defaults, make.pod("silent", cpu=0), make.pod("stated", cpu=3, runtimeClassName="kata"))
    assert result["pod/silent"].data["request"] == {"cpu": 0.5, "memory": 2**30}
    assert result["pod/stated"].data["request"] == {"cpu": 3.25, "memory": 2**30}


def test_applying_a_pod_again_without_its_gate_lets_it_start():
    result = run(make.pod("p", schedulingGates=[{"name": "hold"}]), make.pod("p", at=5))
    assert (result.at(4)["pod/p"].state, result["pod/p"].state, result.refusals) == ("Pending", "Running", [])

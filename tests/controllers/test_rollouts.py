import pytest

from tests.support import objects as make
from tests.support.workloads import replicated, run, step

ONE_AT_A_TIME = {"strategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}


def patch(at, ref, **body):
    return step(at, patch=ref, **{"with": body})


def versions(kind, replicas, at, spec, **shape):
    return [
        replicated(kind, replicas=replicas, spec=spec),
        replicated(kind, replicas=replicas, at=at, spec=spec, **({"cpu": 2} | shape)),
    ]


def cores(moment):
    return [pod.data["request"]["cpu"] for _, pod in sorted(moment.pods.items())]


def sizes(moment):
    return [moment.state.manifest(one)["spec"]["replicas"] for one in moment.state.records["replicaset"].values()]


def test_a_rollout_waits_until_each_new_pod_has_been_ready_for_long_enough():
    result = run(*versions("Deployment", 4, 3600, ONE_AT_A_TIME | {"minReadySeconds": 600}), until=7000)
    assert [pod.created // 1000 for pod in result.pods.values()] == [3600, 4200, 4800, 5400]
    assert [len(result.at(second).pods) for second in (5999, 6000)] == [5, 4]


def test_a_paused_deployment_makes_no_replicaset_but_still_scales():
    born_paused = run(replicated("Deployment", spec={"paused": True}))
    assert (born_paused.pods, born_paused.why("deployment/web")) == ({}, {"paused": {}})
    edited = replicated("Deployment", replicas=3, at=5, cpu=2, spec={"paused": True})
    result = run(replicated("Deployment"), edited, steps=[patch(10, "deployment/web", spec={"paused": False})])
    assert (cores(result.at(9)), sizes(result.at(9)), cores(result)) == ([1, 1, 1], [3], [2, 2, 2])


def test_scaling_in_mid_rollout_is_proportional():
    strategy = {"strategy": {"rollingUpdate": {"maxSurge": 3, "maxUnavailable": 2}}}
    stuck = versions("Deployment", 10, 5, strategy, cpu=100)
    result = run(*stuck, steps=[patch(10, "deployment/web", spec={"replicas": 15})])
    assert sizes(result.at(9)) == [8, 5]
    assert [one for one in result.events("ScalingReplicaSet") if one.endswith("from 8 to 11")]
    assert sizes(result) == [11, 7]


@pytest.mark.parametrize(("cpu", "kept"), [(1, True), (2, False)])
def test_a_deployment_adopts_a_replicaset_and_keeps_it_if_it_has_its_template(cpu, kept):
    before = replicated("ReplicaSet")
    before["metadata"] |= {"name": "before", "labels": {"app": "web"}}
    result = run(before, replicated("Deployment", at=11, cpu=cpu))
    assert result["replicaset/before"].owner == "deployment/default/web"
    assert (cores(result), [name.startswith("before-") for name in result.pods]) == ([cpu] * 2, [kept] * 2)


@pytest.mark.parametrize(("kind", "name"), [("ReplicaSet", "stray"), ("StatefulSet", "web-0")])
def test_a_pod_without_an_owner_is_adopted(kind, name):
    workload = replicated(kind, at=3, spec={"updateStrategy": {"type": "OnDelete"}} if kind == "StatefulSet" else {})
    result = run(make.pod(name, labels={"app": "web"}), make.pod("other"), workload)
    assert (result[f"pod/{name}"].owner, len(result.pods)) == (f"{kind.lower()}/default/web", 3)


def test_a_pod_whose_labels_no_longer_match_is_released_and_replaced():
    name = next(iter(run(replicated("ReplicaSet")).pods))
    relabel = patch(5, f"pod/{name}", metadata={"labels": {"app": "debug"}})
    result = run(replicated("ReplicaSet"), steps=[relabel, step(8, delete="replicaset/web")])
    assert (len(result.at(7).pods), list(result.pods)) == (3, [name])


def test_the_cheapest_pod_is_deleted_first():
    first, second = run(replicated("ReplicaSet")).pods
    cost = patch(3, f"pod/{first}", metadata={"annotations": {"controller.kubernetes.io/pod-deletion-cost": "-5"}})
    assert list(run(replicated("ReplicaSet"), steps=[cost, patch(5, "rs/web", spec={"replicas": 1})]).pods) == [second]


def test_a_deployment_sheds_pods_from_its_most_crowded_node():
    nodes = make.node("a", cpu=2), make.node("b", cpu=1, at=3)
    scale = patch(9, "deployment/web", spec={"replicas": 2})
    result = run(*nodes, replicated("Deployment", replicas=3), steps=[scale], node=False)
    assert sorted(pod.data["node"] for pod in result.pods.values()) == ["a", "b"]


def test_a_stateful_set_waits_for_min_ready_seconds():
    result = run(replicated("StatefulSet", replicas=3, spec={"minReadySeconds": 20}), until=50)
    assert [pod.created for pod in result.pods.values()] == [0, 20_000, 40_000]
    assert result.at(10).why("statefulset/web")["waits-for-pod"]["until"] == "Available"


def test_a_pod_below_the_partition_comes_back_as_it_was():
    canary = versions("StatefulSet", 3, 5, {"updateStrategy": {"rollingUpdate": {"partition": 2}}})
    result = run(*canary, steps=[step(15, delete="pod/web-0")])
    assert (cores(result), result["pod/web-0"].created) == ([1, 1, 2], 15_000)


def test_a_rollback_leaves_the_pods_that_were_never_updated():
    slow = {"minReadySeconds": 10}
    result = run(*versions("StatefulSet", 2, 30, slow), replicated("StatefulSet", at=35, spec=slow), until=70)
    assert (cores(result), result["pod/web-0"].created) == ([1, 1], 0)


def test_a_dump_in_mid_rollout_goes_on_with_it():
    before = run(*versions("StatefulSet", 3, 40, {"minReadySeconds": 10}), until=45)
    after = run(*before.dump(), node=False, until=40)
    assert (cores(before), cores(after)) == ([1, 1, 2], [2, 2, 2])
    assert [message.split()[2] for message in after.events("SuccessfulDelete")][-2:] == ["web-1", "web-0"]
    assert "uid" in after.state.manifest(after["pod/web-2"])["metadata"]

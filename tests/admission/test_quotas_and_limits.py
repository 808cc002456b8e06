import pytest

from tests.support import objects as make
from tests.support.workloads import batch_job, replicated, run, step


def quota(hard, **spec):
    return make.manifest("v1", "ResourceQuota", "quota", spec={"hard": hard, **spec})


def limit_range(kind="Container", **entry):
    return make.manifest("v1", "LimitRange", "range", spec={"limits": [{"type": kind, **entry}]})


def runtime_class(**fields):
    return make.manifest("node.k8s.io/v1", "RuntimeClass", "kata", handler="kata", **fields)


def pod(name="p", **resources):
    made = make.pod(name)
    made["spec"]["containers"][0]["resources"] = {side: {"cpu": str(cpu)} for side, cpu in resources.items()}
    return made


def dumped(manifest, status, **metadata):
    return manifest | {"metadata": manifest["metadata"] | {"uid": "u", **metadata}, "status": status}


@pytest.mark.parametrize(("name", "admitted"), [("requests.", 1), ("", 2), ("limits.", 2)])
def test_a_device_is_charged_only_under_requests(name, admitted):
    assert len(run(quota({f"{name}nvidia.com/gpu": "4"}), make.pod("p", count=2, gpu=4)).pods) == admitted


@pytest.mark.parametrize(
    ("resource", "workloads"),
    [
        ("jobs.batch.volcano.sh", [make.job("a"), make.job("b")]),
        ("jobs.batch", [batch_job("a"), batch_job("b")]),
        ("deployments.apps", [replicated("Deployment", "a"), replicated("Deployment", "b")]),
    ],
)
def test_a_quota_counts_objects(resource, workloads):
    (refusal,) = run(quota({f"count/{resource}": "1"}), *workloads).refusals
    assert refusal.message.startswith(f'{resource} "b" is forbidden: exceeded quota: quota, requested: count/')


def test_a_job_waits_for_a_podgroup_that_the_quota_allows():
    hard = quota({"count/podgroups.scheduling.volcano.sh": "1"})
    result = run(hard, make.job("a"), make.job("b"), steps=[step(8, delete="vcjob/a")])
    assert "admission-quota-exceeded" in result.at(5).why("vcjob/b")
    assert list(result.pods) == ["b-w-0"]


def test_a_cap_on_what_job_plugins_make_gets_a_warning():
    (warning,) = run(quota({"services": "0"}), make.job("a", spec={"plugins": {"svc": []}})).warnings
    assert "on services is not simulated" in warning.message


@pytest.mark.parametrize(("term", "admitted"), [({}, True), ({"namespaces": ["x"]}, False)])
def test_the_scope_for_affinity_across_namespaces(term, admitted):
    term |= {"topologyKey": "zone", "labelSelector": {"matchLabels": {"a": "b"}}}
    shy = make.pod("p", affinity={"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}})
    assert bool(run(quota({"pods": "0"}, scopes=["CrossNamespacePodAffinity"]), shy).pods) == admitted


def test_a_limit_alone_is_not_best_effort_and_overhead_alone_is():
    light = make.pod("light", cpu=0, runtimeClassName="kata")
    kata = runtime_class(overhead={"podFixed": {"cpu": "1"}})
    result = run(quota({"pods": "0"}, scopes=["BestEffort"]), kata, light, pod(requests=0, limits=1))
    assert list(result.pods) == ["p"]


def test_a_pod_that_is_stuck_terminating_stops_counting():
    zombie = make.pod("zombie", stop_takes="never")
    waiting = replicated("ReplicaSet", replicas=1, at=2)
    result = run(quota({"pods": "1"}), zombie, waiting, steps=[step(5, delete="pod/zombie")], until=None)
    assert (len(result.at(364).pods), result.states) == (1, {"Releasing": 1, "Running": 1})


@pytest.mark.parametrize(("with_its_pods", "refused"), [(False, True), (True, False)])
def test_a_dumped_quota_that_came_without_its_pods_keeps_what_it_has_used(with_its_pods, refused):
    full = dumped(quota({"cpu": "4"}), {"used": {"cpu": "4"}})
    others = [dumped(make.pod("old", nodeName="n"), {"phase": "Running"})] * with_its_pods
    assert bool(run(full, *others, make.pod("new")).refusals) == refused


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        (
            [limit_range(maxLimitRequestRatio={"cpu": "2"}), pod(requests=1, limits=4)],
            "cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000",
        ),
        (
            [limit_range(maxLimitRequestRatio={"cpu": "1.5"}), pod(requests=1)],
            "is 1500m, but no limit is specified or limit is 0",
        ),
        (
            [limit_range("Pod", min={"cpu": "2"}, max={"memory": "1Gi"}), pod(requests=1)],
            "[minimum cpu usage per Pod is 2, but request is 1, maximum memory usage per Pod is 1Gi.  No limit",
        ),
        (
            [
                runtime_class(scheduling={"nodeSelector": {"pool": "a"}}),
                make.pod("p", runtimeClassName="kata", nodeSelector={"pool": "b"}),
            ],
            "conflict: runtimeClass.scheduling.nodeSelector[pool] = a; pod.spec.nodeSelector[pool] = b",
        ),
        ([make.pod("p", overhead={"cpu": "1"})], "Pod Overhead set without corresponding RuntimeClass"),
        (
            [
                runtime_class(overhead={"podFixed": {"cpu": "2"}}),
                make.pod("p", runtimeClassName="kata", overhead={"cpu": "1"}),
            ],
            "Pod's Overhead doesn't match",
        ),
        (
            [
                dumped(make.manifest("v1", "Namespace", "default"), {}, deletionTimestamp="2026-01-01T00:00:00Z"),
                make.job("j"),
            ],
            "unable to create new content in namespace default because it is being terminated",
        ),
    ],
)
def test_is_refused(documents, message):
    (refusal,) = run(*documents).refusals
    assert message in refusal.message


def test_a_ratio_at_the_limit_is_admitted():
    assert run(limit_range(maxLimitRequestRatio={"cpu": "2"}), pod(requests=1, limits=2)).states == {"Running": 1}


@pytest.mark.parametrize(
    ("asks", "holds", "reason", "counted", "state"),
    [
        (16, 2, "Infeasible", True, "Running"),
        (16, 2, "Infeasible", False, "Pending"),
        (6, 2, "Deferred", True, "Pending"),
        (2, 6, None, True, "Pending"),
        (2, 6, None, False, "Running"),
    ],
)
def test_a_pod_that_is_being_resized_holds_what_its_status_says(asks, holds, reason, counted, state):
    held = {"cpu": str(holds)}
    status = {
        "phase": "Running",
        "conditions": [{"type": "PodResizePending", "status": "True", "reason": reason}] * bool(reason),
        "containerStatuses": [{"name": "main", "resources": {"requests": held}, "allocatedResources": held}],
    }
    resized = dumped(make.pod("resized", cpu=asks, nodeName="n"), status)
    documents = make.conf("allocate", ["predicates"]), make.node("n", cpu=8), resized, make.pod("new", cpu=4)
    assert run(*documents, node=False, switches={"resizes-counted": counted})["pod/new"].state == state


@pytest.mark.parametrize(
    ("document", "field"),
    [
        (make.pod("p", readinessGates=[{"conditionType": "example.com/ready"}]), "readinessGates"),
        (make.pod("p", os={"name": "windows"}), "os"),
        (make.job("j", tasks=[make.task() | {"topologyPolicy": "restricted"}]), "topologyPolicy"),
    ],
)
def test_a_field_that_is_not_simulated_gets_a_warning(document, field):
    assert any(f"{field} is not simulated" in warning.message for warning in run(document).warnings)


@pytest.mark.parametrize(
    ("shape", "fates"),
    [({"cpu": 32}, []), ({"cpu": 33}, ["OutOfcpu"]), ({"nodeSelector": {"a": "b"}}, ["NodeAffinity"])],
)
def test_a_bound_pod_that_its_kubelet_would_turn_away_gets_a_warning(shape, fates):
    warnings = run(make.pod("p", count=2, nodeName="n", **shape)).warnings
    assert [warning.message.split()[-3] for warning in warnings] == fates


@pytest.mark.parametrize(
    ("bound", "message"),
    [
        (quota({"requests.storage": "5Gi"}), "requested: requests.storage=3Gi, used: requests.storage=3Gi"),
        (quota({"fast.storageclass.storage.k8s.io/persistentvolumeclaims": "1"}), "exceeded quota"),
        (quota({"slow.storageclass.storage.k8s.io/requests.storage": "1Gi"}), None),
        (
            limit_range("PersistentVolumeClaim", max={"storage": "2Gi"}),
            "PersistentVolumeClaim is 2Gi, but request is 3Gi",
        ),
    ],
)
def test_claims_are_bounded(bound, message):
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": "fast", "resources": {"requests": {"storage": "3Gi"}}}
    refusals = run(bound, *(make.manifest("v1", "PersistentVolumeClaim", name, 1, spec=spec) for name in "ab")).refusals
    assert message in refusals[-1].message if message else refusals == []

import pytest

from tests.support import objects as make
from tests.support.workloads import run, step

GIB = 2**30


def kubeflow(kind, roles, version="v1", **spec):
    field = {"PyTorchJob": "pytorch", "TFJob": "tf", "MPIJob": "mpi"}[kind] + "ReplicaSpecs"
    return make.manifest(f"kubeflow.org/{version}", kind, "j", spec={field: roles, **spec})


def role(replicas=1, restart=None, **shape):
    return {"replicas": replicas, "restartPolicy": restart, "template": make.template(**shape)}


def ray_cluster(**spec):
    workers = {"groupName": "g", "replicas": 3, "minReplicas": 1, "numOfHosts": 2, "template": make.template(gpu=1)}
    return {"headGroupSpec": {"template": make.template()}, "workerGroupSpecs": [workers], **spec}


def spark(**spec):
    spec = {"type": "Scala", "mode": "cluster", "driver": {"memory": "1g"}, "executor": {"instances": 2}, **spec}
    return make.manifest("sparkoperator.k8s.io/v1beta2", "SparkApplication", "j", spec=spec)


def leader_workers(**spec):
    spec = {"replicas": 2, "leaderWorkerTemplate": {"size": 3, "workerTemplate": make.template()}, **spec}
    return make.manifest("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "j", spec=spec)


def trainer(kind, name, at=0, **spec):
    return make.manifest("trainer.kubeflow.org/v1alpha1", kind, name, at, spec=spec)


def runtime(at=0, **policy):
    def job(name, **labels):
        pod = make.template()
        pod["spec"]["containers"][0] |= {"name": "node", "resources": {"requests": {"cpu": "1", "memory": "1Gi"}}}
        return {"name": name, "template": {"metadata": {"labels": labels}, "spec": {"template": pod}}}

    trains = {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}
    jobs = [job("launcher", **trains), job("node")] if "mpi" in policy else [job("node", **trains)]
    return trainer("ClusterTrainingRuntime", "r", at, mlPolicy=policy, template={"spec": {"replicatedJobs": jobs}})


def gangs(result):
    return [(group.data["minMember"], group.data["minResources"]) for group in result.groups]


def test_a_training_job_has_no_pods_until_it_is_enqueued():
    policy = {"schedulingPolicy": {"queue": "q", "minAvailable": 3}}
    job = kubeflow("PyTorchJob", {"Master": role(), "Worker": role(3, cpu=2)}, runPolicy=policy)
    result = run(make.queue("q", capability={"cpu": "4"}), job)
    assert (gangs(result), result.pods) == ([(3, {"cpu": 5})], {})
    assert result.why("pytorchjob/j")["group-not-enqueued"]["missing"] == 4


@pytest.mark.parametrize(
    ("restart", "code", "state"),
    [("OnFailure", 1, "Running"), ("Never", 1, "Failed"), ("ExitCode", 1, "Failed"), ("ExitCode", 137, "Running")],
)
def test_a_failed_worker_is_retried_by_its_restart_policy(restart, code, state):
    job = kubeflow("PyTorchJob", {"Master": role(), "Worker": role(2, restart)})
    result = run(job, steps=[step(5, exit="pod/j-worker-1", code=code)])
    assert (result["pytorchjob/j"].state, result["pod/j-worker-1"].state) == (state, state)


@pytest.mark.parametrize(
    ("clean", "left"), [(None, {"j-chief-0", "j-ps-0"}), ("Running", {"j-chief-0"}), ("All", set())]
)
def test_the_chief_ends_a_tensorflow_job(clean, left):
    result = run(kubeflow("TFJob", {"Chief": role(run_for=4), "PS": role()}, runPolicy={"cleanPodPolicy": clean}))
    assert (result["tfjob/j"].state, set(result.pods), result.groups) == ("Completed", left, [])


def test_an_mpi_launcher_that_waits_for_its_workers_holds_up_the_gang():
    roles = {"Launcher": role(), "Worker": role(2, cpu=4)}
    at_once = run(kubeflow("MPIJob", roles, "v2beta1"))
    assert (gangs(at_once), at_once.states) == ([(3, {"cpu": 9})], {"Running": 3})
    waiting = run(kubeflow("MPIJob", roles, "v2beta1", launcherCreationPolicy="WaitForWorkersReady"))
    assert (waiting.states, waiting.why("mpijob/j")["waits-for-pod"]["pod"]) == (
        {"Pending": 2},
        "pod/default/j-worker-0",
    )


@pytest.mark.parametrize(
    ("policy", "members", "cpu"), [({}, 3, 12), ({"mpi": {}}, 4, 13), ({"mpi": {"runLauncherAsNode": True}}, 3, 12)]
)
def test_a_train_job_waits_for_its_runtime_and_overrides_it(policy, members, cpu):
    nodes = {"numNodes": 3, "resourcesPerNode": {"requests": {"cpu": "4"}}}
    result = run(trainer("TrainJob", "j", runtimeRef={"name": "r"}, trainer=nodes), runtime(at=5, numNodes=1, **policy))
    assert result.at(4).why("trainjob/j") == {"template-missing": {"template": "clustertrainingruntime/r"}}
    assert (gangs(result), result.states) == ([(members, {"cpu": cpu, "memory": members * GIB})], {"Running": members})


@pytest.mark.parametrize(("autoscales", "members", "head_cpu"), [(False, 7, 1), (True, 3, 1.5)])
def test_a_ray_clusters_gang_is_its_minimum_when_it_autoscales(autoscales, members, head_cpu):
    result = run(make.manifest("ray.io/v1", "RayCluster", "j", spec=ray_cluster(enableInTreeAutoscaling=autoscales)))
    assert (gangs(result), result.states) == (
        [(members, {"cpu": members, "nvidia.com/gpu": members - 1})],
        {"Running": 7},
    )
    assert next(iter(result.pods.values())).data["request"]["cpu"] == head_cpu


@pytest.mark.parametrize(("shuts_down", "running"), [(False, 7), (True, 0)])
def test_a_ray_job_keeps_its_cluster_unless_told_otherwise(shuts_down, running):
    spec = {
        "rayClusterSpec": ray_cluster(),
        "submitterPodTemplate": make.template(run_for=5),
        "shutdownAfterJobFinishes": shuts_down,
    }
    result = run(make.manifest("ray.io/v1", "RayJob", "j", spec=spec))
    assert gangs(result.at(3)) == [(7, {"cpu": 8, "nvidia.com/gpu": 6})]
    assert (result["rayjob/j"].state, result.states.get("Running", 0)) == ("Completed", running)


@pytest.mark.parametrize(
    ("spec", "mebibytes"),
    [
        ({}, 1024 + 384),
        ({"driver": {"memory": "8g"}}, 8192 + 819),
        ({"driver": {"memory": "8g"}, "type": "Python"}, 8192 + 3276),
        ({"driver": {"memory": "512m", "memoryOverhead": "1g"}}, 512 + 1024),
    ],
)
def test_spark_adds_an_overhead_to_the_heap(spec, mebibytes):
    assert run(spark(**spec))["pod/j-driver"].data["request"] == {"cpu": 1, "memory": mebibytes * 2**20}


def test_spark_executors_live_while_the_driver_runs():
    hints = {"playground/start-takes": "3s", "playground/run-for": "5s"}
    result = run(spark(driver={"annotations": hints}))
    assert [len(result.at(second).pods) for second in (2, 6, 10)] == [1, 3, 1]
    assert result["sparkapplication/j"].state == "Completed"


def test_a_leader_worker_group_that_loses_a_pod_is_made_anew():
    result = run(leader_workers(), steps=[step(5, delete="pod/j-1-2")])
    assert {name for name, pod in result.pods.items() if pod.created} == {"j-1", "j-1-1", "j-1-2"}
    assert ([members for members, _ in gangs(result)], result.states) == ([3, 3], {"Running": 6})


def test_workers_that_wait_for_their_leader_are_no_gang():
    result = run(leader_workers(startupPolicy="LeaderReady", replicas=1))
    assert (gangs(result)[0][0], result.played.started("j-0"), result.played.started("j-0-1")) == (1, 0, 1)


def test_the_operator_is_a_stated_assumption():
    assert "assumed-operator" in [problem.code for problem in run(spark()).played.simulation.problems]


@pytest.mark.parametrize("workload", [spark(), leader_workers(), kubeflow("TFJob", {"Worker": role(2)})])
def test_a_dump_of_an_operators_workload_makes_nothing_twice(workload):
    before = run(workload)
    renamed = [
        item | {"metadata": item["metadata"] | {"name": f"{item['metadata']['name']}-x"}}
        if item["kind"] == "Pod"
        else item
        for item in before.dump()
    ]
    for dump in before.dump(), renamed:
        after = run(*dump, node=False)
        assert (after.states, len(after.groups)) == (before.states, len(before.groups))

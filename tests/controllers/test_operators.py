import pytest

from tests.support import objects as make
from tests.support.operators import kubeflow, leader_workers, ray_cluster, role, runtime, spark, trainer
from tests.support.workloads import run, step

GIB = 2**30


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


def test_spark_has_the_operators_defaults():
    result = run(spark(driver={}, executor={}))
    assert (gangs(result), list(result.pods)) == ([(1, {"cpu": 2})], ["j-driver", "j-exec-1"])


def test_spark_conf_sizes_the_pods_but_not_the_podgroup():
    conf = {"instances": "10", "cores": "4", "pyspark.memory": "4g", "resource.gpu.amount": "1"}
    conf = {f"spark.executor.{name}": value for name, value in (conf | {"resource.gpu.vendor": "nvidia.com"}).items()}
    conf |= {"spark.memory.offHeap.enabled": "true", "spark.memory.offHeap.size": "4g"}
    result = run(spark(type="Python", driver={}, executor={"memory": "2g"}, sparkConf=conf))
    assert (gangs(result), result.states) == ([(1, {"cpu": 1})], {"Running": 11})
    memory = (2048 + 819 + 4096 + 4096) * 2**20
    assert result["pod/j-exec-10"].data["request"] == {"cpu": 4, "memory": memory, "nvidia.com/gpu": 1}


def test_a_spark_application_whose_driver_is_deleted_fails():
    result = run(spark(), steps=[step(10, delete="pod/j-driver")])
    assert (result["sparkapplication/j"].state, result.pods, result.groups) == ("Failed", {}, [])
    assert list(result.why("sparkapplication/j")) == ["job-stopped", "driver-lost", "deleted"]


@pytest.mark.parametrize(
    ("policy", "submitted", "state"),
    [
        ({"type": "OnFailure"}, [0], "Failed"),
        ({"type": "OnFailure", "onFailureRetries": 2}, [0, 5, 15], "Failed"),
        ({"type": "Always", "onFailureRetryInterval": 3}, [0, 3, 9, 18], "Running"),
    ],
)
def test_spark_submits_again_by_its_restart_policy(policy, submitted, state):
    crashes = {"annotations": {"playground/run-for": "2s", "playground/exit-code": "1"}}
    result = run(spark(driver=crashes, restartPolicy=policy), until=19)
    assert [at for phase, at in result.phases("pod", "j-driver") if phase == "Pending"] == submitted
    assert result["sparkapplication/j"].state == state


def test_an_edit_of_a_spark_application_runs_it_anew():
    result = run(spark(), steps=[step(5, patch="sparkapp/j", **{"with": {"spec": {"executor": {"cores": 2}}}})])
    assert (result["pod/j-driver"].created, result["pod/j-exec-1"].data["request"]["cpu"]) == (5000, 2)


def test_spark_and_trainer_pass_their_volumes_on_to_the_pods_that_mount_them():
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "absent"}}]
    result = run(spark(volumes=volumes, executor={"volumeMounts": [{"name": "data", "mountPath": "/data"}]}))
    assert (result["pod/j-driver"].state, result["pod/j-exec-1"].state) == ("Running", "Pending")
    override = {"targetJobs": [{"name": "node"}], "spec": {"volumes": volumes}}
    job = trainer("TrainJob", "j", runtimeRef={"name": "r"}, podTemplateOverrides=[override])
    assert run(job, runtime()).states == {"Pending": 1}


def test_spark_refuses_a_node_selector_in_two_places():
    (refusal,) = run(spark(nodeSelector={"a": "b"}, driver={"nodeSelector": {"c": "d"}})).refusals
    assert "node selector cannot be defined at both" in refusal.message


def test_a_train_job_has_no_gang_unless_its_runtime_asks_for_one():
    job = trainer("TrainJob", "j", runtimeRef={"name": "r"}, trainer={"numNodes": 3})
    documents = make.node("n", cpu=2), job, runtime(gang=False, scheduler=None)
    result = run(*documents, node=False)
    assert (result.groups, result.states) == ([], {"Running": 2, "Pending": 1})


def test_a_workload_that_multi_kueue_manages_gets_no_pods():
    result = run(kubeflow("TFJob", {"Worker": role()}, runPolicy={"managedBy": "kueue.x-k8s.io/multikueue"}))
    assert (result.pods, list(result.why("tfjob/j"))) == ({}, ["managed-elsewhere"])


@pytest.mark.parametrize(
    ("limits", "created"), [({}, [6000, 5500]), ({"maxUnavailable": 2}, [5500, 5500]), ({"partition": 1}, [0, 5500])]
)
def test_a_leader_worker_set_rolls_out_from_its_last_group(limits, created):
    result = run(leader_workers(), leader_workers(5.5, cpu=2, rolloutStrategy={"rollingUpdateConfiguration": limits}))
    assert ([result[f"pod/j-{n}-2"].created for n in (0, 1)], result.states) == (created, {"Running": 6})
    assert len(result.groups) == 2


@pytest.mark.parametrize(("startup", "racks"), [("LeaderReady", 2), ("LeaderCreated", 0)])
def test_exclusive_topology_gives_each_group_a_domain_and_holds_up_a_gang(startup, racks):
    nodes = [make.node(f"{rack}{n}", labels={"rack": rack}) for rack in "ab" for n in (0, 1)]
    exclusive = {"leaderworkerset.sigs.k8s.io/exclusive-topology": "rack"}
    result = run(*nodes, leader_workers(annotations=exclusive, startupPolicy=startup), node=False)
    placed = [(name[2], pod.data["node"][0]) for name, pod in result.pods.items() if "node" in pod.data]
    assert (len(placed), len(set(placed)), len({rack for _, rack in placed})) == (3 * racks, racks, racks)


def test_a_budget_over_a_leader_worker_set_knows_its_scale():
    spec = {"selector": {"matchLabels": {"leaderworkerset.sigs.k8s.io/name": "j"}}, "maxUnavailable": 3}
    result = run(leader_workers(), make.manifest("policy/v1", "PodDisruptionBudget", "keep", spec=spec))
    assert result.state.manifest(result["poddisruptionbudget/keep"])["status"]["disruptionsAllowed"] == 3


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

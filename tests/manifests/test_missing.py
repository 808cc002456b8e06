import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.outcome import as_file

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
APART = {"labelSelector": {"matchLabels": {"app": "a"}}, "topologyKey": "kubernetes.io/hostname"}
NEW_CARDS = {"matchExpressions": [{"key": "generation", "operator": "Gt", "values": ["4"]}]}
SPARK = {
    "type": "Python",
    "batchScheduler": "volcano",
    "batchSchedulerOptions": {"queue": "etl"},
    "driver": {"cores": 1, "memory": "1g"},
    "executor": {"instances": 4, "cores": 20, "memory": "100g"},
}
TRAIN = {
    "runtimeRef": {"name": "torch-distributed"},
    "trainer": {"numNodes": 5, "resourcesPerNode": {"limits": make.resources(gpu=8)}},
}
ALONE = {
    "large pods": make.job("a", 5, cpu=100, memory=900, gpu=8, queue="team", priority="high"),
    "selector": make.job("a", 5, nodeSelector={"pool": "x"}, more={"example.com/fpga": 3}),
    "node affinity": make.job("a", 5, affinity={"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [NEW_CARDS]}}}),
    "one to a node": make.job("a", 5, labels={"app": "a"}, affinity={"podAntiAffinity": {REQUIRED: [APART]}}),
    "two pools": make.job(
        "a", tasks=[make.task("m", 2, cpu=16), make.task("w", 3, cpu=16, nodeSelector={"pool": "x"})]
    ),
    "bound": make.pod("a", count=5, cpu=10, nodeName="mine"),
    "spark": make.manifest("sparkoperator.k8s.io/v1beta2", "SparkApplication", "a", spec=SPARK),
    "train job": make.manifest("trainer.kubeflow.org/v1alpha1", "TrainJob", "a", spec=TRAIN),
}


def missing_from(*documents):
    return find_missing(load([as_file(documents)]))


@pytest.mark.parametrize("case", ALONE)
def test_a_workload_pasted_alone_runs_once_filled(case):
    filled = load(fill_missing([as_file([ALONE[case]])], missing_from(ALONE[case])))
    assert find_missing(filled) == []
    assert [pod.state for pod in simulate(filled).state().records["pod"].values()] == ["Running"] * 5


def test_each_lack_is_named_once_with_its_line():
    found = missing_from(make.node("n"), make.job("a", queue="team", priority="low"), make.job("b", queue="team"))
    assert [(lack.kind, lack.name, lack.origin.line) for lack in found] == [
        ("queue", "team", 4),
        ("priorityclass", "low", 4),
    ]
    assert "kind: Queue" in found[0].to_json()["yaml"]


def test_what_cannot_be_guessed_is_only_named():
    flow = make.manifest("flow.volcano.sh/v1alpha1", "JobFlow", "f", spec={"flows": [{"name": "step"}]})
    found = missing_from(make.node("n"), flow, make.pod("p", group="g"))
    assert [(lack.kind, lack.name, lack.documents) for lack in found] == [
        ("jobtemplate", "step", ()),
        ("podgroup", "g", ()),
    ]
    assert fill_missing([], found) == ()


def test_what_is_built_in_or_comes_later_is_not_missing():
    job = make.job("a", queue="late", priority="system-node-critical", labels={"queue": "just-a-label"})
    assert missing_from(make.node("n", at=5), make.queue("late", at=5, parent="root"), job) == []


def test_the_group_name_in_a_volcano_jobs_template_names_nothing():
    job = make.job("j", annotations={"scheduling.k8s.io/group-name": "absent"})
    assert find_missing(load([as_file([make.node("n"), job])])) == []


def test_a_typo_is_not_made_into_an_object():
    [lack] = missing_from(make.node("n"), make.queue("research"), make.job("a", queue="reserch"))
    assert "did you mean research?" in lack.message
    assert fill_missing([], [lack]) == ()
    assert lack.to_json()["documents"] == []


def test_one_more_of_a_series_is_no_typo():
    [lack] = missing_from(make.node("n"), make.queue("team-a"), make.job("a", queue="team-b"))
    assert [document["metadata"]["name"] for document in lack.stand_ins] == ["team-b"]


@pytest.mark.parametrize("asking", [make.job("a", queue="deleted"), dumped(make.podgroup("a", queue="deleted"))])
def test_a_queue_that_the_cluster_lacks_too_is_the_cause_and_is_not_added(asking):
    [lack] = missing_from(dumped(make.node("n")), dumped(make.queue("research")), asking)
    assert (lack.name, lack.stand_ins) == ("deleted", ())


def test_nodes_fit_a_podgroup_whose_owner_and_pods_were_not_dumped():
    group = make.podgroup("train", minResources=make.resources(cpu=4, gpu=1))
    alone = dumped(group, owner=("batch.volcano.sh/v1alpha1", "Job", "train"), status={"phase": "Pending"})
    filled = load(fill_missing([as_file([alone])], missing_from(alone)))
    assert simulate(filled).state().find("podgroup/default/train").state == "Inqueue"


def test_nodes_that_were_made_up_are_never_blamed():
    together = {"podAffinity": {REQUIRED: [APART]}}
    job = make.job("a", 5, cpu=16, labels={"app": "a"}, affinity=together)
    run = simulate(load(fill_missing([as_file([job])], missing_from(job))))
    assert [cause.code for cause in run.undetermined["vcjob/default/a"]] == ["assumed-nodes"]

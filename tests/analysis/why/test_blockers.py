"""The first sentence, and the evidence, for each blocker."""

import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.analysis.why import explain
from scheduler_core.history.state import State
from tests.support.answers import assert_specific, fixes, lines, scenario_of, why
from tests.support.generated import generated
from tests.support.objects import conf, job, manifest, node, pod, podgroup, queue, steps, task, template
from tests.support.outcome import play

NO_ENQUEUE = conf("allocate, backfill", ["priority", "gang"], ["predicates", "nodeorder"])
FULL_QUEUE = (
    node("a", cpu=64, gpu=16),
    queue("research", capability={"nvidia.com/gpu": "8"}),
    job("train-a", 3, at=1, queue="research", gpu=2, run_for=60),
    job("train-b", 2, at=3, queue="research", gpu=2),
)


def test_a_full_queue():
    answer = why("vcjob/train-b", *FULL_QUEUE)
    assert answer.text == (
        "Not enqueued by proportion: queue research may hold 8 GPUs, 6 are taken (by train-a), and this job needs 4. "
        "No pods are created until it is enqueued."
    )
    assert (answer.waiting, answer.since) == (True, 3000)
    assert answer.volcano.startswith("queue resource quota insufficient")
    assert lines(answer, "patience")[1:] == ["train-a: holds 6 GPUs, ends at 1m2s"]


def test_the_time_given_for_patience_is_when_the_room_comes():
    assert play(*FULL_QUEUE, until=70).started("train-b-w-0") == pytest.approx(62, abs=2)


def test_a_checkpoint_gives_the_same_answers():
    state = simulate(scenario_of(*FULL_QUEUE)).state()
    assert explain(State.from_json(state.to_json())).to_json() == explain(state).to_json()


def test_a_generated_podgroup_goes_by_its_jobs_name():
    assert why("podgroup/train-b", *FULL_QUEUE).text == why("vcjob/train-b", *FULL_QUEUE).text


@pytest.mark.parametrize(
    ("documents", "text"),
    [
        (
            [node("a"), job("x", queue="absent")],
            "Queue absent does not exist. There is only default. Nothing was created.",
        ),
        ([node("a"), job("x", priorityClassName="absent")], "cannot create its pods. PriorityClass absent does not"),
        (
            [node("a"), job("x", schedulerName="volcano-scheduler")],
            "Its schedulerName is volcano-scheduler, not volcano",
        ),
        ([node("a"), job("x", schedulingGates=[{"name": "quota"}])], "The scheduling gate quota holds back 1 pod"),
        ([job("x")], "The input has no nodes."),
        ([node("a"), job("x", gpu=1)], "Not enqueued by overcommit: no node has any nvidia.com/gpu"),
        ([node("a", unschedulable=True), job("x")], "No node accepts x-w-0: 1 node is cordoned."),
        ([node("a"), job("x", nodeSelector={"disk": "ssd"})], "1 node is outside its nodeSelector disk=ssd."),
        ([node("a", taints=[{"key": "k", "effect": "NoSchedule"}]), job("x")], "1 node is tainted k:NoSchedule"),
        ([NO_ENQUEUE, node("a", 4), node("b", 6), job("x", cpu=8)], "it needs 8 CPUs, and the largest node has 6."),
        (
            [NO_ENQUEUE, node("a", 4), job("x", 3, cpu=2)],
            "Only 2 of the gang's 3 pods can be placed, so none starts.",
        ),
        ([conf("enqueue, allocate"), node("a"), job("x", cpu=0)], "Only backfill places pods that request nothing"),
        (
            [
                node("a"),
                job(
                    "x",
                    tasks=[
                        task("a", annotations={"playground/start-takes": "1h"}),
                        task("b") | {"dependsOn": {"name": ["a"]}},
                    ],
                    minimum=1,
                ),
            ],
            "Task b depends on a (0 of 1 ready)",
        ),
        (
            [
                node("a", 1),
                queue("q"),
                job("hog", run_for=5),
                job("x", at=1, queue="q"),
                steps({"at": "3s", "command": "CloseQueue", "target": "queue/q"}),
            ],
            "queue q is Closing",
        ),
    ],
)
def test_each_blocker_is_named(documents, text):
    answer = why("vcjob/x", *documents)
    assert text in answer.text
    assert answer.waiting
    assert_specific(answer)


def test_a_dependency_inside_the_gangs_minimum_is_a_deadlock():
    documents = (node("a"), job("x", tasks=[task("a"), task("b", 2) | {"dependsOn": {"name": ["a"]}}]))
    assert why("vcjob/x", *documents).text.endswith("task b has its own minimum of 2 pods, and it has none.")
    assert fixes("vcjob/x", *documents)["minimum"].title == "Lower its minAvailable from 3 to 1"


def test_too_few_members():
    answer = why("podgroup/g", node("a"), podgroup("g", 3), pod("p", group="g", count=2))
    assert answer.text == "Skipped by gang: the PodGroup needs 3 pods, and has only 2."


def test_fragmentation_and_the_one_job_that_must_end():
    nodes = [node(name, gpu=4) for name in "abcd"]
    small = [
        job(f"s{name}", gpu=1, nodeSelector={"kubernetes.io/hostname": name}, run_for=end)
        for name, end in zip("abcd", (90, 40, 70, 80), strict=True)
    ]
    answer = why("vcjob/x", *nodes, *small, job("x", at=3, gpu=4))
    assert answer.text == "No node has room for x-w-0: it needs 4 GPUs on one node; 12 are free, but at most 3 on one."
    assert "Node a comes closest: it has 3 GPUs free, and the pod needs 4 GPUs." in lines(answer, "gate")
    assert lines(answer, "patience")[1:] == ["sb: holds 1 GPU, ends at 41s"]


def test_a_job_larger_than_the_cluster_is_told_not_to_wait():
    answer = why("vcjob/x", NO_ENQUEUE, node("a", 4), job("x", 3, cpu=2))
    assert lines(answer, "patience") == [
        "Waiting will not help: it needs room for 3 such pods, and even without the other jobs, the nodes that "
        "accept it have room for 2."
    ]


@pytest.mark.parametrize(("stop_takes", "patience"), [("never", "Waiting will not help"), (60, "free at 1m2s")])
def test_waiting_for_a_terminating_pod(stop_takes, patience):
    going = pod("old", cpu=8, stop_takes=stop_takes, terminationGracePeriodSeconds=5)
    documents = (NO_ENQUEUE, node("a"), going, job("x", at=3), steps({"at": "2s", "delete": "pod/old"}))
    answer = why("vcjob/x", *documents)
    assert "Pod old has been terminating for 18s, past its grace period of 5s" in answer.text
    assert patience in lines(answer, "patience")[0]
    assert "still holds 8 CPUs on a" in why("pod/old", *documents).text


def test_a_deployment_answers_for_its_pods():
    shape = template(cpu=3, labels={"app": "web"})
    del shape["spec"]["restartPolicy"]
    spec = {"replicas": 3, "selector": {"matchLabels": {"app": "web"}}, "template": shape}
    answer = why("deployment/web", NO_ENQUEUE, node("a"), manifest("apps/v1", "Deployment", "web", spec=spec))
    assert "it needs 3 CPUs, and only 2 are free (taken by web)" in answer.text


def test_what_runs_does_not_wait():
    answer = why("vcjob/train-a", *FULL_QUEUE)
    assert (answer.waiting, answer.text) == (False, "It does not wait: it has had 3 pods on a since 2s.")


def test_a_queues_share_with_its_arithmetic():
    jobs = [job("x", 12, minimum=1, queue="a"), job("y", 2, minimum=1, queue="b")]
    answer = why("queue/a", node("n", 12), queue("a", weight=1), queue("b", weight=3), *jobs)
    assert answer.text == "Queue a is Open and holds 10 of the 10 CPUs that it deserves; 1 job waits in it."
    assert lines(answer, "share") == [
        "By proportion, queue a deserves 10 CPUs:",
        "weight 1 of 4 among the queues that have jobs, times 12 CPUs in the cluster, is 3",
        "plus 7 that other queues do not request, or may not hold",
        "its pods request 12",
    ]


def test_a_queues_share_under_capacity():
    capacity = conf("enqueue, allocate", ["gang"], ["predicates", "capacity"])
    stated = queue("a", deserved={"cpu": "2"}, capability={"cpu": "4"})
    answer = why("queue/a", capacity, node("n"), stated, job("x", 6, minimum=1, queue="a"))
    assert lines(answer, "share")[1:] == [
        "its spec.deserved says 2",
        "it may borrow up to its capability of 4",
        "its pods request 6",
    ]


def test_a_misspelt_name_gets_the_near_one():
    with pytest.raises(UnknownObject, match="did you mean vcjob/default/train-b"):
        why("vcjob/trian-b", *FULL_QUEUE)


@pytest.mark.parametrize("seed", range(40))
def test_all_that_waits_in_a_generated_run_has_a_specific_reason(seed):
    run = simulate(scenario_of(*generated(seed), until=None))
    state = run.state()
    answers = explain(state).answers
    for answer in answers if run.outcome.ended == "settled" else ():
        assert_specific(answer)
    unexplained = {pod.data["group"] for pod in state.records["pod"].values() if pod.state == "Pending"}
    assert unexplained <= {answer.group and answer.group.partition("/")[2] for answer in answers}
    for ref in [record.ref for kind in ("queue", "pod") for record in state.records[kind].values()]:
        assert explain(state, ref).answers[0].text.endswith(".")

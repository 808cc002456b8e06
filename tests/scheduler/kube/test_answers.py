"""What `why`, `fix` and the list of jobs say of kube-scheduler's pods."""

import pytest

from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.state import State
from scheduler_core.model.pods import GROUP_ANNOTATION, QUEUE_ANNOTATION
from tests.support import kube
from tests.support import objects as make
from tests.support.answers import dumped, fixes, lines, scenario_of, why
from tests.support.outcome import play

FULL = make.node("n", gpu=8), make.job("train", gpu=8, run_for=100), kube.deployment("web", 1, at=5, gpu=2)
EVICTING = *kube.CLASSES, make.node("n", 2), kube.deployment("web", 2), kube.pod("urgent", "high", at=5, cpu=2)


def test_why_names_the_scheduler_the_holder_and_its_end():
    answer = why("deploy/web", *FULL)
    assert answer.text.startswith("It is scheduled by default-scheduler, not by Volcano. No node has room for web-")
    assert answer.text.endswith("it needs 2 GPUs, and none is free (taken by train).")
    assert "cannot be evicted: its priority is the same" in lines(answer, "preemption")[1]
    assert lines(answer, "patience")[1] == "train: holds 8 GPUs, ends at 1m41s"
    assert (answer.speaker, answer.volcano[:25]) == ("kube-scheduler", "0/1 nodes are available: ")


def test_why_says_what_a_nominated_pod_waits_for():
    slow = kube.pod("slow", "low", nodeName="n", stop_takes=60)
    answer = why("pod/urgent", *kube.CLASSES, make.node("n", 1), slow, kube.pod("urgent", "high", at=5))
    assert answer.text.endswith("on n (nominated), and waits for slow to finish terminating.")
    assert lines(answer, "patience") == ["The room is free at 1m5s, when the last of those pods has gone."]


def test_fix_leaves_volcanos_configuration_alone():
    assert sorted(fixes("deploy/web", *FULL)) == ["nodes", "priority"]


def test_a_fix_counts_the_bare_pod_that_it_evicts():
    documents = make.node("n", 1), kube.pod("agent", nodeName="n"), kube.deployment("web", 1, at=5)
    assert [cost.text for cost in fixes("deploy/web", *documents)["priority"].costs] == ["evicts 1 pod of agent"]


def test_a_workload_keeps_its_start_and_its_evictions_once_its_pods_have_gone():
    state = play(*EVICTING).state
    for one in state, State.from_json(state.to_json()):
        assert [(job.started, job.evictions) for job in jobs_of(one) if job.ref == "deployment/default/web"] == [(0, 2)]
    assert (
        "by default-scheduler to make room for urgent: that job has a higher priority (100 against 0)"
        in lines(why("deploy/web", *EVICTING), "eviction")[0]
    )


def test_a_dumped_deployment_gets_its_gpus_back_when_its_pod_ends():
    template = kube.deployment("inference", 1, gpu=8)
    replicaset = dumped(template | {"kind": "ReplicaSet"})
    held = kube.pod("inference-abcde", gpu=8, nodeName="n", labels={"app": "inference"})
    pod = dumped(held, owner=("apps/v1", "ReplicaSet", "inference"), status={"phase": "Running"})
    played = play(
        make.node("n", gpu=8), replicaset, pod, make.job("train", gpu=8), until=None, assume_run_for=7_200_000
    )
    assert played.running == {"inference": 1}


@pytest.mark.parametrize(("annotation", "warnings"), [(GROUP_ANNOTATION, 1), (QUEUE_ANNOTATION, 1), ("team", 0)])
def test_a_pod_that_is_meant_for_volcano_and_does_not_name_it_is_pointed_out(annotation, warnings):
    unnamed = kube.deployment("web", 1, annotations={annotation: "a"})
    del unnamed["spec"]["template"]["spec"]["schedulerName"]
    said = [problem.message for problem in scenario_of(unnamed).problems]
    assert sum("add `schedulerName: volcano`" in message for message in said) == warnings

"""A misspelt name, label or resource: `why` says what exists, and `fix` corrects it first."""

import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.missing.objects import find_missing
from tests.support.answers import fixes, placed_pods, scenario_of, why
from tests.support.objects import conf, job, node, pod, podgroup, priority_class, queue
from tests.support.workloads import replicated

CLUSTER = [node("a", gpu=4, labels={"gpu-type": "A100"}), queue("research"), priority_class("urgent", 9)]
GPUS = {"nvidia.com/gpus": 1}
GPU_CORRECTED = "Correct the resource nvidia.com/gpus to nvidia.com/gpu"


def affinity(key, *values):
    terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": list(values)}]}]
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}


@pytest.mark.parametrize(
    ("name", "documents", "words", "title"),
    [
        ("vcjob/x", [job("x", queue="reserach")], "Did you mean research?", "Correct the Queue reserach to research"),
        (
            "podgroup/x",
            [podgroup("x", queue="reserach"), pod("p", group="x")],
            "Did you mean research?",
            "Correct the Queue reserach to research",
        ),
        (
            "pod/x",
            [pod("x", priorityClassName="urgnet")],
            "Did you mean urgent?",
            "Correct the PriorityClass urgnet to urgent",
        ),
        (
            "vcjob/x",
            [job("x", nodeSelector={"gpu-type": "a100"})],
            "On the nodes, gpu-type is A100.",
            "Correct gpu-type=a100 to A100",
        ),
        (
            "vcjob/x",
            [job("x", affinity=affinity("gpu-type", "t4", "a100"))],
            "On the nodes, gpu-type is A100.",
            "Correct gpu-type=a100 to A100",
        ),
        (
            "deployment/x",
            [replicated("Deployment", "x", nodeSelector={"gpu_type": "A100"})],
            "No node has the label gpu_type; did you mean gpu-type?",
            "Correct the label gpu_type to gpu-type",
        ),
        (
            "vcjob/x",
            [job("x", affinity=affinity("gputype", "A100"))],
            "did you mean gpu-type?",
            "Correct the label gputype to gpu-type",
        ),
        ("vcjob/x", [job("x", more=GPUS)], "no node has any nvidia.com/gpus", GPU_CORRECTED),
        ("vcjob/x", [conf("allocate"), job("x", more=GPUS)], "No node has any nvidia.com/gpus", GPU_CORRECTED),
        ("vcjob/x", [conf("allocate", ["predicates"]), job("x", more=GPUS)], "mean nvidia.com/gpu?", GPU_CORRECTED),
        (
            "podgroup/x",
            [podgroup("x", minResources={"nvidia.com/gpus": "1"}), pod("p", group="x", more=GPUS)],
            "Did you mean nvidia.com/gpu?",
            GPU_CORRECTED,
        ),
    ],
)
def test_a_typo_is_pointed_out_and_corrected_first(name, documents, words, title):
    assert words in why(name, *CLUSTER, *documents).text
    first = find_fixes(scenario_of(*CLUSTER, *documents), parse_ref(name)).fixes[0]
    assert (first.kind, first.title) == ("spelling", title)
    assert placed_pods(first.scenario, parse_ref(name))


@pytest.mark.parametrize(
    ("workload", "words"),
    [
        (job("x", queue="sales"), "Queue sales does not exist. There are default and research."),
        (job("x", nodeSelector={"gpu-type": "H100"}), "On the nodes, gpu-type is A100."),
        (job("x", nodeSelector={"disk": "ssd"}), "No node has the label disk."),
        (job("x", more={"example.com/fpga": 1}), "The nodes offer nvidia.com/gpu."),
    ],
)
def test_where_nothing_is_near_it_says_what_exists_and_corrects_nothing(workload, words):
    assert words in why("vcjob/x", *CLUSTER, workload).text
    assert "spelling" not in fixes("vcjob/x", *CLUSTER, workload)


def test_a_queue_that_comes_too_late_is_no_typo():
    documents = [*CLUSTER, job("x", queue="research2"), queue("research2", at=5)]
    assert "mean" not in why("vcjob/x", *documents).text
    assert set(fixes("vcjob/x", *documents)) == {"missing"}


def test_a_class_whose_absence_stops_nothing_is_still_pointed_out():
    [missing] = find_missing(scenario_of(*CLUSTER, job("x", priority="urgnet")))
    assert missing.message.endswith("(did you mean urgent?)")


def test_a_refused_job_is_not_said_to_wait():
    report = find_fixes(scenario_of(*CLUSTER, job("x", gpu=0.5)), "vcjob/default/x")
    assert report.text.startswith("vcjob/x is not admitted. Refused by")
    assert report.text.count("resources.limits[") == 1

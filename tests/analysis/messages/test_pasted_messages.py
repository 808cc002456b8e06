"""Messages are found as people paste them, and one that is not known is never guessed at."""

import pytest

from scheduler_core.analysis.messages import read_files, read_message
from scheduler_core.analysis.messages.reading import MOST_CHARACTERS
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError
from tests.support.answers import dumped
from tests.support.objects import job, node, podgroup, queue
from tests.support.outcome import as_file

GANG = "3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 3 Unschedulable"
NO_PODS = "1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable"
DESCRIBED = f"""\
Name:         train-4f1c
API Version:  scheduling.volcano.sh/v1beta1
Kind:         PodGroup
Status:
  Phase:  Pending
Events:
  Type     Reason         Age                From     Message
  ----     ------         ----               ----     -------
  Warning  Unschedulable  4s (x12 over 15s)  volcano  {NO_PODS}
  Normal   Unschedulable  3s (x13 over 15s)  volcano  queue resource quota insufficient
"""
PASTED = {
    DESCRIBED: ["queue resource quota insufficient"],
    GANG: ["pod group is not ready, N Pending"],
    f"PodGroup default:train unschedule,reason: {NO_PODS}": ["pod group is not ready, N minAvailable"],
    "message: '2/3 tasks in gang unschedulable: pod group is\r\n      ready, 1 Running, 1 minAvailable, 2 Pending'": [
        "pod group is ready, N Pending"
    ],
    f"{GANG}. Origin reason is a-0: 0/3 nodes are unavailable: 1 Insufficient nvidia.com/gpu, 2 node(s) had "
    "untolerated taint {node-role.kubernetes.io/control-plane: }.": [
        "Insufficient RESOURCE",
        "node(s) had untolerated taint(s)",
    ],
    "all nodes are unavailable: 3 node(s) resource fit failed.": ["Insufficient RESOURCE"],
    "all nodes are unavailable: 1 plugin TaintToleration predicates failed node(s) had taint {a: b}, that the pod "
    "didn't tolerate.": ["node(s) had untolerated taint(s)"],
    "'0/2 nodes are unavailable: 2 node(s) didn''t match Pod''s node affinity/selector.'": [
        "node(s) didn't match Pod's node affinity/selector"
    ],
    "Pod default/a-0 can possibly be assigned to gpu-1": ["can possibly be assigned to NODE"],
    "Pod default/a-0 can possibly be assigned to gpu-1, once resource is released": [
        "can possibly be assigned to NODE, once resource is released"
    ],
    "I0312 09:14:02.118  1 allocate.go:143] Namespace <ml> Queue <team> is overused, ignore it.": [
        "Queue <NAME> is overused"
    ],
    r'{"log":"I0312 a.go:131] Resource in cluster is overused, reject job \u003cml/a\u003e to be inqueue\n"}': [
        "resource in cluster is overused"
    ],
    "I0312 1 gang.go:9] Can \x1b[01;31m\x1b[Knot preempt\x1b[m\x1b[K task <ml/a-0> because job a ready num(2) <= Min": [
        "Can not preempt task … for gang-scheduling"
    ],
    "2m    Normal    Evict    podgroup/train-4f1c    reclaim": ["Pod is evicted, because of reclaim"],
}


def names(reading):
    return [cause.name for known in reading.messages for cause in known.causes]


def lone(phase, message=None, *others):
    conditions = [{"type": "Unschedulable", "status": "True", "message": message}] if message else []
    group = dumped(podgroup("train", queue="team"), status={"phase": phase, "conditions": conditions})
    return read_files([as_file([group, *others])])


@pytest.mark.parametrize("text", PASTED, ids=range(len(PASTED)))
def test_a_message_is_found_as_it_is_pasted(text):
    reading = read_files([SourceFile("pasted", text)])
    assert ([known.message.words for known in reading.messages], reading.cannot_tell) == (PASTED[text], False)


@pytest.mark.parametrize("text", ["Back-off restarting failed container", "error: it broke", "pod group is ready"])
def test_it_cannot_tell_of_any_other(text):
    reading = read_files([SourceFile("pasted", text)])
    assert (reading.cannot_tell, names(reading)) == (True, [])


def test_the_gangs_message_explains_no_refusal_that_is_not_known():
    reading = read_message(f"{GANG}. Origin reason is a-0: 0/3 nodes are unavailable: 3 numa node 0 is too warm.")
    assert (reading.unknown, reading.cannot_tell, names(reading)) == (["numa node 0 is too warm"], True, [])


def test_a_gang_is_no_cause_of_what_kube_scheduler_says():
    reading = read_message("0/3 nodes are available: 3 Insufficient cpu.")
    assert names(reading) == ["default-scheduler", "nodes-full", "fragmented", "larger-than-any-node"]


def test_a_lone_podgroups_phase_rules_causes_out():
    assert names(lone("Inqueue", NO_PODS)) == ["quota-refuses-pods", "podgroup-without-pods"]
    assert names(lone("Pending", NO_PODS, queue("team"))) == names(lone("Pending"))
    assert "queue-full" in names(lone("Pending"))
    assert names(lone("Running", GANG)) == []


def test_an_event_says_more_than_the_podgroup():
    about = {"kind": "PodGroup", "name": "train", "namespace": "default"}
    event = {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "train.17"}, "involvedObject": about}
    event |= {"reason": "Unschedulable", "message": "resource quota insufficient, requested: cpu 6"}
    assert names(lone("Pending", NO_PODS, event)) == ["namespace-quota", "quota-counts-twice"]
    assert names(read_files([as_file([event])])) == ["namespace-quota", "quota-counts-twice"]


def test_a_scenario_is_no_message():
    assert lone("Pending", NO_PODS, node("a")) is None
    assert read_files([as_file([job("train")])]) is None
    assert read_files([SourceFile("broken.yaml", f"kind: [{GANG}")]) is None


def test_a_log_past_the_limit_is_refused():
    with pytest.raises(InputError, match="keep the lines about one job"):
        read_message("x" * (MOST_CHARACTERS + 1))

"""A fix is replayed as its command would be run: on the objects as they were dumped."""

import json
from pathlib import Path

import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import dump_of, dumped, fixes, placed_pods, scenario_of
from tests.support.objects import conf, job, manifest, node, pod, podgroup, priority_class, queue, steps, template
from tests.support.shell import Shell
from tests.support.workloads import replicated

INPUTS = Path(__file__).parent / "inputs"
QUEUES = "queues.scheduling.volcano.sh"
CAPACITY = conf("allocate, reclaim", ["gang"], ["predicates", {"name": "capacity", "enableHierarchy": True}])


def written(name):
    return load([SourceFile(name, (INPUTS / f"{name}.yaml").read_text())])


def fix_of(kind, name, scenario):
    return next(fix for fix in find_fixes(scenario, parse_ref(name)).fixes if fix.kind == kind)


@pytest.fixture
def writes(tmp_path):
    """What a fix's command does, but for its checks: the resource and operations of a patch, or a deletion's path."""

    def of(fix):
        code, _, calls = Shell(tmp_path).run(fix.kubectl, CONTEXT="prod")
        assert code == 0
        return [
            (words[3], [one for one in json.loads(words[-1]) if one.pop("op") != "test"])
            if words[2] == "patch"
            else (words[2], words[3].removeprefix("--raw="))
            for words in (call.words for call in calls)
            if "--dry-run=server" not in words
        ]

    return of


def test_a_pod_keeps_the_tolerations_that_admission_gave_it(writes):
    fix = fix_of("toleration", "pod/p", dump_of(written("pod-toleration")))
    added = {"path": "/spec/tolerations/2", "value": {"key": "gpu", "value": "yes", "effect": "NoSchedule"}}
    assert writes(fix) == [("pods", [added])]
    assert placed_pods(fix.scenario, "pod/default/p") == 1


def test_a_deployments_minimum_is_lowered_on_its_podgroup_too(writes):
    fix = fix_of("minimum", "deployment/d", dump_of(written("deployment-minimum")))
    (deployment, _), (group, fields) = writes(fix)
    assert (deployment, group) == ("deployments.apps", "podgroups.scheduling.volcano.sh")
    assert {"path": "/spec/minMember", "value": 2} in fields
    assert {"path": "/spec/minResources/cpu", "value": "6"} in fields
    assert placed_pods(fix.scenario, "deployment/default/d") == 2
    assert fix.summary.startswith("starts at 0s, with 1 pod still pending;")


def test_a_statefulsets_pending_pod_is_deleted_after_the_patch(writes):
    fix = fix_of("toleration", "statefulset/s", dump_of(written("statefulset-toleration")))
    (patched, _), deleted = writes(fix)
    assert (patched, deleted) == ("statefulsets.apps", ("delete", "/api/v1/namespaces/default/pods/s-0"))
    assert '"path": "/spec/nodeName", "value": null' in fix.kubectl
    assert fix.destroys == ("Pod s-0 is deleted. It has not started.",)
    assert placed_pods(fix.scenario, "statefulset/default/s") == 2


def test_so_is_its_podgroup_where_that_has_a_copy_of_the_mistake(writes):
    dump = dump_of(scenario_of(node("a", gpu=4), replicated("StatefulSet", "s", more={"nvidia.com/gpus": 1})))
    _, (_, group), (_, first) = writes(fix_of("spelling", "statefulset/s", dump))
    assert ("/podgroups/podgroup-" in group, first.endswith("/pods/s-0")) == (True, True)


@pytest.mark.parametrize(
    ("name", "kind", "workload", "words"),
    [
        ("deployment-minimum", "minimum", "deployment/d", "edit its PodGroup too"),
        ("statefulset-toleration", "toleration", "statefulset/s", "then delete pod/s-0"),
    ],
)
def test_for_a_manifest_the_same_is_left_to_do_by_hand(name, kind, workload, words):
    fix = fix_of(kind, workload, written(name))
    assert fix.kubectl is None
    assert words in fix.by_hand[1].text


def test_the_configuration_is_patched_under_its_own_key(writes):
    [(_, [change])] = writes(fix_of("action", "vcjob/hi", written("helm-key")))
    assert change["path"] == "/data/volcano-scheduler-ci.conf"


def test_a_patch_that_admission_would_refuse_is_not_offered():
    def kinds(parents_share):
        queues = [queue("team", deserved={"cpu": parents_share}), queue("b", parent="team", deserved={"cpu": "4"})]
        jobs = [job("hog", 8, minimum=1), job("x", 6, at=3, queue="b")]
        dump = dump_of(scenario_of(CAPACITY, node("n"), *queues, *jobs))
        return {fix.kind for fix in find_fixes(dump, "vcjob/default/x").fixes}

    assert "deserved" in kinds("8") - kinds("4")


def test_a_podgroup_that_its_owner_would_change_back_gets_no_command():
    owner = ("batch.volcano.sh/v1alpha1", "Job", "x")
    pods = [dumped(pod(f"x-{n}", cpu=4, group="x-1"), owner=owner, status={"phase": "Pending"}) for n in range(3)]
    group = dumped(podgroup("x-1", 3), owner=owner, status={"phase": "Inqueue"})
    fix = fixes("vcjob/x", dumped(node("a")), group, *pods)["minimum"]
    assert (fix.kubectl, "would undo a patch" in fix.by_hand[0].text) == (None, True)


def test_a_node_that_a_selector_has_cordoned_since_the_dump_gets_no_command():
    cordon = steps({"at": "1s", "cordon": "nodes", "selector": "rack=1"})
    fix = fixes("vcjob/x", dumped(node("a", labels={"rack": "1"})), cordon, job("x", at=2))["uncordon"]
    assert (fix.kubectl, fix.starts_at) == (None, 3000)


def test_two_taints_are_tolerated_at_once(writes):
    taints = [{"key": key, "effect": "NoSchedule"} for key in "kl"]
    dump = dump_of(scenario_of(node("a", taints=taints), pod("x")))
    [(_, added)] = writes(fix_of("toleration", "pod/x", dump))
    assert [one["value"]["key"] for one in added] == ["k", "l"]


def test_a_dumped_pod_is_made_anew_without_its_old_podgroup():
    fix = fix_of("selector", "pod/x", dump_of(scenario_of(node("a"), pod("x", nodeSelector={"disk": "ssd"}))))
    assert (fix.remake, fix.kubectl, placed_pods(fix.scenario, "pod/default/x")) == (True, None, 1)


def test_an_edit_is_not_credited_with_what_making_the_job_anew_does():
    """Made anew, it lands on b and misses the drain, with or without its selector."""
    rack, packing = {"rack": "1"}, conf("allocate", ["gang"], ["predicates", "binpack"])
    nodes = [node("a", labels=rack), node("b", 6, labels=rack, at=3), node("c", taints=[])]
    dump = dump_of(scenario_of(packing, *nodes, job("x", cpu=6, nodeSelector=rack)))
    later = [steps({"at": "9s", "drain": "node/a"}), pod("hog", 5, cpu=6, nodeSelector=rack)]
    files = [*dump.files, *scenario_of(*later).files]
    found = find_fixes(load(files), "vcjob/default/x").fixes
    assert found
    assert "selector" not in {fix.kind for fix in found}


def test_a_selector_that_only_keeps_it_off_nodes_too_small_is_left_alone():
    nodes = [node("a", gpu=1, labels={"gpu": "yes"}), node("cpu-only")]
    jobs = [job(name, at=at, gpu=1, nodeSelector={"gpu": "yes"}) for at, name in enumerate(["hog", "x"])]
    tried = []
    find_fixes(
        scenario_of(conf("allocate", ["predicates"]), *nodes, *jobs),
        "vcjob/default/x",
        lambda *told: tried.append(told[2]),
    )
    assert "Add 1 node like a (8 CPUs and 1 GPU)" in tried
    assert "Remove its nodeSelector" not in tried


def test_a_priority_is_given_to_a_live_podgroup_alone(writes):
    preempting = conf("allocate, preempt", ["priority", "gang"], ["predicates"])
    waiting = (podgroup("x", at=3), pod("x", at=3, group="x"))
    dump = dump_of(scenario_of(preempting, node("a"), job("hog", 8, minimum=1), *waiting))
    assert [what for what, _ in writes(fix_of("priority", "podgroup/x", dump))] == [
        "create",
        "podgroups.scheduling.volcano.sh",
    ]


def test_a_name_in_a_dumped_template_is_corrected(writes):
    mistyped = replicated("Deployment", "x", priorityClassName="urgnet")
    fix = fix_of("spelling", "deployment/x", dump_of(scenario_of(node("a"), priority_class("urgent", 9), mistyped)))
    assert writes(fix) == [("deployments.apps", [{"path": "/spec/template/spec/priorityClassName", "value": "urgent"}])]


def test_a_suspended_job_is_resumed_by_a_patch(writes):
    batch = manifest("batch/v1", "Job", "x", spec={"suspend": True, "template": template()})
    fix = fix_of("resume", "job/x", dump_of(scenario_of(node("a"), batch)))
    assert writes(fix) == [("jobs.batch", [{"path": "/spec/suspend", "value": False}])]


def test_a_closing_queue_is_checked_without_its_webhook_and_is_open_before_it_is_patched():
    closing = dumped(queue("q", capability={"cpu": "1"}), status={"state": "Closing"})
    waiting = dumped(job("x", 2, queue="q"), status={"state": {"phase": "Pending"}})
    lines = fixes("vcjob/x", dumped(node("a")), closing, waiting)["open-queue+capability"].kubectl.split(" &&\n")
    assert not any("--dry-run" in line for line in lines)
    verbs = [line.rpartition('cluster}" ')[2].split()[:2] for line in lines]
    assert verbs[-4:] == [["patch", "--local"], ["create", "-f"], *([verb, QUEUES] for verb in ("wait", "patch"))]


def quota(**hard):
    return manifest("v1", "ResourceQuota", "q", spec={"hard": hard})


@pytest.mark.parametrize(
    ("name", "documents"),
    [
        ("vcjob/x", [job("x", 6)]),
        ("vcjob/x", [job("x", 6), conf("enqueue, allocate", ["gang", "resourcequota"], ["predicates"])]),
        ("deployment/x", [replicated("Deployment", "x", 6)]),
        ("deployment/x", [replicated("Deployment", "x", 6, schedulerName="default-scheduler")]),
        ("statefulset/x", [replicated("StatefulSet", "x", 6)]),
    ],
)
def test_a_quota_is_raised_until_all_the_pods_fit(name, documents, writes):
    fix = fix_of("quota", name, dump_of(scenario_of(node("a"), quota(**{"requests.cpu": "2"}), *documents)))
    assert writes(fix) == [("resourcequotas", [{"path": "/spec/hard/requests.cpu", "value": "6"}])]
    assert placed_pods(fix.scenario, parse_ref(name)) == 6


def test_what_a_dumped_quota_refused_is_submitted_again_after_the_patch():
    fix = fixes("pod/x", dumped(node("a")), dumped(quota(cpu="1")), pod("x", cpu=2))["quota"]
    assert (fix.starts_at, fix.note) == (1000, "It was refused, so submit it again afterwards.")


def test_a_victim_that_fails_is_said_to_fail():
    found = find_fixes(written("victim-fails"), "vcjob/default/gang").fixes
    fix = next(fix for fix in found if fix.kind == "reclaimable")
    assert "victim fails at" in fix.summary
    assert "victim fails at" in fix.destroys[0]
    assert fix.costs[0].to_json() | {"text": ""} == {
        "kind": "stops",
        "harm": "fails",
        "object": "vcjob/default/victim",
        "text": "",
    }

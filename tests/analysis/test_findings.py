from scheduler_core.analysis.compare.comparison import compare_variants
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.analysis.findings import MOST_OF_A_KIND
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import dumped, fixes, placed_pods, scenario_of, why
from tests.support.objects import conf, job, node, pod, podgroup, priority_class

PYTORCH = ("kubeflow.org/v1", "PyTorchJob", "train")
UNBOUND = "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims"


def findings(*documents, **settings):
    return simulate(scenario_of(*documents, **settings)).findings.findings


def pending(age=7200, **shape):
    """A dump in which a pod waits, and whose owner was left out."""
    status = {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "message": UNBOUND}]}
    return (
        dumped(node("a"), 0),
        dumped(podgroup("train"), age, PYTORCH, {"phase": "Inqueue"}),
        dumped(pod("train-0", group="train", **shape), age, PYTORCH, status),
    )


def test_a_run_in_which_all_starts_has_none():
    assert findings(node("a"), job("x")) == ()


def test_the_worst_comes_first():
    configuration = conf("allocate, preempt", ["priority", "gang"], ["predicates", "rescheduling"])
    jobs = [job("low", 8, minimum=1), job("high", at=3, priority="high"), job("huge", cpu=99), job("lost", queue="no")]
    found = findings(configuration, priority_class("high", 9), node("a"), *jobs)
    assert [(one.kind, one.object) for one in found] == [
        ("refused", "vcjob/default/lost"),
        ("never-started", "vcjob/default/huge"),
        ("stuck", "vcjob/default/low"),
        ("evicted", "vcjob/default/low"),
        ("not-simulated", None),
    ]
    assert "rescheduling" in found[-1].text


def test_a_loop_names_its_jobs():
    configuration = conf("allocate, preempt", ["gang"], ["predicates"])
    restarting = {"policies": [{"event": "PodEvicted", "action": "RestartJob"}], "maxRetry": 100000}
    jobs = [job("a", 8, minimum=1, spec=restarting), job("b", 8, at=3, minimum=1, spec=restarting)]
    found = next(one for one in findings(configuration, node("n"), *jobs, until=None) if one.kind == "looped")
    assert "evicted and come back" in found.text


def test_a_job_that_its_controller_gave_up_on_never_started():
    documents = (node("a"), job("x", priorityClassName="absent"))
    [found] = findings(*documents, until=600)
    assert found.kind == "never-started"
    assert "PriorityClass absent does not exist" in found.text
    assert fixes("vcjob/x", *documents, until=600)["missing"].starts_at == 1000


def test_many_of_a_kind_are_counted():
    found = findings(node("a"), *(job(f"x{n}", cpu=99) for n in range(MOST_OF_A_KIND + 7)))
    assert (len(found), found[-1].title) == (MOST_OF_A_KIND + 1, "And 7 more like that")


def test_a_dump_that_disagrees_is_first_with_its_own_message_and_likely_causes():
    volumes = [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]
    first = findings(*pending(volumes=volumes), job("huge", cpu=99))[0]
    assert (first.kind, first.object) == ("disagrees", "pytorchjob/default/train")
    assert "had been Pending for 2h, yet here it starts at once on a" in first.text
    assert first.details[0] == f"The cluster says: {UNBOUND}"
    assert "a volume (data)" in first.details[1]


def test_what_a_fix_starts_does_not_disagree_with_the_dump():
    zombie = dumped(pod("zombie", cpu=8, nodeName="a"), status={"phase": "Running"})
    zombie["metadata"]["deletionTimestamp"] = "2026-03-01T10:30:00Z"
    found = fixes("pytorchjob/train", *pending(), zombie)
    assert len(found) > 1
    for fix in found.values():
        fixed = simulate(load([SourceFile("fixed.yaml", fix.scenario)]))
        assert "disagrees" not in [one.kind for one in fixed.findings.findings]
        assert explain(fixed.state(), "pytorchjob/default/train").answers[0].text.startswith("It does not wait")


def test_a_comparison_says_that_its_base_disagrees_with_the_dump():
    scenario = scenario_of(*pending())
    runs = compare_variants([Variant("base", scenario), Variant("other", scenario)]).runs
    (note,), others = ([one for one in run["problems"] if one["code"] == "dump-disagrees"] for run in runs)
    assert note["message"].startswith("the dump shows pytorchjob/train waiting, and the replay does not")
    assert (note["severity"], others) == ("note", [])


def test_a_dumped_pod_without_a_spec_is_no_mistake():
    assert findings(node("a"), dumped({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}}, age=1)) == ()


def test_a_pod_made_a_moment_before_the_dump_does_not_disagree():
    assert findings(*pending(age=1)) == ()


def test_why_and_fix_follow_an_owner_that_was_not_dumped():
    dump = pending(nodeSelector={"disk": "ssd"})
    assert "outside its nodeSelector disk=ssd" in why("pytorchjob/train", *dump).text
    fix = fixes("pytorchjob/train", *dump)["selector"]
    assert fix.remake
    assert placed_pods(fix.scenario, "pytorchjob/default/train") == 1


def test_a_dumped_pod_that_terminates_without_a_node_holds_nothing():
    nowhere = dumped(pod("p"), status={"phase": "Pending"})
    nowhere["metadata"]["deletionTimestamp"] = "2026-03-01T10:00:00Z"
    documents = (conf("allocate", ["gang"], ["predicates"]), node("a", 1), nowhere, job("hog"), job("x", at=3))
    assert "none is free (taken by hog)" in why("vcjob/x", *documents).text
    answer = why("pod/p", *documents)
    assert (answer.state, answer.waiting) == ("Releasing", False)


def test_an_image_that_cannot_be_pulled_is_no_scheduling_problem():
    waiting = {"name": "main", "image": "bussybox", "state": {"waiting": {"reason": "ImagePullBackOff"}}}
    stuck = dumped(pod("p", nodeName="a"), status={"phase": "Pending", "containerStatuses": [waiting]})
    [found] = findings(dumped(node("a"), 0), stuck)
    assert (found.kind, found.fixable) == ("not-scheduling", False)
    assert "not a scheduling problem" in found.text

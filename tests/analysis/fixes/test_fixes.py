import json

import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import dumped, fixes, placed_pods, scenario_of
from tests.support.objects import conf, job, node, pod, podgroup, priority_class, queue, steps

X = "vcjob/default/x"
BARE = conf("allocate, backfill", ["priority", "gang"], ["predicates"])
CAPPED = (node("a"), queue("q", capability={"cpu": "4"}), job("hog", 3, queue="q"), job("x", 2, at=3, queue="q"))
ZOMBIE = (
    pod("old", cpu=8, stop_takes="never", terminationGracePeriodSeconds=5),
    steps({"at": "2s", "delete": "pod/old"}),
)
SHARED = (node("n"), queue("a"), queue("b"), job("hog", 8, minimum=1, queue="a"), job("x", 6, at=3, queue="b"))


@pytest.mark.parametrize(
    ("kind", "title", "documents"),
    [
        ("capability", "Raise the capability of queue q from 4 to 5 CPUs", CAPPED),
        ("minimum", "Lower its minAvailable from 5 to 4", [BARE, node("a"), job("x", 5, cpu=2)]),
        ("nodes", "Add 3 nodes like a (8 CPUs)", [node("a"), job("x", 7, cpu=4)]),
        ("selector", "Remove its nodeSelector", [node("a"), job("x", nodeSelector={"disk": "ssd"})]),
        (
            "toleration",
            "Tolerate the taint k=v:NoSchedule",
            [node("a", taints=[{"key": "k", "value": "v", "effect": "NoSchedule"}]), job("x")],
        ),
        ("uncordon", "Uncordon a", [node("a", unschedulable=True), job("x")]),
        ("action", "Add the action backfill", [conf("enqueue, allocate"), node("a"), job("x", cpu=0)]),
        ("force-delete", "Force-delete the terminating pod old", [BARE, node("a"), *ZOMBIE, job("x", at=3)]),
        ("weight", "Raise the weight of queue b from 1 to 3", [conf("allocate, reclaim"), *SHARED]),
        ("scheduler-name", "Set its schedulerName to volcano", [node("a"), job("x", schedulerName="vulcano")]),
        ("gates", "Remove its scheduling gates", [node("a"), job("x", schedulingGates=[{"name": "g"}])]),
        ("missing", "Add the missing Queue q: a queue of weight 1, with no bounds", [node("a"), job("x", queue="q")]),
        (
            "leftovers",
            "Delete the PodGroup without pods left",
            [node("a"), podgroup("left", minResources={"cpu": "8"}), job("x", 4, at=3)],
        ),
        (
            "deserved",
            "Let queue b deserve 6 CPUs",
            [
                conf("allocate, reclaim", ["gang"], ["predicates", "capacity"]),
                SHARED[0],
                queue("a"),
                queue("b", deserved={"cpu": "4"}),
                *SHARED[3:],
            ],
        ),
        (
            "priority",
            "Give it the PriorityClass high (9)",
            [
                conf("allocate, preempt", ["priority", "gang"], ["predicates"]),
                priority_class("high", 9),
                node("a"),
                job("hog", 8, minimum=1),
                job("x", at=3),
            ],
        ),
        (
            "flag",
            "Set enableReclaimable: false on the gang plugin",
            [
                conf("allocate, reclaim", ["gang", "proportion"], ["predicates"]),
                *SHARED[:3],
                job("hog", 8, queue="a"),
                job("x", at=3, queue="b"),
            ],
        ),
    ],
)
def test_each_kind_of_fix_is_the_smallest_of_its_kind_and_starts_the_job(kind, title, documents):
    fix = fixes("vcjob/x", *documents)[kind]
    assert fix.title == title
    assert placed_pods(fix.scenario, X) > 0


def test_a_newer_release_is_offered_and_written_into_the_input():
    packing = conf("allocate", ["gang"], ["predicates", "binpack"])
    old = pod("old", gpu=3, stop_takes="never", nodeName="a", terminationGracePeriodSeconds=5)
    documents = (packing, node("a", gpu=4), node("b", gpu=4), old, ZOMBIE[1], job("x", at=3, gpu=3))
    found = fixes("vcjob/x", *documents, volcano="v1.7.0")
    assert found["release"].title == "Upgrade Volcano to v1.8.0 or later"
    assert load([SourceFile("f", found["force-delete"].scenario)]).settings.volcano == "v1.7.0"


def test_edits_are_chained_where_one_only_leads_to_the_next_blocker():
    documents = (conf("enqueue, allocate", ["priority", "gang"], ["predicates"]), node("a"), job("hog", 8, minimum=1))
    fix = fixes("vcjob/x", *documents, job("x", 2, at=3))["action+priority"]
    assert fix.summary == "starts at 5s; evicts 2 pods of hog"


def test_the_cost_names_who_starts_later():
    documents = (node("a"), queue("q", capability={"cpu": "4"}), job("x", 8, queue="q", run_for=240))
    fix = fixes("vcjob/x", *documents, job("report", 4, at=3), until=300)["capability"]
    assert [(cost.kind, cost.object) for cost in fix.costs] == [("delays", "vcjob/default/report")]
    assert fix.summary == "starts at 1s; report starts 3m58s later"


def test_the_diff_is_of_the_users_own_text():
    text = "\n---\n".join(map(json.dumps, [CAPPED[0], *CAPPED[2:]]))
    text += "\n---\napiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: q}\nspec:\n"
    text += "  capability:\n    cpu: '4'  # agreed with finance\n"
    fix = next(fix for fix in find_fixes(load([SourceFile("mine.yaml", text)]), X).fixes if fix.kind == "capability")
    changed = [line for line in fix.diff.splitlines()[2:] if line[0] in "+-"]
    assert [line.replace('"', "'") for line in changed] == [
        "-    cpu: '4'  # agreed with finance",
        "+    cpu: '5'  # agreed with finance",
    ]
    assert fix.by_hand[0].lines == ('- spec.capability.cpu: "4"', '+ spec.capability.cpu: "5"')


def test_a_field_that_cannot_be_patched_says_so():
    fix = fixes("vcjob/x", node("a"), job("x", nodeSelector={"disk": "ssd"}))["selector"]
    assert (fix.remake, fix.kubectl) == (True, None)
    assert "made anew" in fix.note


def test_a_limit_that_a_step_sets_is_raised_after_that_step():
    lowered = steps({"at": "1s", "patch": "queue/q", "with": {"spec": {"capability": {"cpu": "1"}}}})
    fix = fixes("vcjob/x", node("a"), queue("q"), lowered, job("x", 2, at=3, queue="q"))["capability"]
    assert placed_pods(fix.scenario, X) == 2


def test_a_dumped_job_is_deleted_and_made_anew():
    shape, owner = {"nodeSelector": {"disk": "ssd"}}, ("batch.volcano.sh/v1alpha1", "Job", "x")
    member = pod("x-w-0", group="x-uid-x", annotations={"volcano.sh/task-spec": "w"}, **shape)
    dump = (
        dumped(node("a"), 0),
        dumped(job("x", minimum=1, **shape), status={"state": {"phase": "Pending"}}),
        dumped(podgroup("x-uid-x"), owner=owner, status={"phase": "Inqueue"}),
        dumped(member, owner=owner, status={"phase": "Pending"}),
    )
    fix = fixes("vcjob/x", *dump)["selector"]
    assert "delete: vcjob/x" in fix.diff
    assert placed_pods(fix.scenario, X) == 1


def test_a_job_that_starts_by_itself_is_offered_an_earlier_start():
    documents = (*CAPPED[:2], job("hog", 3, queue="q", run_for=10), CAPPED[3])
    report = find_fixes(scenario_of(*documents), X)
    assert (report.waits, report.stuck) == (True, False)
    assert "Not enqueued by proportion" in report.text
    assert max(fix.starts_at for fix in report.fixes) < 10_000


def test_a_job_that_never_waits_gets_no_fix():
    report = find_fixes(scenario_of(node("a"), job("x")), X)
    assert (report.waits, report.fixes, report.tried) == (False, (), 0)


def test_raising_from_progress_cancels():
    def cancel(done, total, note):
        if done == 2:
            raise KeyboardInterrupt(note)

    with pytest.raises(KeyboardInterrupt, match="capability"):
        find_fixes(scenario_of(*CAPPED), X, cancel)

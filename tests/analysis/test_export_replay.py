"""An export is replayed, and keeps the problem or says that it lost it."""

import json

import pytest

from playground.cli import main
from scheduler_core.analysis.reports.export import bundle
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.analysis.test_export import documents
from tests.support.answers import dump_of, dumped, scenario_of
from tests.support.objects import conf, job, node, pod, queue, steps
from tests.support.outcome import as_file
from tests.support.storage import claim, mounts, storage_class

X = "vcjob/default/x"
# Submitted again, the two small jobs would be packed on one node, and x would start on the other.
FRAGMENTED = (
    conf("enqueue, allocate", ["gang"], ["predicates", "binpack"]),
    *(node("a"), node("b"), queue("team"), queue("q", parent="team")),
    *(job("first", cpu=2), job("brief", cpu=6, at=2, run_for=5), job("second", cpu=2, at=4, queue="q")),
    job("x", cpu=8, at=10),
)


def replayed(exported):
    return simulate(load([SourceFile("scenario.yaml", exported.files["scenario.yaml"])])).state()


def waiting(exported):
    return [one.ref for one in jobs_of(replayed(exported)) if one.waits]


def test_a_dumps_pods_keep_their_nodes_so_the_job_still_waits():
    exported = bundle(dump_of(scenario_of(*FRAGMENTED)))
    assert (exported.verdict.kept, exported.verdict.differences, waiting(exported)) == (True, (), [X])
    made = documents(exported.files)
    assert {one["spec"]["nodeName"] for one in made if one["kind"] == "Pod"} == {"a", "b"}
    assert [one["metadata"]["name"] for one in made if one["kind"] == "Job"] == ["x"]
    assert "vcjob/x still waits for the same reason" in exported.files["README.md"]


def test_so_it_does_after_shrinking_which_keeps_all_that_admission_asks_for():
    small = shrink(dump_of(scenario_of(*FRAGMENTED, job("also", cpu=8, at=12))), X)
    exported = bundle(load([SourceFile("small.yaml", small.scenario)]))
    assert (exported.verdict.kept, waiting(exported), replayed(exported).refusals) == (True, [X], {})


def test_shrinking_leaves_the_nodes_without_which_an_enqueued_job_would_not_be_enqueued_again():
    counting = conf("enqueue, allocate", ["gang"], ["overcommit", "predicates"])
    dump = dump_of(scenario_of(counting, *(node(name) for name in "abcdef"), job("x", 2, cpu=12)))
    small = load([SourceFile("small.yaml", shrink(dump, X).scenario)])
    assert (sum(one.kind == "node" for one in small.manifests), bundle(small).verdict.kept) == (3, True)


def test_shrinking_leaves_no_job_without_its_queue_or_a_node_of_its_pods():
    nodes = [node(name) for name in "abc"]
    jobs = [job("hog", 3, cpu=2, queue="q"), job("x", 2, cpu=2, at=3, queue="other")]
    queues = [queue("team", capability={"cpu": "8"}), *(queue(name, parent="team") for name in ("q", "other", "idle"))]
    tree = conf("enqueue, allocate", ["gang"], ["predicates", {"name": "capacity", "enableHierarchy": True}])
    small = load([SourceFile("small.yaml", shrink(dump_of(scenario_of(tree, *nodes, *queues, *jobs)), X).scenario)])
    assert {one.name for one in small.manifests if one.kind == "queue"} == {"root", "team", "q", "other"}
    assert [one.ref for one in jobs_of(simulate(small).state()) if one.waits] == [X]


def test_a_job_that_a_step_disturbs_is_submitted_again_onto_its_own_node():
    dump = dump_of(scenario_of(node("a"), node("b", 6, at=3), node("c", 4), job("x", cpu=6), job("y", cpu=3, at=5)))
    later = scenario_of(steps({"at": "5s", "drain": "node/a"}), pod("hog", 2, cpu=4, nodeName="b"))
    exported = bundle(load([*dump.files, *later.files]))
    assert (exported.verdict.kept, waiting(exported)) == (True, [X])
    assert "at 5\n  kubectl cordon a" in exported.files["run.sh"]


ZOMBIE = pod("old", cpu=8, stop_takes="never", terminationGracePeriodSeconds=1)
CLOSING = steps(
    {"at": "1s", "command": "CloseQueue", "target": "queue/q"},
    {"at": "2s", "patch": "node/a", "with": {"spec": {"unschedulable": False}}},
)


@pytest.mark.parametrize(
    "given",
    [
        [node("a"), pod("hog", cpu=8), pod("x", at=2)],
        [node("a"), ZOMBIE, steps({"at": "2s", "delete": "pod/old"}), job("x", at=3)],
        [node("a", unschedulable=True), queue("q"), job("x", queue="q"), CLOSING],
        [node("a"), job("x", 3, minimum=1, cpu=4)],
    ],
    ids=["bare pods", "a zombie", "a closed queue", "a job that runs in part"],
)
def test_other_states_of_a_dump_are_built_again(given):
    exported = bundle(dump_of(scenario_of(*given)))
    assert (exported.verdict.kept, exported.verdict.differences, len(waiting(exported))) == (True, (), 1)


def test_a_node_that_is_down_is_not_given_to_kwok():
    down = node("a")
    down["status"]["conditions"] = [{"type": "Ready", "status": "Unknown"}]
    assert "annotations" not in documents(bundle(scenario_of(dumped(down))).files)[0]["metadata"]


def test_a_class_that_a_dumped_pod_names_is_made():
    running = dumped(pod("p", nodeName="a", priorityClassName="high", priority=7), status={"phase": "Running"})
    exported = bundle(scenario_of(dumped(node("a")), running))
    assert [one["value"] for one in documents(exported.files) if one["kind"] == "PriorityClass"] == [7]
    assert exported.verdict.differences == ()


def test_what_kind_cannot_do_is_a_difference():
    exported = bundle(
        scenario_of(node("a"), storage_class("fast"), claim("data", "fast"), pod("p", volumes=mounts("data")))
    )
    assert exported.verdict.kept is False
    assert exported.verdict.differences[0].startswith("pod/p waits here, and not in the input.")


def test_what_is_not_to_be_run_is_exported_without_a_verdict():
    exported = bundle(dump_of(scenario_of(*FRAGMENTED)), "the run did not finish")
    assert (exported.verdict.kept, "not replayed" in exported.files["README.md"], waiting(exported)) == (
        None,
        True,
        [X],
    )


def test_the_command_says_so_and_exits_1_where_the_problem_is_lost(tmp_path, capsys):
    """Only a switch makes it wait, and a real release has none."""
    packing = conf("allocate", ["gang"], ["predicates", "binpack"])
    old = pod("old", gpu=3, stop_takes="never", nodeName="a")
    script = steps({"at": "2s", "delete": "pod/old"}, behaviour={"idle-nodes-first": False})
    (tmp_path / "s.yaml").write_text(
        as_file([packing, node("a", gpu=4), node("b", gpu=4), old, script, job("x", at=3, gpu=3)]).text
    )
    words = ["export", "-f", str(tmp_path / "s.yaml")]
    assert main([*words, "--to", str(tmp_path / "out")]) == 1
    assert "vcjob/x waits in the input, and is Running here." in capsys.readouterr().out
    assert "**The export loses the problem" in (tmp_path / "out/README.md").read_text()
    assert main([*words, "-o", "json"]) == 1
    assert json.loads(capsys.readouterr().out)["kept"] is False

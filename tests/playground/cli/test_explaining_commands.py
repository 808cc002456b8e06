"""why, trace, fix, shrink and export, as commands."""

import json
import os

import pytest

from tests.support.objects import conf, job, node, queue, steps


@pytest.fixture(autouse=True)
def scenario(save):
    nodes = [node("a", 8), node("b", 16), node("c", unschedulable=True)]
    late = job("x", 2, at=3, queue="q", metadata={"namespace": "ml"})
    spreading = conf("enqueue, allocate", ["gang"], ["predicates", "proportion", "nodeorder"])
    save(
        "s.yaml",
        spreading,
        *nodes,
        queue("q", capability={"cpu": "4"}),
        job("hog", 3, queue="q"),
        late,
        steps(until="20s"),
    )


def test_why_gives_the_blocker_the_evidence_and_volcanos_message(cli):
    code, out, _ = cli("why vcjob/x -n ml -f s.yaml --evidence")
    assert code == 0
    assert out.startswith(
        "vcjob/ml/x at 20s: Pending, waiting for 17s\n  Not enqueued by proportion: queue q may hold 4"
    )
    assert "hog: 3 CPUs in 3 pods" in out
    assert "Volcano says\n    queue resource quota insufficient" in out


def test_why_without_a_name_answers_for_all_that_waits(cli):
    [answer] = json.loads(cli("why -f s.yaml -o json").out)["answers"]
    assert (answer["object"], answer["reason"]["code"]) == ("vcjob/ml/x", "queue-full")
    assert cli("why -f s.yaml --at 2s").out == "Nothing waits at 2s.\n"
    assert cli("why -f s.yaml -n default").out == "Nothing waits at 20s.\n"


@pytest.mark.parametrize("command", ["why", "trace", "fix", "shrink"])
def test_a_name_in_the_wrong_namespace_is_bad_input_and_points_to_the_right_one(cli, command):
    code, _, err = cli(f"{command} vcjob/x -n default -f s.yaml")
    assert code == 2
    assert "did you mean vcjob/ml/x?" in err


def test_trace_says_why_this_node_and_not_that_one(cli):
    out = cli("trace pod/hog-w-0 -f s.yaml --at 1s").out
    assert "Allocated hog-w-0 to b" in out
    assert "b and not a: it scores" in out
    assert "hog-w-1" not in out
    assert "b and not c, which refuses it: node(s) were unschedulable." in cli("trace -f s.yaml --at 1s --node c").out


def test_trace_words_every_step(cli):
    steps = json.loads(cli("trace -f s.yaml --at 3s -o json").out)["steps"]
    [refusal] = [step for step in steps if step["kind"] == "refuse"]
    assert refusal["reason"]["text"].startswith("Not enqueued by proportion")
    assert all(step["text"] for step in steps)


def test_a_picked_fix_is_an_input_in_which_the_job_runs(cli, tmp_path):
    told, title = cli("fix vcjob/ml/x -f s.yaml").out, "Raise the capability of queue q from 4 to 5 CPUs"
    assert f"Fix: {title}\n   Starts at 4s" in told
    assert f"\n2. {title}" in told
    picked = cli("fix vcjob/ml/x -f s.yaml --pick 2").out
    assert picked == json.loads(cli("fix vcjob/ml/x -f s.yaml -o json").out)["fixes"][1]["scenario"]
    (tmp_path / "fixed.yaml").write_text(picked)
    assert cli("why -f fixed.yaml").out == "Nothing waits at 20s.\n"
    assert cli("fix vcjob/ml/x -f s.yaml --pick 9").code == 2


def test_shrink_prints_a_scenario_or_a_report(cli, tmp_path):
    code, out, err = cli("shrink vcjob/ml/x -f s.yaml")
    assert (code, err.startswith("Shrank 7 objects to 4")) == (0, True)
    (tmp_path / "small.yaml").write_text(out)
    assert "queue q may hold 4 CPUs" in cli("why -f small.yaml").out
    assert cli("shrink vcjob/ml/x -f s.yaml -o markdown").out.startswith("## What happens")


def test_export_writes_a_folder_and_never_over_one(cli, tmp_path):
    assert cli("export -f s.yaml --to replay").code == 0
    assert os.access(tmp_path / "replay" / "run.sh", os.X_OK)
    assert cli("export -f s.yaml --to replay").code == 2

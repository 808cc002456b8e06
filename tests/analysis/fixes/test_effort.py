"""What a search replays, and when it tells of a fix."""

import pytest

from playground.cli import main
from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.fixes.attempts import Replayer
from scheduler_core.analysis.fixes.sizes import first_that_works
from tests.support.answers import scenario_of
from tests.support.objects import conf, job, node, queue, steps, task
from tests.support.outcome import as_file

X = "vcjob/default/x"
ZONED = [node("a", labels={"zone": "frankfurt"}), node("b", labels={"zone": "west"})]


def searched(*documents):
    """The report, and the titles of the edits that were replayed."""
    notes = {}
    report = find_fixes(scenario_of(*documents), X, lambda done, total, note: notes.setdefault(done, note))
    return report, [note for done, note in notes.items() if done]


@pytest.mark.parametrize("estimate", [None, -3, 0, 1, 5, 8, 20])
def test_any_estimate_leads_to_the_first_that_works(estimate):
    for first in range(9):
        assert first_that_works(first.__le__, 9, estimate) == first
    assert first_that_works(lambda index: False, 9, estimate) is None


@pytest.mark.parametrize("actions", ["enqueue, allocate", "allocate"])
def test_a_large_gang_takes_two_replays_for_each_number(actions):
    report, tried = searched(conf(actions), *(node(f"n{i}") for i in range(5)), job("x", 64))
    assert [fix.title for fix in report.fixes] == [
        "Lower its minAvailable from 64 to 40",
        "Add 3 nodes like n0 (8 CPUs)",
    ]
    assert len([title for title in tried if "overcommit" not in title]) == 4


def test_no_share_or_eviction_is_replayed_for_pods_that_no_node_takes():
    report, tried = searched(
        *ZONED, job("early", 3, cpu=4), job("small", at=5), job("x", 2, at=2, nodeSelector={"zone": "frankfrut"})
    )
    assert tried == [
        "Correct zone=frankfrut to frankfurt",
        "Remove its nodeSelector",
        "Add 1 node with 8 CPUs, labelled zone=frankfrut",
    ]
    assert {"selector", "nodes"} <= {fix.kind for fix in report.fixes}


def test_the_selector_is_mended_first_though_the_queue_holds_the_job_now():
    documents = [*ZONED, queue("q", capability={"cpu": "4"}), job("hog", cpu=4, queue="q")]
    report, tried = searched(*documents, job("x", at=3, queue="q", nodeSelector={"zone": "frankfrut"}))
    assert report.text.endswith("for its pods, every node fails the nodeSelector or node affinity.")
    assert tried[0] == "Correct zone=frankfrut to frankfurt"
    assert report.fixes[0].kind == "spelling+capability"


def test_a_limit_that_the_job_exceeds_by_itself_is_lifted_before_nodes_are_counted():
    report, _ = searched(*ZONED, queue("q", capability={"cpu": "4"}), job("x", 3, cpu=9, queue="q"))
    assert "Raise the capability of queue q from 4 to 27 CPUs and add 3 nodes with 9 CPUs" in [
        fix.title for fix in report.fixes
    ]


def test_each_kind_of_pod_that_no_node_takes_has_its_edits():
    tasks = [task("a", cpu=9), task("z", nodeSelector={"zone": "north"})]
    assert "Remove its nodeSelector" in searched(*ZONED, job("x", tasks=tasks))[1]


def test_a_gang_may_do_without_the_pods_that_no_node_takes():
    tasks = [task("a", 4), task("z", cpu=9)]
    report, tried = searched(*ZONED, job("x", tasks=tasks, minimum=5))
    assert tried[0] == "Lower its minAvailable from 5 to 4"
    assert "nodes" in [fix.kind for fix in report.fixes]


@pytest.mark.parametrize(
    "more",
    [
        steps({"at": "1s", "patch": "node/a", "with": {"metadata": {"labels": {"zone": "north"}}}}),
        conf("enqueue, allocate", ["priority", "gang"], ["proportion"]),
    ],
)
def test_where_the_selector_may_be_met_or_is_not_heeded_the_queue_is_still_edited(more):
    documents = [*ZONED, more, queue("q", capability={"cpu": "4"}), job("hog", cpu=4, queue="q")]
    report, _ = searched(*documents, job("x", at=3, queue="q", nodeSelector={"zone": "north"}))
    assert report.fixes[0].kind == "capability"


def test_a_fix_is_printed_before_the_next_edit_is_replayed(tmp_path, capsys, monkeypatch):
    printed, play = [], Replayer.play

    def noting(self, choices):
        printed.append(capsys.readouterr().out)
        return play(self, choices)

    monkeypatch.setattr(Replayer, "play", noting)
    (tmp_path / "x.yaml").write_text(as_file([*ZONED, job("x", nodeSelector={"pool": "gpu"})]).text)
    assert main(["fix", "vcjob/x", "-f", str(tmp_path / "x.yaml")]) == 0
    assert "vcjob/x waits." in printed[0]
    assert printed[1].startswith("\nFix: Remove its nodeSelector\n")
    assert "Smallest first:\n1. Remove its nodeSelector\n2. Add 1 node" in capsys.readouterr().out

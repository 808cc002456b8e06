import pytest

from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import NothingToDo
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import scenario_of
from tests.support.objects import conf, job, node, pod, queue, steps

X = "vcjob/default/x"
CROWD = [*(node(f"n{n}", 16) for n in range(12)), queue("idle"), *(job(f"j{n}", 2, at=n % 5) for n in range(20))]
CAPPED = [queue("q", capability={"cpu": "4"}), job("hog", 3, queue="q"), job("x", 2, at=3, queue="q")]


def reloaded(shrunk):
    return load([SourceFile("shrunk.yaml", shrunk.scenario)])


def names(shrunk):
    return {manifest.name for manifest in reloaded(shrunk).manifests if manifest.kind != "node"}


def test_only_what_makes_the_job_wait_stays():
    shrunk = shrink(scenario_of(*CROWD, *CAPPED), X)
    assert (names(shrunk), shrunk.before["objects"], shrunk.after["objects"]) == ({"q", "hog", "x"}, 36, 4)
    assert (
        "queue q may hold 4 CPUs, 3 are taken (by hog)"
        in explain(simulate(reloaded(shrunk)).state(), X).answers[0].text
    )


def test_full_nodes_do_not_turn_into_nodes_that_are_too_small():
    bare = conf("allocate", ["gang"], ["predicates"])
    documents = [bare, node("big", gpu=4), node("small", gpu=1), job("hog", gpu=4), job("x", at=3, gpu=4)]
    assert "taken by hog" in shrink(scenario_of(*documents), X).text


def test_the_step_and_the_copy_that_matter_stay():
    script = steps(
        {"at": "2s", "delete": "pod/old-1"}, {"at": "2s", "patch": "queue/idle", "with": {"spec": {"weight": 2}}}
    )
    zombies = pod("old", count=2, gpu=1, stop_takes="never")
    shrunk = shrink(
        scenario_of(
            conf("allocate", ["gang"], ["predicates"]), *CROWD, node("g", gpu=2), zombies, script, job("x", at=3, gpu=1)
        ),
        X,
    )
    assert [step.target for step in reloaded(shrunk).steps] == ["pod/default/old-1"]
    assert "waits for old-1" in shrunk.text


def test_a_failing_expectation_still_fails():
    claims = steps(
        expect=[
            {"at": "9s", "object": "vcjob/hog", "is": "Running"},
            {"by": "9s", "object": "vcjob/x", "is": "Running"},
        ]
    )
    shrunk = shrink(scenario_of(*CROWD, *CAPPED, claims))
    assert names(shrunk) == {"q", "hog", "x"}
    assert [verdict.met for verdict in simulate(reloaded(shrunk)).expectations] == [False]


def test_the_report_states_the_setting_and_holds_no_secret():
    secretive = job("x", cpu=99)
    secretive["spec"]["tasks"][0]["template"]["spec"]["containers"][0]["env"] = [{"name": "KEY", "value": "hunter2"}]
    title = steps(title="```\n# not a heading")
    scenario = scenario_of(node("a"), secretive, title, volcano="v1.9.1", seed=7, behaviour={"releasing-failed": True})
    report = shrink(scenario, X).report
    for stated in (
        "v1.9.1 (modelled from its source)",
        "Seed: 7",
        "`releasing-failed=on`",
        "not recorded",
        "\n````yaml\n",
    ):
        assert stated in report
    assert "hunter2" not in report


@pytest.mark.parametrize("ref", [X, None])
def test_there_must_be_something_to_keep(ref):
    with pytest.raises(NothingToDo):
        shrink(scenario_of(node("a"), job("x")), ref)

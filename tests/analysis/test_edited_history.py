"""A history whose cluster is no longer the one that `import` wrote."""

import pytest

from scheduler_core import PlanRequest, PoolKnob, check_replay, find_plan, load, simulate
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.traces.caveats import edits_in
from tests.support.histories import dump_of, imported
from tests.support.objects import conf, node, queue, steps
from tests.support.outcome import as_file
from tests.support.planning import rush, scenario, wait


@pytest.fixture(scope="module")
def history():
    cluster = [conf(), node("n", gpu=8, labels={"gpu": "h100"}), queue("a", weight=3)]
    return SourceFile("history.yaml", imported(dump_of(simulate(scenario([*cluster, *rush(3, "a")])))).text)


def test_blanking_masking_and_further_jobs_are_no_edits(history):
    whole = load([history])
    blanked, _ = blank_secrets([history], whole.limits)
    for files in [history], blanked, [mask_scenario(whole).file], [history, as_file(rush(1, "a", "more"))]:
        assert edits_in(load(files)) == ""


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [("weight: 3", "weight: 4", "queues"), ("gpu: h100", "gpu: a100", "nodes"), ("enqueue, ", "", "configuration")],
)
def test_the_part_that_was_edited_is_named(history, old, new, part):
    assert f"wrote in the {part}, " in edits_in(load([SourceFile("edited.yaml", history.text.replace(old, new))]))


def test_a_step_on_a_node_is_an_edit(history):
    assert "the nodes" in edits_in(load([history, as_file([steps({"at": "5s", "fail": "node/n"})])]))


def test_the_edit_is_told_first_wherever_the_error_is(history):
    edited = load([history, as_file([node(name, gpu=8, labels={"gpu": "h100"}) for name in ("m", "o")])])
    said, report = edits_in(edited), check_replay(edited, 1)
    assert report["summary"].startswith(f"{said} The replay's mean wait")
    assert "unexplained" not in [cause["code"] for cause in report["causes"]]
    plan = find_plan(edited, PlanRequest([wait(60)], [PoolKnob("gpu=h100")], seeds=1))
    assert (plan.verdict, plan.answers[0].remarks[0], plan.error[0]) == ("cannot-tell", said, report["summary"])

import pytest

from tests.support.objects import conf, job, node, podgroup, priority_class, queue, resources
from tests.support.outcome import play

OVERCOMMIT_ONLY = conf("enqueue", ["priority", "overcommit"])


def asking(name, cpu, **more):
    return podgroup(name, minResources=resources(cpu), **more)


@pytest.mark.parametrize(
    ("objects", "enqueued"),
    [
        pytest.param(
            [asking("a", 6), asking("b", 6), asking("c", 3)], {"a", "c"}, id="a smaller job passes a refused one"
        ),
        pytest.param([asking("a", 6), asking("b", 6, priorityClassName="high")], {"b"}, id="by priority"),
        pytest.param([asking("a", 9), podgroup("b", 100)], {"a", "b"}, id="no minResources, no vote"),
        pytest.param([asking("a", 6, queue="later"), queue("later", at=5), asking("b", 6)], {"b"}, id="queue missing"),
    ],
)
def test_who_is_enqueued(objects, enqueued):
    run = play(OVERCOMMIT_ONLY, node("n"), priority_class("high", 100), *objects)
    groups = run.state.records["podgroup"].values()
    assert {group.name.removeprefix("default/") for group in groups if group.state == "Inqueue"} == enqueued


@pytest.mark.parametrize(
    ("tiers", "phase"),
    [
        pytest.param([["overcommit", "proportion"]], "Pending", id="one no in a tier decides"),
        pytest.param([["overcommit"], ["proportion"]], "Inqueue", id="a yes ends the vote with its tier"),
        pytest.param([["sla"], ["proportion"]], "Pending", id="abstaining leaves it to the next tier"),
        pytest.param([[{"name": "proportion", "enableJobEnqueued": False}]], "Inqueue", id="the flag silences a voter"),
    ],
)
def test_how_votes_combine(tiers, phase):
    run = play(conf("enqueue", *tiers), node("n"), queue("q", capability=resources(2)), asking("a", 4, queue="q"))
    assert run.group("a").state == phase


def test_a_yes_from_proportion_holds_room_for_the_cycle_though_a_later_plugin_refuses():
    quota = {"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "none"}, "spec": {"hard": {"cpu": "1"}}}
    jobs = [asking("a", 6), asking("b", 6, namespace="other")]
    assert play(conf("enqueue", ["proportion", "resourcequota"]), node("n"), quota, *jobs).group("b").state == "Pending"
    assert play(conf("enqueue", ["resourcequota", "proportion"]), node("n"), quota, *jobs).group("b").state == "Inqueue"


def test_a_job_has_no_pods_until_it_is_enqueued():
    run = play(node("n"), job("first", 8, run_for=10), job("second", 8, at=3), until=9)
    assert set(run.pods) == {f"first-w-{index}" for index in range(8)}
    assert run.group("second").reason.code == "cluster-overcommitted"

"""proportion, overcommit, drf, resourcequota and sla."""

import pytest

from tests.support.objects import conf, job, manifest, node, podgroup, queue, resources
from tests.support.outcome import play


def greedy(name, **more):
    return job(name, **{"replicas": 12, "minimum": 1, "queue": f"q{name}"} | more)


def asking(name, cpu, **more):
    return podgroup(name, minResources=resources(cpu), **more)


@pytest.mark.parametrize(
    ("a", "b", "demand", "running"),
    [
        pytest.param({}, {}, 12, (6, 6), id="equal weights"),
        pytest.param({"weight": 3}, {}, 12, (9, 3), id="three to one"),
        pytest.param({}, {}, 2, (10, 2), id="what one does not want goes to the other"),
        pytest.param({"capability": resources(2)}, {}, 12, (2, 10), id="capability"),
        pytest.param({}, {"guarantee": resources(9), "deserved": resources(9)}, 1, (3, 1), id="an unused guarantee"),
        pytest.param({"weight": 4}, {}, 12, (9, 2), id="a fraction of a pod is lost"),
    ],
)
def test_proportion_divides_twelve_cpus(a, b, demand, running):
    queues = [queue("qa", **a), queue("qb", **b)]
    run = play(
        conf("allocate", ["gang", "proportion"]), node("n", 12), *queues, greedy("a"), greedy("b", replicas=demand)
    )
    assert (run.running["a"], run.running["b"]) == running


def test_proportion_reports_its_arithmetic():
    run = play(node("n", 12), queue("qa"), queue("qb"), greedy("a"), greedy("b", replicas=2))
    data = run.state.records["queue"]["qa"].data
    assert data["deserved"] == {"cpu": 10}
    assert [step["deserved"]["cpu"] for step in data["sharing"]["rounds"][:2]] == [6, 10]
    assert run.reasons("a")["queue-share-spent"].facts["limit"] == 10


def test_proportion_names_the_limit_that_keeps_a_job_out():
    limited = queue("q", capability=resources(gpu=8))
    run = play(node("n", 32, gpu=16), limited, job("a", 6, queue="q", gpu=1), job("b", 4, at=5, queue="q", gpu=1))
    facts = run.reasons("b")["queue-full"].facts
    assert {key: facts[key] for key in ("need", "limit", "allocated", "limitFrom")} == {
        "need": 4,
        "limit": 8,
        "allocated": 6,
        "limitFrom": "capability",
    }
    assert facts["message"] == "queue resource quota insufficient: insufficient nvidia.com/gpu"


@pytest.mark.parametrize(
    ("arguments", "cpu", "phase"),
    [
        ({}, 12, "Inqueue"),
        ({}, 13, "Pending"),
        ({"overcommit-factor": 2}, 20, "Inqueue"),
        ({"overcommit-factor": 0.5}, 12, "Inqueue"),
    ],
)
def test_overcommit_promises_a_little_more_than_there_is(arguments, cpu, phase):
    run = play(conf("enqueue", [{"name": "overcommit", "arguments": arguments}]), node("n", 10), asking("a", cpu))
    assert run.group("a").state == phase


def test_drf_evens_out_dominant_shares():
    jobs = [job("a", 9, minimum=1, cpu=1, memory=4), job("b", 9, minimum=1, cpu=3, memory=1)]
    assert play(conf("allocate", ["gang", "drf"]), node("n", 9, 18), *jobs).running == {"a": 3, "b": 2}


def test_drf_lets_a_job_preempt_until_the_shares_are_even():
    jobs = [job("a", 8, minimum=1), job("b", 8, minimum=1, at=5)]
    tiers = [[{"name": "priority", "enablePreemptable": False}], ["drf"]]
    assert play(conf("allocate, preempt", *tiers), node("n"), *jobs).running == {"a": 4, "b": 4}


def branch(name, path, weights):
    return queue(name, annotations={"volcano.sh/hierarchy": path, "volcano.sh/hierarchy-weights": weights})


TREE = [branch("qa", "root/sci", "1/1"), branch("qb", "root/eng/dev", "1/1/1"), branch("qc", "root/eng/prod", "1/1/2")]
HIERARCHICAL = {"name": "drf", "enableHierarchy": True}


def test_hierarchical_drf_divides_level_by_level():
    run = play(
        conf("allocate", ["gang", HIERARCHICAL]), node("n", 24), *TREE, *(greedy(name, replicas=24) for name in "abc")
    )
    assert run.running["a"] + run.running["b"] + run.running["c"] == 24
    assert run.running["c"] in (2 * run.running["b"] - 1, 2 * run.running["b"], 2 * run.running["b"] + 1)
    assert run.running["a"] > run.running["c"]


@pytest.mark.parametrize(("weights", "evicted"), [("1/1", 1), ("1/100", 0)])
def test_hierarchical_drf_reclaims_only_for_the_smaller_weighted_share(weights, evicted):
    # The idle node keeps cpu from being used up, which would make every job count as saturated.
    nodes = [node("n"), node("idle", taints=[{"key": "k", "effect": "NoSchedule"}])]
    queues = [branch("qa", "root/sci", weights), branch("qb", "root/eng", "1/1")]
    tiers = [[HIERARCHICAL, "predicates", {"name": "gang", "enableReclaimable": False}]]
    jobs = [greedy("a"), greedy("b", replicas=2, at=5)]
    assert len(play(conf("allocate, reclaim", *tiers), *nodes, *queues, *jobs, until=6).evicted) == evicted


@pytest.mark.parametrize(
    ("namespace", "phases"), [("default", ["Inqueue", "Pending"]), ("other", ["Inqueue", "Inqueue"])]
)
def test_resourcequota_counts_what_it_has_let_in_during_the_cycle(namespace, phases):
    quota = manifest("v1", "ResourceQuota", "team", namespace=namespace, spec={"hard": {"cpu": "5"}})
    run = play(conf("enqueue", ["resourcequota"]), node("n"), quota, asking("a", 3), asking("b", 3), until=0)
    assert [run.group(name).state for name in "ab"] == phases


@pytest.mark.parametrize(
    ("arguments", "annotations", "enqueued_at"),
    [
        ({"sla-waiting-time": "1h"}, {}, 3600),
        ({"sla-waiting-time": "1h"}, {"sla-waiting-time": "90s"}, 90),
        ({}, {"volcano.sh/sla-waiting-time": "1500ms"}, 2),
        ({}, {"sla-waiting-time": "soon"}, None),
    ],
)
def test_sla_enqueues_a_job_at_its_deadline_though_nothing_else_happens(arguments, annotations, enqueued_at):
    tiers = [[{"name": "sla", "arguments": arguments}], ["overcommit"]]
    run = play(conf("enqueue", *tiers), node("n"), asking("a", 99, annotations=annotations), until=None)
    assert next((change.at / 1000 for change in run.changes if change.state == "Inqueue"), None) == enqueued_at


def test_sla_lets_an_overdue_gang_keep_its_places_from_smaller_jobs():
    sla = {"name": "sla", "arguments": {"sla-waiting-time": "5s"}}
    jobs = [job("big", 9), job("early", 1, at=2), job("late", 1, at=10)]
    run = play(conf("allocate", [sla], ["gang", "predicates"]), node("n"), *jobs)
    assert run.running == {"early": 1}
    assert run.reasons("big")["held-for-gang"].facts["allocated"] == 7

from collections import Counter

import pytest

from scheduler_core.simulation import horizon
from tests.support.objects import conf, job, node, priority_class, queue
from tests.support.outcome import play

RECLAIM = conf("allocate, reclaim", ["priority", "gang", "proportion"], ["predicates"])


def borrower(**more):
    return job("a", 8, **{"minimum": 1, "queue": "qa"} | more)


def owner(replicas=4, **more):
    return job("b", replicas, at=5, queue="qb", **more)


@pytest.mark.parametrize(
    ("objects", "evicted", "reason"),
    [
        pytest.param([queue("qa"), borrower(), owner()], 4, None, id="up to the share"),
        pytest.param([queue("qa"), borrower(), owner(2)], 2, None, id="no more than is asked for"),
        pytest.param([queue("qa"), borrower(priority="high"), owner()], 4, None, id="priority is no protection"),
        pytest.param([queue("qa"), borrower(), owner(5)], 0, "queue-may-not-evict", id="a gang above its share"),
        pytest.param([queue("qa", weight=3), borrower(), owner(4, minimum=2)], 2, "not-starving", id="by weight"),
        pytest.param([queue("qa", reclaimable=False), borrower(), owner()], 0, "queue-not-reclaimable", id="exempt"),
        pytest.param([queue("qa"), borrower(minimum=8), owner()], 0, "gang-at-minimum", id="a whole gang"),
        pytest.param([queue("qa"), borrower(queue="qb"), owner()], 0, "queue-share-spent", id="the same queue"),
    ],
)
def test_how_much_is_taken_back(objects, evicted, reason):
    run = play(RECLAIM, priority_class("high", 1000), node("n"), queue("qb"), *objects)
    assert len(run.evicted) == evicted
    assert reason in run.reasons("b") if reason else run.running["b"] == evicted


def test_victims_come_from_the_queue_that_is_furthest_above_its_share():
    holders = [job("a", 5, minimum=1, queue="qa"), job("c", 4, minimum=1, queue="qc")]
    run = play(RECLAIM, node("n", 9), queue("qa"), queue("qb"), queue("qc"), *holders, owner(1))
    assert [name[0] for name in run.evicted] == ["a"]


def test_a_run_that_evicts_for_ever_ends_and_names_the_jobs():
    no_shares = conf("allocate, reclaim", ["gang"], ["conformance", "predicates"])
    objects = [no_shares, node("n", 1), queue("qa"), queue("qb"), job("a", queue="qa"), owner(1)]
    simulation = play(*objects, until=None).simulation
    assert simulation.outcome.ended == "loop"
    assert len(simulation.outcome.looping) == 2
    assert "vcjob/default/a and vcjob/default/b never settle" in simulation.problems[-1].message


def test_a_loop_in_which_the_partners_change_ends_once_a_pod_has_gone_twenty_times():
    no_shares = conf("allocate, reclaim", ["gang"], ["conformance", "predicates"])
    rivals = [item for n in range(7) for item in (queue(f"q{n}"), job(f"j{n}", queue=f"q{n}", stop_takes=n % 3))]
    run = play(no_shares, node("n", 4), *rivals, until=None)
    assert run.simulation.outcome.ended == "loop"
    assert max(Counter(run.evicted).values()) == horizon.LOOP_ROUNDS


@pytest.mark.parametrize(("until", "ended"), [(60, "until"), (3600, "loop")])
def test_a_loop_ends_a_run_before_its_until_once_it_has_evicted_many(monkeypatch, until, ended):
    monkeypatch.setattr(horizon, "LOOP_EVICTIONS", 100)
    no_shares = conf("allocate, reclaim", ["gang"], ["conformance", "predicates"])
    objects = [no_shares, node("n", 1), queue("qa"), queue("qb"), job("a", queue="qa"), owner(1)]
    simulation = play(*objects, until=until).simulation
    assert (simulation.outcome.ended, len(simulation.outcome.looping)) == (ended, 2)
    assert simulation.now < 600_000 and simulation.problems[-1].message.startswith(simulation.eviction_loop)

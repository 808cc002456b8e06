from collections import Counter

import pytest

from tests.support.objects import conf, job, node, priority_class, queue, task
from tests.support.outcome import play
from tests.support.placement import hypernode

CLASSES = [priority_class("low", 10), priority_class("mid", 100), priority_class("high", 1000)]
PROTECTED = {"annotations": {"volcano.sh/preemptable": "false"}}


def evicting(action, *plugins, **arguments):
    tiers = [["priority", "gang", "conformance", *plugins], ["predicates", "nodeorder", "network-topology-aware"]]
    return conf(f"allocate, {action}", *tiers, **{action: arguments})


def preempt(*documents, **arguments):
    return play(evicting("gangpreempt", **arguments), *CLASSES, *documents, until=8)


def losses(played):
    return dict(Counter(name.split("-")[0] for name in played.evicted))


def urgent(replicas, **more):
    return job("urgent", replicas, at=5, priority="high", **more)


@pytest.mark.parametrize(
    ("wanted", "whole", "expected"),
    [
        (1, True, {"elastic": 2}),  # a bundle goes whole, though one pod would do
        (3, True, {"elastic": 2, "rigid": 4}),
        (7, True, {"elastic": 4, "rigid": 4}),
        (9, True, {}),
        (2, False, {"elastic": 2}),
        (3, False, {}),
    ],
)
def test_spare_pods_go_first_and_then_the_lowest_gang(wanted, whole, expected):
    running = [job("rigid", 4, priority="low"), job("elastic", 4, minimum=2, priority="mid")]
    played = preempt(node("n"), *running, urgent(wanted), allowWholeBundle=whole)
    assert losses(played) == expected
    assert played.running.get("urgent") == (wanted if expected else None)


def test_an_evicted_pod_says_whether_its_gang_was_broken():
    played = preempt(node("n"), job("old", 8, minimum=7, priority="low"), urgent(2))
    orders = [change.reason.facts["order"] for change in played.changes if change.state == "Releasing"]
    assert orders == ["spare"] + ["whole-gang"] * 7


@pytest.mark.parametrize(
    ("victim", "arguments", "protection"),
    [
        (job("old", 8, priority="high"), {}, "priority-not-lower"),
        (job("old", 8, queue="other"), {}, "other-queue"),
        (job("old", 8, **PROTECTED), {}, "marked-not-preemptable"),
        (job("old", 8, metadata=PROTECTED, annotations={"volcano.sh/preemptable": "true"}), {}, "job-not-preemptable"),
        (job("old", 8), {"allowWholeBundle": False}, "would-break-gang"),
        (job("old", 8, metadata={"namespace": "kube-system"}), {}, "system-critical"),
    ],
)
def test_who_is_safe_from_gangpreempt(victim, arguments, protection):
    played = preempt(node("n"), queue("other"), victim, urgent(2), **arguments)
    assert played.evicted == []
    causes = [cause.code for cause in played.reasons("urgent")["no-gang-victims"].causes]
    assert causes == [protection]


def test_a_gang_with_one_protected_pod_is_not_broken():
    tasks = [task("w", 7), task("c", 1, priorityClassName="system-cluster-critical")]
    played = preempt(node("n"), job("old", tasks=tasks), urgent(2))
    assert played.evicted == []
    assert played.reasons("urgent")["gang-partly-protected"].facts["count"] == 7


def test_a_roles_minimum_is_not_spare():
    tasks = [task("ps", 2, minimum=2), task("w", 6, minimum=3)]
    played = preempt(node("n"), job("old", tasks=tasks), urgent(1))
    assert [name.split("-")[1] for name in played.evicted] == ["w"] * 3


def test_room_in_total_is_not_enough():
    played = preempt(node("a", 4), node("b", 4), job("old", 8), urgent(1, cpu=6))
    reason = played.reasons("urgent")["no-gang-victims"]
    assert played.evicted == []
    assert (reason.facts["enough"], reason.facts["free"], reason.causes[0].code) == (True, {"cpu": 8}, "no-node-fits")


@pytest.mark.parametrize(("domains", "expected"), [(8, {"weak": 1}), (1, {})])
def test_victims_come_from_the_one_hypernode_that_the_gang_will_use(domains, expected):
    racks = [node("a"), node("b"), hypernode("ra", 1, "a"), hypernode("rb", 1, "b")]
    running = [
        job(name, cpu=8, priority=priority, nodeSelector={"kubernetes.io/hostname": home})
        for name, priority, home in (("strong", "high", "a"), ("weak", "low", "b"))
    ]
    confined = urgent(2, spec={"networkTopology": {"mode": "hard", "highestTierAllowed": 1}})
    assert losses(preempt(*racks, *running, confined, maxDomains=domains)) == expected


def reclaim(*documents, plugins=("capacity",)):
    return play(evicting("gangreclaim", *plugins), node("n"), *documents, until=8)


def deserving(name, cpu, **spec):
    return queue(name, deserved={"cpu": str(cpu)}, **spec)


@pytest.mark.parametrize(
    ("lender", "deserved", "expected", "why_not"),
    [
        (deserving("a", 4), 4, {"old": 3}, None),
        (deserving("a", 6), 4, {"old": 2}, None),
        (deserving("a", 8), 4, {}, "within-deserved"),
        (deserving("a", 4, reclaimable=False), 4, {}, "queue-not-reclaimable"),
        (deserving("a", 4), 1, {}, "queue-may-not-evict"),
    ],
)
def test_gangreclaim_takes_what_a_queue_holds_beyond_its_share(lender, deserved, expected, why_not):
    played = reclaim(lender, deserving("b", deserved), job("old", 8, minimum=5, queue="a"), job("new", 2, 5, queue="b"))
    assert losses(played) == expected
    assert why_not in played.reasons("new") if why_not else played.running["new"] == 2


def test_gangreclaim_breaks_the_gang_that_wastes_least():
    running = [job("big", 6, queue="a"), job("small", 2, queue="a")]
    played = reclaim(queue("a"), queue("b"), *running, job("new", 2, 7, queue="b"), plugins=())
    assert sorted(played.evicted[:2]) == ["small-w-0", "small-w-1"]


@pytest.mark.parametrize(("actions", "warned"), [("allocate, gangpreempt", False), ("gangpreempt, allocate", True)])
def test_evicting_before_allocate_comes_with_a_warning(actions, warned):
    played = play(conf(actions), *CLASSES, node("n"), job("old", 8), urgent(2), until=8)
    assert losses(played) == {"old": 8}
    assert any("second time" in problem.message for problem in played.simulation.problems) is warned

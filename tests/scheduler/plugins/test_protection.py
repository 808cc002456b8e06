"""priority, gang, conformance, pdb and cdp."""

import pytest

from tests.support.objects import conf, job, manifest, node, pod, podgroup, priority_class, task
from tests.support.outcome import play

CLASSES = [priority_class("low", 10), priority_class("high", 1000)]
LOOSE_GANG = {"name": "gang", "enablePreemptable": False}


def preempting(plugin, victim, *more, until=20):
    tier = ["priority", plugin] if plugin == "gang" else ["priority", LOOSE_GANG, plugin]
    preemptor = job(
        "h", 2, at=5, minimum=2, priority="high", metadata={"namespace": victim["metadata"].get("namespace")}
    )
    return play(conf("allocate, preempt", tier), *CLASSES, node("n", 4), victim, preemptor, *more, until=until)


def victim(minimum=1, **more):
    return job("a", 4, minimum=minimum, priority="low", **more)


def budget(selector=None, **spec):
    selector = {"matchLabels": {"app": "a"}} if selector is None else selector
    return manifest("policy/v1", "PodDisruptionBudget", "keep", spec={"selector": selector, **spec})


@pytest.mark.parametrize(
    ("plugin", "objects", "protection"),
    [
        ("gang", [victim(2)], None),
        ("gang", [victim(3)], "gang-at-minimum"),
        ("conformance", [victim()], None),
        ("conformance", [victim(metadata={"namespace": "kube-system"})], "system-critical"),
        ("conformance", [victim(priorityClassName="system-node-critical")], "system-critical"),
        ("pdb", [victim(labels={"app": "a"}), budget(minAvailable=2)], None),
        ("pdb", [victim(labels={"app": "a"}), budget(minAvailable=4)], "disruption-budget"),
        ("pdb", [victim(labels={"app": "a"}), budget({}, minAvailable=4)], None),
        ("cdp", [victim(annotations={"volcano.sh/cooldown-time": "1h"})], "cooling-down"),
        ("cdp", [victim(annotations={"volcano.sh/cooldown-time": "a while"})], None),
    ],
)
def test_who_is_protected(plugin, objects, protection):
    run = preempting(plugin, *objects)
    assert len(run.evicted) == (0 if protection else 2)
    assert not protection or run.reasons("h")[protection].by == plugin


def test_the_end_of_a_cooldown_is_noticed_though_nothing_else_happens():
    run = preempting("cdp", victim(labels={"volcano.sh/cooldown-time": "10m"}), until=None)
    assert run.started("h-w-0") == 602


@pytest.mark.parametrize(
    ("plugin", "classes", "winner"),
    [
        ("priority", CLASSES, "b"),
        ({"name": "priority", "enableJobOrder": False}, CLASSES, "a"),
        ("priority", [*CLASSES, priority_class("usual", 5000, globalDefault=True)], "a"),
    ],
)
def test_priority_orders_jobs(plugin, classes, winner):
    jobs = [job("a"), job("b", priority="high")]
    assert play(conf("allocate", [plugin]), *classes, node("n", 1), *jobs).running == {winner: 1}


@pytest.mark.parametrize("favour", [{"priorityClassName": "high"}, {"annotations": {"volcano.sh/task-priority": "7"}}])
def test_priority_orders_tasks(favour):
    tasks = [task("w", 2, 0), task("z", 2, 0, **favour)]
    run = play(conf("allocate", ["priority"]), *CLASSES, node("n", 2), job("a", minimum=1, tasks=tasks))
    assert set(run.binds) == {"a-z-0", "a-z-1"}


@pytest.mark.parametrize(
    ("plugin", "running"),
    [("gang", {}), ({"name": "gang", "enableJobReady": False}, {"a": 2}), ("priority", {"a": 2})],
)
def test_only_gang_holds_a_partial_job_back(plugin, running):
    assert play(conf("allocate", [plugin]), node("n", 2), job("a", 3)).running == running


@pytest.mark.parametrize(("minimum", "running"), [(3, {}), (2, {"w": 3})])
def test_task_minimums_bind_only_where_the_groups_own_covers_them(minimum, running):
    group = podgroup("g", minimum, minTaskMember={"ps": 1, "w": 2})
    workers = pod("w", group="g", count=3, annotations={"volcano.sh/task-spec": "w"})
    assert play(node("n"), group, workers).running == running


def test_a_running_gang_that_cannot_replace_a_member_is_unknown():
    members = [pod("stays", group="g"), pod("fails", group="g", run_for=5, annotations={"playground/exit-code": "1"})]
    assert play(node("n"), podgroup("g", 2), *members).group("g").state == "Unknown"

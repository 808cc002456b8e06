"""Each switch of the scheduler, off and on."""

import pytest

from scheduler_core.releases import resolve_release
from scheduler_core.releases.switch import Switch
from tests.support.objects import conf, job, node, pod, podgroup, steps, task
from tests.support.outcome import play

NO_ENQUEUE = conf("allocate, backfill")
ZOMBIE = [
    conf("allocate", ["gang"], ["predicates", "nodeorder"]),
    node("haunted", 4),
    node("idle", 4),
    pod("zombie", cpu=2, nodeName="haunted", stop_takes="never", terminationGracePeriodSeconds=5),
    steps({"at": "1s", "delete": "pod/zombie"}),
]


def off_and_on(switch, *objects):
    return [play(*objects, switches={switch: on}) for on in (False, True)]


def test_idle_nodes_first():
    haunted = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": ["haunted"]}]}
    preferred = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "preference": haunted}]}
    off, on = off_and_on("idle-nodes-first", *ZOMBIE, job("a", at=3, cpu=3, affinity={"nodeAffinity": preferred}))
    assert (off.pods["a-w-0"].state, off.pods["a-w-0"].data["pipelined"]) == ("Pipelined", "haunted")
    assert on.binds["a-w-0"] == "idle"


def test_releasing_failed():
    off, on = off_and_on("releasing-failed", *ZOMBIE, job("gang", 2, at=2, cpu=4), job("small", at=3, cpu=3))
    assert (off.pods["zombie"].state, off.running) == ("Releasing", {})
    assert (on.pods["zombie"].state, on.started("small-w-0")) == ("ReleasingFailed", 7)


def test_schedule_without_enqueue():
    off, on = off_and_on("schedule-without-enqueue", NO_ENQUEUE, node("n"), job("a"))
    assert (off.group("a").state, off.group("a").reason.code, off.pods) == ("Pending", "no-enqueue-action", {})
    assert on.running == {"a": 1}


def test_inqueue_only_from_pending():
    runs = off_and_on("inqueue-only-from-pending", NO_ENQUEUE, node("n"), pod("p"))
    flips = [[c.state for c in run.changes if (c.data or {}).get("withinCycle")] for run in runs]
    assert flips == [["Inqueue"], []]
    assert [run.group("p").state for run in runs] == ["Running", "Running"]


def test_completed_phase():
    runs = off_and_on("completed-phase", node("n"), podgroup("g"), pod("p", group="g", run_for=3))
    assert [run.group("g").state for run in runs] == ["Running", "Completed"]


def test_skip_completed_groups():
    objects = [
        NO_ENQUEUE,
        node("n"),
        podgroup("g"),
        pod("p", group="g", run_for=3),
        steps({"at": "9s", "delete": "pod/p"}),
    ]
    assert [run.group("g").state for run in off_and_on("skip-completed-groups", *objects)] == ["Inqueue", "Completed"]


def test_besteffort_counts_as_ready():
    mixed = job("a", tasks=[task("w", 2), task("idle", cpu=0)])
    assert [run.running for run in off_and_on("besteffort-counts-as-ready", node("n"), mixed)] == [{}, {"a": 3}]


@pytest.mark.parametrize(("selector", "running"), [({"x": "y"}, [{"a": 2}, {}]), ({}, [{"a": 3}, {"a": 3}])])
def test_besteffort_in_allocate(selector, running):
    mixed = job("a", tasks=[task("w", 2), task("idle", cpu=0, nodeSelector=selector)])
    assert [run.running for run in off_and_on("besteffort-in-allocate", node("n"), mixed)] == running


@pytest.mark.parametrize(
    ("name", "switch", "has"),
    [
        ("v1.7.0", "idle-nodes-first", False),
        ("1.8", "idle-nodes-first", True),
        ("v1.10.0", "minresources-from-task-minimums", True),
        ("v1.16.0", "releasing-failed", False),
    ],
)
def test_a_release_has_the_switches_of_its_time(name, switch, has):
    assert resolve_release(name).has(switch) is has


def test_a_switch_may_be_backported_and_may_end():
    switch = Switch("s", "", "pull/1", since=((1, 14, 0), (1, 12, 3)), until=((1, 16, 0), (1, 15, 2)))
    versions = [(1, 12, 2), (1, 12, 3), (1, 13, 9), (1, 14, 0), (1, 15, 1), (1, 15, 2), (1, 16, 0)]
    assert [version for version in versions if switch.is_on_in(version)] == [(1, 12, 3), (1, 14, 0), (1, 15, 1)]
    assert switch.releases == "from v1.14.0 (v1.12.3), before v1.16.0 (v1.15.2)"


@pytest.mark.parametrize(("name", "switches"), [("v1.6.0", {}), ("latest", {}), (None, {"idle-first": True})])
def test_what_is_not_a_release_or_a_switch_is_refused(name, switches):
    with pytest.raises(ValueError, match=r"too old|not a Volcano release|no switch"):
        resolve_release(name, switches)

"""A trap is named where it holds a job, and not in a near twin. Without it, the job starts."""

from pathlib import Path

import pytest
import yaml

from scheduler_core.analysis.traps import TRAPS
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.answers import fixes, placed_pods, scenario_of, why
from tests.support.traps import configured, edited, example, named, without
from tests.support.workloads import replicated

CORPUS = Path(__file__).parents[3] / "conformance" / "scenarios"
GPU = "nvidia.com~gpu"
POD = "spec/tasks/0/template/spec"
FIRST_TIER = ["priority", "gang", "conformance"]
RECLAIMING = "enqueue, allocate, reclaim, backfill"
CACHE_OFF = make.conf(allocate={"predicateErrorCacheEnable": False})
NO_OVERCOMMIT = make.conf(RECLAIMING, FIRST_TIER, ["predicates", "proportion"])
HELD = {
    "guarantees-crash": "vcjob/small",
    "hierarchy-stops": "vcjob/small",
    "predicate-error-cache": "vcjob/train",
    "stalled-rollout": "deployment/web",
    "quota-counts-twice": "pod/second",
    "stuck-terminating": "vcjob/gang",
    "lost-devices": "vcjob/second",
    "dead-nodes-in-shares": "vcjob/second",
    "eaten-guarantee": "vcjob/urgent",
    "enqueue-before-reclaim": "vcjob/second",
    "deserved-devices-only": "vcjob/second",
}


def setting(name, path, value):
    return lambda documents: edited(documents, name, path, value)


def requesting(name, cpu):
    return setting(name, f"{POD}/containers/0/resources/requests/cpu", str(cpu))


def report(number):
    return list(yaml.safe_load_all(next(CORPUS.glob(f"report-{number}-*")).read_text()))


TAKEN_AWAY = {
    "guarantees-crash": setting("prod", "spec/guarantee/resource/cpu", "8"),
    "hierarchy-stops": setting("big", f"spec/capability/{GPU}", "7"),
    "predicate-error-cache": lambda documents: configured(documents, CACHE_OFF),
    "stalled-rollout": setting("web", "spec/strategy/rollingUpdate/maxSurge", 2),
    "quota-counts-twice": lambda documents: configured(documents, make.conf()),
    "stuck-terminating": setting("old", "metadata/annotations/playground~stop-takes", "5s"),
    "lost-devices": setting("lost-devices", "spec/steps", []),
    "dead-nodes-in-shares": lambda documents: without(documents, "b", "c"),
    "eaten-guarantee": lambda documents: edited(documents, "two", "spec/capability/cpu", "2"),
    "enqueue-before-reclaim": lambda documents: configured(documents, NO_OVERCOMMIT),
    "deserved-devices-only": setting("two", "spec/deserved/cpu", "16"),
}
# In each the job waits too, and would without the trap.
TWINS = [
    ("guarantees-crash", lambda documents: requesting("small", 9)(TAKEN_AWAY["guarantees-crash"](documents))),
    ("hierarchy-stops", lambda documents: requesting("small", 17)(TAKEN_AWAY["hierarchy-stops"](documents))),
    ("predicate-error-cache", setting("b", "status/allocatable/cpu", "2")),
    ("predicate-error-cache", requesting("train", 4.5)),
    ("stalled-rollout", setting("web", "metadata/annotations/scheduling.volcano.sh~group-min-member", "3")),
    (
        "quota-counts-twice",
        lambda documents: [*documents, make.podgroup("second", at=11, minResources={"requests.cpu": "7"})],
    ),
    ("stuck-terminating", setting("old", "spec/terminationGracePeriodSeconds", 60)),
    ("lost-devices", setting("b", f"status/allocatable/{GPU}", "7")),
    ("lost-devices", lambda documents: [*documents, make.queue("default", capability=make.resources(gpu=15))]),
    ("dead-nodes-in-shares", setting("one", "spec/reclaimable", False)),
    ("dead-nodes-in-shares", setting("first", "spec/minAvailable", 8)),
    ("dead-nodes-in-shares", setting("second", "spec/tasks/0/replicas", 5)),
    ("eaten-guarantee", requesting("urgent", 5)),
    ("eaten-guarantee", setting("prod", "spec/guarantee/resource", {"memory": "0"})),
    ("enqueue-before-reclaim", setting("one", "spec/reclaimable", False)),
    ("enqueue-before-reclaim", setting("second", "spec/tasks/0/replicas", 5)),
    ("deserved-devices-only", setting("two", f"spec/deserved/{GPU}", "0")),
]


def test_every_trap_is_tried_here():
    assert HELD.keys() == TAKEN_AWAY.keys() == dict(TWINS).keys() == TRAPS.keys()


@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_is_named_in_its_example_and_the_job_starts_without_it(trap):
    held = why(HELD[trap], *example(trap))
    assert held.waiting
    assert named(held) == [trap]
    assert held.to_json()["traps"][0]["thread"].startswith("https://github.com/volcano-sh/volcano/issues/")
    freed = why(HELD[trap], *TAKEN_AWAY[trap](example(trap)))
    assert not (freed.waiting or freed.traps)


@pytest.mark.parametrize(("trap", "vary"), TWINS)
def test_a_trap_is_not_named_where_the_job_would_wait_anyway(trap, vary):
    name = "podgroup/second" if trap == "quota-counts-twice" else HELD[trap]
    twin = why(name, *vary(example(trap)))
    assert twin.waiting
    assert named(twin) == []


@pytest.mark.parametrize(
    ("number", "name", "trap", "said"),
    [
        (4220, "pod/second", "quota-counts-twice", "counts this pod twice: 4 of the 8 limits.cpu"),
        (4370, "vcjob/b", "dead-nodes-in-shares", "NotReady node dead and the cordoned node cordoned"),
        (4370, "vcjob/b", "dead-nodes-in-shares", "24 CPUs, of which 8 can be used. So queue one deserves 8, not 4"),
        (4995, "vcjob/c", "eaten-guarantee", "2Gi of memory is used up: queues a and b hold 8Gi of the 9Gi"),
        (569, "vcjob/b", "enqueue-before-reclaim", "queue one is above"),
    ],
)
def test_a_report_is_answered_with_its_own_thread(number, name, trap, said):
    [found] = why(name, *report(number)).traps
    assert (found.trap.name, found.trap.thread.rpartition("/")[2]) == (trap, str(number))
    assert said in found.text


def test_a_release_that_leaves_not_ready_nodes_out_is_blamed_for_the_cordoned_alone():
    documents = configured(report(4370), make.conf(RECLAIMING, [*FIRST_TIER, "proportion"], ["predicates"]))
    [found] = why("vcjob/b", *documents, volcano="v1.10.2").traps
    assert "count the cordoned node cordoned: proportion divides 16 CPUs" in found.text


def test_only_the_zone_that_is_ahead_is_said_to_be_past_its_skew():
    answer = why("vcjob/train", *example("predicate-error-cache"))
    no_node = answer.reason.causes[0].facts
    assert [(group["cause"], group["count"]) for group in no_node["groups"]] == [("spread", 1), ("refused-earlier", 1)]
    assert "2 node(s) didn't match pod topology spread constraints" in no_node["message"]


def test_the_error_cache_of_older_releases_is_named_for_pods_that_differ():
    nodes = [make.node(zone, labels={"zone": zone}) for zone in "ab"]
    pods = [make.pod(zone, group="gang", nodeSelector={"zone": zone}) for zone in "ab"]
    documents = [*nodes, make.podgroup("gang", 2), *pods]
    assert named(why("podgroup/gang", *documents, volcano="v1.9.0")) == ["predicate-error-cache"]
    assert not why("podgroup/gang", *documents).waiting
    assert "error-cache" not in fixes("podgroup/gang", *documents, volcano="v1.9.0")


@pytest.mark.parametrize(
    ("bounds", "minimum", "surge"),
    [({}, 8, 6), ({"maxSurge": 0}, 4, 4), ({"maxSurge": "10%", "maxUnavailable": 0}, 3, 3), ({}, 4, None)],
)
def test_the_surge_that_is_asked_for_ends_the_rollout(bounds, minimum, surge):
    def rolled(**more):
        gang = {"scheduling.volcano.sh/group-min-member": str(minimum)}
        spec = {"strategy": {"rollingUpdate": bounds | more}}
        versions = [replicated("Deployment", "web", 8, at, gang, spec, cpu=cpu) for at, cpu in ((1, 1), (11, 2))]
        return why("deployment/web", make.node("n", 64), *versions)

    assert [found.remedy.split(",")[0] for found in rolled().traps] == [f"Raise maxSurge to {surge}"] * bool(surge)
    assert not rolled(**{"maxSurge": surge} if surge else {}).waiting


@pytest.mark.parametrize(
    ("trap", "kind", "pods"),
    [
        ("predicate-error-cache", "error-cache", 8),
        ("stalled-rollout", "max-surge", 2),
        ("stalled-rollout", "recreate", 2),
        ("quota-counts-twice", "flag", 1),
        ("dead-nodes-in-shares", "dead-nodes-in-shares", 2),
        ("eaten-guarantee", "eaten-guarantee", 1),
        ("enqueue-before-reclaim", "flag", 2),
    ],
)
def test_fix_offers_the_way_out(trap, kind, pods):
    fix = fixes(HELD[trap], *example(trap))[kind]
    [edited_input] = fix.files
    assert placed_pods(edited_input.text, HELD[trap].replace("/", "/default/")) == pods
    assert not why(HELD[trap], *yaml.safe_load_all(edited_input.text)).waiting


def test_turning_the_cache_off_keeps_the_other_arguments():
    stated = make.conf(allocate={"predicateErrorCacheEnable": True}, backfill={"predicateErrorCacheEnable": True})
    diff = fixes("vcjob/train", *configured(example("predicate-error-cache"), stated))["error-cache"].diff
    assert diff.count("predicateErrorCacheEnable: false") == 1


def test_the_trial_without_the_cache_decides_nothing():
    documents = [*example("predicate-error-cache"), make.job("later", 3, at=5)]
    tried, in_brief = (Simulation(scenario_of(*documents), detail_budget=budget) for budget in (10**6, 0))
    reference = Simulation(scenario_of(*documents), plain=True)
    changes = [[change for batch in one.advance() for change in batch] for one in (tried, in_brief, reference)]
    binds = [[(one.at, one.name, one.data["node"]) for one in some if one.state == "Bound"] for some in changes]
    assert len(binds[0]) == 3
    assert binds[0] == binds[1]
    assert changes[0] == changes[2]


def test_children_that_state_no_more_than_their_parent_are_not_told_to_state_less():
    def tree(**deserved):
        queues = [make.queue("team", deserved=make.resources(4, gpu=4))]
        queues.append(make.queue("leaf", parent="team", deserved=make.resources(2, **deserved)))
        hierarchy = make.conf("enqueue, allocate", ["gang", {"name": "capacity", "enableHierarchy": True}])
        documents = [hierarchy, make.node("n", gpu=8), *queues, make.job("a", queue="leaf", at=1)]
        return why("vcjob/a", *documents, volcano="v1.11.2")

    [found] = tree(gpu=2).traps
    assert found.remedy.startswith("Take nvidia.com/gpu out of the deserved of the children of queue team")
    assert not tree().waiting

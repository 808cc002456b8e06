"""Who must end first. Which nodes count is the scheduler's verdict."""

from dataclasses import replace

import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.history.state import State
from tests.support.answers import leads, lines, scenario_of, why
from tests.support.objects import conf, job, manifest, node, task, template
from tests.support.outcome import play

TAINT = [{"key": "reserved", "effect": "NoSchedule"}]
PLAIN = conf("allocate", ["gang"], ["predicates"])


def pinned(name, host, **shape):
    return job(name, cpu=8, nodeSelector={"kubernetes.io/hostname": host}, **shape)


@pytest.mark.parametrize(
    "plugins", [[{"name": "predicates", "arguments": {"predicate.TaintTolerationEnable": False}}], ["nodeorder"]]
)
def test_a_taint_that_the_scheduler_ignores_does_not_count(plugins):
    documents = (
        conf("allocate", ["gang"], plugins),
        node("a", taints=TAINT),
        job("hog", cpu=8, run_for=60),
        job("x", at=3),
    )
    assert leads(why("vcjob/x", *documents))["advice"].startswith("Wait for hog to end, at 1m1s.")
    assert play(*documents, until=70).started("x-w-0") == 61


def two_zones():
    """Too many nodes are refused for the reason to name them, and a job on a refused one ends first."""
    nodes = [node(f"n{index}", labels={"zone": "ab"[index % 2]}) for index in range(14)]
    hogs = [pinned(f"hog{index}", f"n{index}", run_for=100 - index) for index in range(14)]
    return PLAIN, *nodes, *hogs, job("x", at=3, nodeSelector={"zone": "a"})


def test_only_the_nodes_that_pass_the_filters_count():
    assert lines(why("vcjob/x", *two_zones()), "patience")[1:] == ["hog12: holds 8 CPUs, ends at 1m29s"]


def test_a_run_that_does_not_record_those_nodes_gets_no_guess():
    def as_stored_before(reason):
        facts = {name: value for name, value in reason.facts.items() if name != "passed"}
        return replace(reason, facts=facts, causes=tuple(map(as_stored_before, reason.causes)))

    changes = simulate(scenario_of(*two_zones())).changes
    state = State(change._replace(reason=change.reason and as_stored_before(change.reason)) for change in changes)
    [answer] = explain(state, "vcjob/default/x").answers
    assert lines(answer, "patience")[0].startswith("Cannot tell when there will be room")
    assert leads(answer)["obstacles"] == "Pod hog0-w-0 holds 8 CPUs on node n0."


def test_nobody_waits_for_a_daemonset():
    shape = template(cpu=2, labels={"app": "agent"}, schedulerName="default-scheduler", restartPolicy="Always")
    spec = {"selector": {"matchLabels": {"app": "agent"}}, "template": shape}
    answer = why(
        "vcjob/x", PLAIN, node("a"), manifest("apps/v1", "DaemonSet", "agent", spec=spec), job("x", at=3, cpu=8)
    )
    assert leads(answer) == {"advice": "Waiting will not help. Add a node."}


def test_the_gangs_other_pods_need_room_too():
    hogs = [job(name, cpu=4, run_for=end) for name, end in (("first", 40), ("second", 50))]
    mixed = job("x", at=3, tasks=[task("a", cpu=4), task("b", cpu=3)])
    assert leads(why("vcjob/x", PLAIN, node("a"), *hogs, mixed))["advice"].startswith(
        "Wait for first and second to end, at 51s."
    )


def test_free_room_does_not_say_when_pods_that_shun_each_other_start():
    term = {"labelSelector": {"matchLabels": {"app": "x"}}, "topologyKey": "kubernetes.io/hostname"}
    apart = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    hogs = pinned("first", "a", run_for=40), pinned("second", "b", run_for=50)
    answer = why("vcjob/x", PLAIN, node("a"), node("b"), *hogs, job("x", 2, at=3, labels={"app": "x"}, affinity=apart))
    assert lines(answer, "patience")[0].startswith("Cannot tell when there will be room")

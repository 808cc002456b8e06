"""What each switch of the controllers and webhooks changes in its example."""

import pytest

from conformance.facts import extract
from scheduler_core import Settings, SourceFile, kubernetes_list, load, simulate
from scheduler_core.releases import SWITCHES, controllers
from scheduler_core.releases.examples import example_of
from scheduler_core.releases.switch import version_name
from tests.support.objects import job, node, queue, steps
from tests.support.outcome import play

JOB, PODS = "vcjob default/train phase", "pods default/train-w"
WEB = "podgroup default/web phase"
# The second at which it is read, the fact, and its value off and on.
CASES = {
    "minresources-from-task-minimums": (9, "podgroup default/train minResources", {"cpu": 6}, {"cpu": 4}),
    "minresources-counts-sidecars": (9, "podgroup default/train minResources", {"cpu": 2}, {"cpu": 4}),
    "minresources-counts-pod-level": (9, "podgroup default/train minResources", {"cpu": 2}, {"cpu": 4}),
    "job-queue-in-crd": (9, "vcjob kube-system/system phase", "Pending", "Running"),
    "job-returns-to-pending": (19, JOB, "Running", "Pending"),
    "pods-inherit-job-priority": (9, PODS, {"Running": 1}, None),
    "depends-on-blocks-job": (9, JOB, "Running", "Pending"),
    "depends-on-counts-succeeded": (19, "pods default/train-second", None, {"Running": 1}),
    "partial-restarts": (19, PODS, {"Failed": 1, "Running": 1}, {"Running": 2}),
    "policy-timeouts": (19, JOB, "Terminated", "Running"),
    "restarting-job-syncs": (19, JOB, "Pending", "Restarting"),
    "terminating-pods-stay-in-job": (19, JOB, "Aborted", "Running"),
    "restarts-mark-pods": (19, JOB, "Failed", "Running"),
    "partial-restarts-keep-podgroup": (19, PODS, None, {"Pending": 2}),
    "group-min-member": (9, "podgroup default/web minMember", 1, 3),
    "topology-from-annotations": (9, "pods default/web", {"Running": 2}, {"Pending": 2}),
    "replicaset-podgroup-removed": (19, "podgroup default/web minMember", 1, None),
    "statefulset-podgroup-removed": (19, "podgroup default/web minMember", 1, None),
    "replicaset-spare-podgroup": (9, WEB, None, "Inqueue"),
    "statefulset-spare-podgroup": (9, WEB, None, "Inqueue"),
    "root-queue": (9, "pods default/notebook", None, {"Running": 1}),
    "queue-tree": (9, JOB, "Running", None),
    "closing-queue-reopens": (19, "queue team state", "Closing", "Open"),
    "hierarchy-paths-by-segment": (9, "queue sci state", None, "Open"),
    "busy-parent-takes-children": (19, "queue second state", None, "Open"),
    "queue-amounts-checked": (9, "queue team state", "Open", None),
    "guarantee-needs-deserved": (9, "queue team state", "Open", None),
    "queue-tree-amounts-checked": (9, "queue team state", "Open", None),
    "queue-amounts-by-resource": (9, "queue team state", "Open", None),
    "queue-tree-limits": (9, "queue level6 state", "Open", None),
    "namespace-queue": (9, "pods research/notebook", {"Running": 1}, {"Pending": 1}),
    "queue-checked-on-podgroup": (9, "pods default/early", None, {"Pending": 1}),
    "highest-tier-default": (9, PODS, {"Running": 2}, {"Pending": 2}),
    "min-partitions-optional": (9, "podgroup default/train minMember", 0, 4),
    "eviction-sets-disruption-target": (29, "pods default/batch", None, {"Running": 1}),
    "mpi-worker-optional": (9, JOB, None, "Running"),
}


@pytest.mark.parametrize("switch", [switch.name for switch in controllers.SWITCHES if switch.since])
def test_off_and_on(switch):
    second, fact, *expected = CASES[switch]
    release = version_name(SWITCHES[switch].since[0])

    def value(on):
        run = simulate(load([SourceFile("example.yaml", example_of(switch))], Settings(release, {switch: on})))
        objects = kubernetes_list(run.state(second * 1000), run.scenario.now)["items"]
        return extract(objects, second, placement=False).get(f"{second}s {fact}")

    assert [value(False), value(True)] == expected


def test_a_queue_that_could_not_be_opened_while_closing_opens_at_the_next_retry():
    close, reopen = (
        {"at": at, "command": f"{verb}Queue", "target": "queue/q"} for at, verb in (("4s", "Close"), ("5s", "Open"))
    )
    script = steps(close, reopen, {"at": "8s", "delete": "vcjob/a"})
    run = play(script, node("n"), queue("q"), job("a", queue="q"), volcano="v1.10.2")
    states = [(change.at, change.state) for change in run.changes if (change.kind, change.name) == ("queue", "q")]
    assert [entry for entry in states if entry[1] != "Closing"][-2:] == [(8000, "Closed"), (10115, "Open")]

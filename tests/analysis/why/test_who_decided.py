"""An eviction names the tier and the plugins that decided, and is given no reason that played no part."""

import pytest

from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence
from tests.support.answers import leads, why
from tests.support.objects import conf, job, node, priority_class, queue

CLASSES = (priority_class("low", 10), priority_class("high", 1000))
QUEUES = (queue("a", deserved={"cpu": 4}), queue("c", deserved={"cpu": 4}))
ON_X = {"nodeSelector": {"pool": "x"}}


def reclaimed(*tiers, held=4, action="reclaim"):
    """Queue c deserves 4 CPUs, and fills the only node that queue a's job can use."""
    nodes = node("x", held, labels={"pool": "x"}), node("other", 8 - held + 4)
    jobs = job("within", held, minimum=1, queue="c", stop_takes=20, **ON_X), job("new", at=5, queue="a", **ON_X)
    return why("vcjob/within", conf(f"enqueue, allocate, {action}", *tiers), *nodes, *QUEUES, *jobs, until=7)


def test_a_tier_above_capacity_evicts_a_queue_that_holds_only_its_share():
    assert leads(reclaimed(["priority", "conformance"], ["predicates", "capacity"]))["eviction"] == (
        "within-w-3, at 6s. Evicted from node x by reclaim to make room for new-w-0: conformance allows it, whatever "
        "queue c deserves. Tier 1 decided (conformance), and capacity was never asked."
    )


def test_the_share_is_the_reason_where_capacity_gave_the_pod_up():
    assert leads(reclaimed(["priority"], ["predicates", "conformance", "capacity"], held=6))["eviction"].endswith(
        "capacity counts the pod as more than queue c deserves. Tier 2 decided (conformance, capacity)."
    )


def test_a_plugin_that_protects_every_pod_is_overruled_and_ends_its_tier():
    assert leads(reclaimed(["predicates", "capacity", "gang"], ["conformance"]))["eviction"].endswith(
        "conformance allows it, whatever queue c deserves. Tier 2 decided (conformance), and gang was never asked. "
        "capacity protects the pod, but was overruled."
    )


def test_an_eviction_for_a_whole_gang_says_so_too():
    told = leads(reclaimed(["conformance"], ["predicates", "gang", "capacity"], held=6, action="gangreclaim"))
    assert told["eviction"].endswith("Tier 1 decided (conformance), and gang and capacity were never asked.")


@pytest.mark.parametrize("by_dry_run", [False, True])
def test_a_priority_that_nobody_weighed_is_no_reason(by_dry_run):
    """The dry run goes on to a node whose pods another tier decides on."""
    arguments = {"enableTopologyAwarePreemption": by_dry_run, "minCandidateNodesAbsolute": 3}
    configuration = conf("allocate, preempt", ["gang"], ["priority", "predicates"], preempt=arguments)
    nodes = [node(name, 2, labels={"pool": name}) for name in "abc"]
    peers = [job(f"peer-{name}", 2, priority="high", nodeSelector={"pool": name}) for name in "bc"]
    jobs = job("hog", 2, minimum=1, priority="low", nodeSelector={"pool": "a"}), job("x", at=3, priority="high")
    assert leads(why("vcjob/hog", *CLASSES, configuration, *nodes, *peers, *jobs))["eviction"].endswith(
        "gang allows it, whatever the jobs' priorities (1,000 against 10). Tier 1 decided (gang), and priority was "
        "never asked."
    )


def test_an_older_run_is_told_no_more_than_it_recorded():
    facts = {"for": "podgroup/default/x", "forPod": "pod/default/x-0", "forQueue": "queue/a", "forPriority": 0}
    facts |= {"node": "n", "queue": "queue/c", "priority": 0, "candidates": 4, "allowedBy": ["conformance"]}
    assert sentence(Reason("evicted", "reclaim", facts)).endswith("to make room for x-0: conformance allows it.")

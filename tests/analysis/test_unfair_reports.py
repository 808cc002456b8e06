"""Answers to the kinds of unfairness and eviction that Volcano's users report."""

import pytest

from scheduler_core.analysis.run import simulate
from tests.support.answers import fixes, leads, lines, scenario_of, why
from tests.support.objects import conf, job, node, queue, resources

RECLAIM = "enqueue, allocate, reclaim"


def found(*documents, **settings):
    return {one.id: one for one in simulate(scenario_of(*documents, **settings)).outcome_findings}


def victim_returns():
    """As in Volcano's issue 4947: the evicted queue holds nothing, so it is served first."""
    queues = [queue("a", deserved=resources(cpu=3)), queue("b", deserved=resources(cpu=5))]
    jobs = [job("back", cpu=4, queue="a", stop_takes=2), job("small", queue="b"), job("owed", at=5, cpu=4, queue="b")]
    return [conf(RECLAIM, ["priority"], ["predicates", "capacity"]), node("n1"), *queues, *jobs]


def test_evictions_in_vain_are_counted_to_the_end_of_a_stopped_run():
    run = simulate(scenario_of(*victim_returns(), until=30, volcano="v1.13.0"))
    (finding,) = (one for one in run.outcome_findings if one.kind == "evictions-in-vain")
    assert finding.cost.evictions == len(run.state().evictions) > 5


@pytest.mark.parametrize(("until", "advice"), [(7, "Wait until 8s."), (19, "Do not count on waiting")])
def test_a_job_that_keeps_losing_its_room_is_not_told_to_wait(until, advice):
    assert leads(why("vcjob/owed", *victim_returns(), until=until, volcano="v1.13.0"))["advice"].startswith(advice)


def test_a_queue_is_told_of_before_and_after_all_of_a_cycles_evictions():
    """As in Volcano's issue 5994."""
    configuration = conf("allocate, gangreclaim", ["priority", "gang", "conformance"], ["predicates", "proportion"])
    jobs = [job("victim", 8, minimum=1, queue="a"), job("new", at=5, queue="b")]
    findings = found(configuration, node("n1"), queue("a"), queue("b"), *jobs)
    assert findings["evicted-below-share:queue/a"].text == (
        "At 6s it held 8 CPUs and deserved 7, and gangreclaim left it 1. "
        "Out of that share, victim lost 6 pods to new, at 6s."
    )


def never_enqueued(plugin, cpu=4):
    """As in Volcano's issue 3729, with its overcommit plugin."""
    queues = [queue(name, deserved=resources(cpu=4)) for name in "ab"]
    jobs = [job("borrower", 4, minimum=1, cpu=2, queue="a"), job("owed", at=10, cpu=cpu, queue="b")]
    return [conf(RECLAIM, ["priority"], ["overcommit", "predicates", plugin]), node("n1"), *queues, *jobs]


@pytest.mark.parametrize(("plugin", "release"), [("proportion", "v1.15.1"), ("capacity", "v1.9.0")])
def test_a_queue_whose_job_is_never_enqueued_is_below_its_share(plugin, release):
    finding = found(*never_enqueued(plugin), volcano=release)["kept-below-share:queue/b"]
    assert finding.text == "At 10s it held 0 of its 4 CPUs, and owed waited for 4. Beyond its own share, a held 4."
    assert list(finding.details) == ["overcommit did not enqueue it, and reclaim looks only at jobs that are enqueued."]
    assert found(*never_enqueued(plugin, cpu=5), volcano=release) == {}


def test_a_stated_share_that_the_request_cuts_says_so():
    answer = why("queue/b", *never_enqueued("capacity"), volcano="v1.9.0")
    assert "but in this release no more than its pods request: 0" in lines(answer, "share")


def share_for_a_stuck_job(**stated):
    """As in Volcano's issue 5814."""
    jobs = [job("stuck", 8, queue="b", nodeSelector={"no": "such"}), job("work", 8, at=5, queue="a")]
    configuration = conf("allocate", ["gang"], ["predicates", "proportion"])
    return [configuration, node("n1"), queue("a", **stated), queue("b"), *jobs]


def test_fix_deletes_a_job_that_can_never_fit_and_claims_a_share():
    assert fixes("vcjob/work", *share_for_a_stuck_job())["never-fits"].title.startswith("Delete vcjob/stuck")


def test_a_chain_of_edits_gives_each_caution_once():
    configuration = conf(RECLAIM, ["priority", "gang", "conformance"], ["overcommit", "predicates", "capacity"])
    queues = [queue(name, deserved=resources(cpu=5), capability=resources(cpu=10)) for name in "ab"]
    jobs = [job(name, 5, minimum=2, at=at, cpu=2, queue=name, stop_takes=2) for name, at in (("a", 0), ("b", 10))]
    offered = fixes("vcjob/b", configuration, node("n1", cpu=11), *queues, *jobs, volcano="v1.9.0", until=17)
    assert max((fix.note or "").count("how every job is scheduled") for fix in offered.values()) == 1


@pytest.mark.parametrize("stated", [{}, {"deserved": resources(cpu=8)}])
def test_proportion_is_said_not_to_read_spec_deserved(stated):
    answer = why("vcjob/work", *share_for_a_stuck_job(**stated))
    assert ("does not read the queue's spec.deserved" in answer.text) == bool(stated)


def test_nobody_is_told_to_wait_for_an_enqueued_job_that_can_never_fit():
    """As in Volcano's issue 4617."""
    documents = [node("n1", cpu=5), node("n2", cpu=5), job("large", cpu=7), job("next", at=5, cpu=4)]
    advice = leads(why("vcjob/next", *documents))["advice"]
    assert advice.startswith("Delete or correct large, which the nodes would not take even if empty.")

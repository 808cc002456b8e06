import pytest

from scheduler_core import check_plugins, explain, load, sentence
from tests.support.objects import conf, job, node, steps
from tests.support.outcome import as_file, play

HOUR = 3600
REVOCABLE = {"volcano.sh/preemptable": "true"}
PROTECTED = {"volcano.sh/preemptable": "false"}
LENT = node("lent", labels={"volcano.sh/revocable-zone": "night"})


def tdm(hours="02:00-04:00", actions="allocate, shuffle", **more):
    arguments = ({"tdm.revocable-zone.night": hours} if hours else {}) | more
    return conf(actions, [{"name": "tdm", "arguments": arguments}], ["gang", "predicates", "nodeorder"])


def offline(name, replicas=1, annotations=None, **more):
    return job(name, replicas, minimum=1, metadata={"annotations": REVOCABLE | (annotations or {})}, **more)


def evicted_at(run):
    return [eviction.at / 1000 for eviction in run.state.evictions]


def test_a_pod_waits_for_the_zone_s_hours_and_the_run_waits_with_it():
    run = play(tdm(), LENT, offline("a"), until=None)
    assert (run.started("a-w-0"), run.simulation.outcome.ended, run.evicted) == (2 * HOUR, "settled", [])


def test_the_hours_go_by_the_scenario_s_date():
    assert play(steps(now="2026-03-01T01:59:50Z"), tdm(), LENT, offline("a")).started("a-w-0") == 10


def test_a_pod_that_never_fits_does_not_keep_the_run_going():
    assert play(tdm(), LENT, offline("a", cpu=99), until=None).simulation.outcome.at < 3 * HOUR * 1000


@pytest.mark.parametrize(
    ("hours", "pod", "said"),
    [
        ("02:00-04:00", offline("a"), "in the revocable zone night, which is open only 02:00-04:00 UTC"),
        (None, offline("a"), "in the revocable zone night, for which tdm has no hours"),
        ("00:00-04:00", job("a"), "in the revocable zone night, which takes only pods marked"),
    ],
)
def test_why_names_the_zone(hours, pod, said):
    assert said in explain(play(tdm(hours), LENT, pod).state, "vcjob/default/a").answers[0].text


def test_hours_that_run_past_midnight_end_there():
    assert play(tdm("22:00-06:00"), LENT, offline("a"), until=None).started("a-w-0") == 22 * HOUR


def test_an_open_zone_is_preferred_by_those_that_may_use_it():
    run = play(tdm("00:00-04:00"), LENT, node("big", 64, 512), offline("a"), job("b"))
    assert run.binds == {"a-w-0": "lent", "b-w-0": "big"}


@pytest.mark.parametrize(
    ("budget", "times"),
    [
        ({}, [1, 2, 3, 4]),
        ({"volcano.sh/jdb-min-available": "1"}, [1, 1, 1]),
        ({"volcano.sh/jdb-max-unavailable": "30%"}, [1, 1]),
    ],
)
def test_a_closed_zone_is_emptied_period_by_period_within_each_job_s_budget(budget, times):
    run = play(tdm(**{"tdm.evict.period": "10m"}), LENT, offline("a", 4, budget), until=6 * HOUR)
    assert evicted_at(run) == [4 * HOUR + 600 * period for period in times]
    told = sentence(run.state.evictions[0].reason)
    assert told == "Evicted from node lent by shuffle. Its revocable zone night is open only 02:00-04:00 UTC."


def test_without_shuffle_nobody_is_evicted():
    assert play(tdm(actions="allocate"), LENT, offline("a"), until=6 * HOUR).running == {"a": 1}


@pytest.mark.parametrize(("marks", "evictions"), [(PROTECTED, 1), ({}, 0)])
def test_only_a_pod_that_is_not_preemptable_preempts(marks, evictions):
    configuration = conf("allocate, preempt", ["tdm"])
    online = job("b", at=5, cpu=4, annotations=marks)
    assert len(play(configuration, node("n"), offline("a", 2, cpu=4), online).evicted) == evictions


def test_a_job_that_is_not_preemptable_goes_first():
    assert play(conf("allocate", ["tdm"]), node("n"), offline("a", cpu=8), job("b", cpu=8)).running == {"b": 1}


def test_it_keeps_its_promises():
    script = steps(now="2026-03-01T01:59:50Z", until="3m")
    documents = [
        script,
        tdm("02:00-02:01", "allocate, preempt, shuffle", **{"tdm.evict.period": "20s"}),
        LENT,
        node("n"),
    ]
    documents += [offline("a", 6, cpu=4), job("b", at=30, cpu=4, annotations=PROTECTED)]
    assert {eviction.reason.by for eviction in play(*documents, until=180).state.evictions} == {"preempt", "shuffle"}
    assert check_plugins(load([as_file(documents)])) == []

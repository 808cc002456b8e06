"""What any source's history becomes."""

from dataclasses import replace

import pytest

from scheduler_core.traces.history import Attempt, Gap, History, PastJob, Version
from scheduler_core.traces.outcomes import real_outcomes
from scheduler_core.traces.run_times import latency, time_run
from scheduler_core.traces.scenario import scenario_of
from tests.support import objects as make
from tests.support.histories import fates, loaded, replayed
from tests.support.runs import PATIENT
from tests.support.workloads import replicated

NODE = make.node("n", gpu=8)


def at(seconds):
    return (1_800_000_000 + seconds) * 1000


def ran(name, created, started, ended, gpu=8):
    attempt = Attempt(at(started), at(ended), "Completed")
    return PastJob(make.job(name, gpu=gpu), at(created), [attempt], at(ended), "Completed")


def history(*jobs, cluster=(), **more):
    return History("t", at(0), at(300), jobs, [Version(at(-999), PATIENT), Version(at(-999), NODE), *cluster], **more)


def test_what_ran_at_the_beginning_holds_its_nodes_for_the_time_that_it_had_left():
    result = scenario_of(history(ran("over", -90, -89, -60), ran("old", -70, -60, 40), ran("waits", -80, 40, 50)))
    assert fates(replayed(result)) == {"old": ("Completed", 1, 43), "waits": ("Completed", 40, 50)}
    assert {ref: real.started for ref, (_, real) in real_outcomes(loaded(result)).items()} == {
        "vcjob/default/waits": 40_000
    }


@pytest.mark.parametrize(
    ("attempts", "seconds"),
    [
        ([(0, 30, "Evicted"), (100, 160, "Completed")], 60),
        ([(0, 50, "Evicted"), (100, 110, "Completed")], 60),  # from a checkpoint
        ([(0, 20, "Failed"), (100, 140, "Completed")], 60),
        ([(0, 60, "Evicted"), (100, 110, "Cancelled")], 60),
    ],
)
def test_the_run_time_of_several_attempts(attempts, seconds):
    tried = [Attempt(at(started), at(ended), how) for started, ended, how in attempts]
    assert time_run(PastJob({}, at(0), tried, tried[-1].ended, tried[-1].how), at(300)) == seconds * 1000


def test_the_cluster_changes_when_it_did():
    bigger, queue = make.node("n", gpu=16), make.queue("q", weight=2)
    cluster = [
        Version(at(20), bigger),
        Version(at(100), bigger, removed=True),
        Version(at(0), queue),
        Version(at(9), queue),
    ]
    result = scenario_of(history(ran("a", 0, 1, 61), ran("b", 5, 20, 30), ran("late", 110, 111, 120), cluster=cluster))
    assert fates(replayed(result)) == {
        "a": ("Completed", 1, 61),
        "b": ("Completed", 15, 25),
        "late": ("Waiting", None, None),
    }
    assert result.text.count("kind: Queue") == 1


def test_a_name_that_was_used_again_and_a_service_that_was_deleted():
    web = PastJob(
        replicated("Deployment", replicas=1, gpu=8), at(30), [Attempt(at(30), at(50), "Cancelled")], at(50), "Cancelled"
    )
    result = scenario_of(history(ran("a", 0, 1, 11), ran("a", 35, 50, 55), web))
    assert fates(replayed(result)) == {
        "a": ("Completed", 1, 11),
        "web": ("Deleted", 0, 20),
        "a-2": ("Completed", 15, 20),
    }


def test_a_gap_is_told_and_marks_the_jobs_that_it_touches():
    result = scenario_of(history(ran("a", 0, 1, 11), ran("b", 20, 21, 61), gaps=[Gap(at(30), at(40))]))
    assert [real.marks for _, real in real_outcomes(loaded(result)).values()] == [set(), {"in-gap"}]
    assert "nothing was recorded from 2027-01-15T08:00:30Z to 2027-01-15T08:00:40Z" in result.notes[0].message


def test_the_latency_that_the_quickest_jobs_show_is_carried_over():
    def with_waits(*waits):
        return history(*(ran(f"j{i}", 20 * i, 20 * i + wait, 20 * i + wait + 5, 1) for i, wait in enumerate(waits)))

    slow = with_waits(3, 4, 4, 3, 4, 4, 4, 4, 4, 4, 90, 200)
    assert (latency(slow), latency(with_waits(*[1] * 9, 90)), latency(with_waits(*[500] * 9))) == (2800, 0, 0)
    assert fates(replayed(scenario_of(slow)))["j0"] == ("Completed", 1, 8.8)
    assert latency(replace(slow, jobs=slow.jobs[:3])) == 0

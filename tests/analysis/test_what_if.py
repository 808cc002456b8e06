import pytest

from scheduler_core.analysis.targets import NothingToDo
from scheduler_core.analysis.what_if import try_jobs
from scheduler_core.manifests.scenario import SourceFile
from tests.support.answers import scenario_of
from tests.support.objects import conf, job, node, priority_class
from tests.support.outcome import as_file

CLUSTER = (
    conf("allocate, preempt", ["priority", "gang"], ["predicates"]),
    priority_class("high", 9),
    node("a"),
    job("etl", 8, minimum=1),
)


def tried(*documents):
    return try_jobs(scenario_of(*CLUSTER), [SourceFile("job.yaml", as_file(documents).text)]).to_json()["workloads"]


def test_when_and_where_it_starts_and_whom_it_evicts():
    [forecast] = tried(job("x", 2, at=5, priority="high"))
    assert (forecast["starts"], forecast["at"], forecast["waits"], forecast["nodes"]) == (True, 7000, 2000, {"a": 2})
    assert forecast["text"] == "vcjob/x starts at 7s on a; evicts 2 pods of etl."


def test_why_it_does_not():
    waiting, refused, late = tried(job("x", at=5), job("y", at=6, queue="absent"), job("z", at=99))
    assert not any(forecast["starts"] for forecast in (waiting, refused, late))
    assert "The priority plugin protects" in waiting["why"]["text"]
    assert "Queue absent does not exist" in refused["text"]
    assert "after the run's end" in late["text"]


def test_files_without_a_workload_are_refused():
    with pytest.raises(NothingToDo):
        tried(node("b"))

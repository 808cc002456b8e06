"""What lets a big run answer as a small one does."""

import pytest

from playground.runs.models import Report
from scheduler_core.analysis.why import explain
from scheduler_core.history import overview
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.runs import PATIENT, run_of

# `wide` waits throughout, while the others end one by one.
DRAINING = [
    PATIENT,
    make.node("n", gpu=4),
    *(make.job(f"short{number}", gpu=1, run_for=10 * number) for number in (1, 2, 3, 9)),
    make.job("wide", at=2, gpu=4),
]


@pytest.fixture
def path(api, monkeypatch):
    monkeypatch.setattr(overview, "PODS_PER_PAGE", 1)
    monkeypatch.setitem(Simulation.__init__.__kwdefaults__, "detail_budget", 0)
    return api.run(as_file(DRAINING).text)


def test_a_replay_gives_the_figures_of_the_cycle_asked_about(api, path):
    [exact] = explain(run_of(*DRAINING, until=35_000).state(), "vcjob/default/wide").answers
    [stored] = api.read(f"{path}why/?object=vcjob/wide&at=35s")["answers"]
    [replayed] = api.json("POST", f"{path}explain/", {"object": "vcjob/wide", "at": "35s"})["result"]["answers"]
    assert stored["text"] != replayed["text"] == exact.text
    assert api.read(f"{path}figures/")["detailed"] == [[0, False]]


def test_the_pages_that_have_a_pod_are_found_by_its_name(api, path):
    assert api.read(f"{path}pages/?search=short3-w-0") == {"pages": [2]}
    assert api.read(f"{path}pages/?search=short&limit=2") == {"pages": [0, 1]}
    assert api.read(f"{path}pages/?search=Running") == {"pages": []}


def test_a_run_that_was_stored_without_figures_gets_them(api, path):
    figures = api.read(f"{path}figures/")
    Report.objects.filter(name="figures").delete()
    assert api.read(f"{path}figures/") == figures
    assert figures["jobs"]["vcjob/default/short1"][-1][1]["state"] == "Completed"


def test_a_stored_run_tells_of_a_wait_that_is_over_with_or_without_its_figures(api, path):
    [answer] = api.read(f"{path}why/?object=vcjob/wide")["answers"]
    wait = answer["longestWait"]
    assert (wait["began"], wait["at"], wait["reason"]["code"]) == (2000, 46_000, "gang-waits")
    assert "At 46s, with figures that may be an earlier cycle's: " in answer["lead"][0]["text"]
    Report.objects.filter(name="figures").delete()
    assert api.read(f"{path}why/?object=vcjob/wide")["answers"] == [answer]

from dataclasses import replace

import pytest

from tests.support import objects as make
from tests.support.outcome import as_file

DRA = "unsimulated-dra"
CLAIMS = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one-gpu"}]}
EXPECTED = make.steps(expect=[{"at": "9s", "object": "vcjob/j", "is": "Running"}])


def text(*more):
    return as_file([make.node("n"), make.job("j", **CLAIMS), *more]).text


def kinds(api, run):
    return [finding["kind"] for finding in api.read(f"{run}findings/")["findings"]]


def test_the_findings_and_the_expectations_give_the_cause(api):
    run = api.run(text(EXPECTED))
    found = api.read(f"{run}findings/")
    assert (found["findings"][0]["kind"], found["findings"][0]["assume"]) == ("undetermined", [DRA])
    [verdict] = api.read(run)["expectations"]
    assert (verdict["met"], verdict["undetermined"]) == (False, found["undetermined"]["vcjob/default/j"])


def test_no_route_gives_the_guess(api):
    run = api.run(text())
    [job], [answer] = api.read(f"{run}jobs/")["jobs"], api.read(f"{run}why/")["answers"]
    assert job["state"] == answer["state"] == "Undetermined"
    assert api.json("POST", f"{run}fixes/", {"object": "vcjob/j"})["result"]["undetermined"] == job["undetermined"]
    [tried] = api.json("POST", f"{run}try/", as_file([make.job("next", cpu=8)]).text)["result"]["workloads"]
    assert (tried["starts"], tried["undetermined"][0]["code"]) == (None, DRA)


def test_an_assumption_is_stored_with_the_text_and_adds_to_those_there(api):
    first = api.run(text(EXPECTED, make.conf("enqueue, allocate", ["gang", "usage"])), f"assume={DRA}")
    assert kinds(api, first)[0] == "undetermined"
    second = api.json("POST", f"{first}fork/?assume=unsimulated-usage", None, 201)["run"]["id"]
    assert kinds(api, f"runs/{second}/") == []
    assert api.read(f"runs/{second}/")["expectations"][0]["met"]


def test_an_unknown_assumption_is_refused(api):
    assert "did you mean unsimulated-dra?" in api.json("POST", "scenarios/?assume=dra", text(), 400)["detail"]


def test_a_step_that_names_nothing_is_the_first_finding(api):
    assert kinds(api, api.run(text(make.steps({"at": "5s", "drain": "node/m"}))))[0] == "names-nothing"


@pytest.mark.parametrize("route", ["findings/", "why/", "why/?object=vcjob/j", "objects/", "jobs/", "check/"])
@pytest.mark.parametrize("how", ["cancelled", "failed"])
def test_a_stopped_run_has_no_verdict(api, broker, settings, how, route):
    if how == "failed":
        settings.LIMITS = replace(settings.LIMITS, changes=12)
    broker.paused = how == "cancelled"
    run = api.run(text(EXPECTED))
    api.json("POST", f"{run}cancel/")
    assert (api.read(run)["status"], api.read(run)["expectations"]) == (how, [])
    assert api.json("GET", run + route, None, 409)["detail"].startswith("The run stopped at")

"""A link leads to no earlier text."""

import pytest

from tests.support.api import Api
from tests.support.sockets import converse
from tests.support.texts import STUCK, job

WITH_SECRET = STUCK + job("acquire-initech", 1)


def all_that_others_get(saved):
    run, scenario, other = f"runs/{saved['run']['id']}/", f"scenarios/{saved['id']}/", Api()
    pages = [other.get(path).text for path in (run, scenario, f"{scenario}runs/", f"/s/{saved['id']}")]
    return str([pages, converse(run), converse(scenario, most=1)])


@pytest.mark.parametrize("query", ["", "draft=true"])
def test_an_edit_names_the_run_before_it_to_its_owner_alone(api, query):
    first = api.create(WITH_SECRET, query)
    edited = api.json("PUT", f"scenarios/{first['id']}/", STUCK)
    assert api.json("POST", f"runs/{edited['run']['id']}/share/")["parent"] == first["run"]["id"]
    assert first["run"]["id"] not in all_that_others_get(edited)


@pytest.mark.parametrize("own", [True, False])
def test_a_fork_does_not_pass_on_the_link_that_it_came_from(api, own):
    first = api.create(WITH_SECRET)["run"]["id"]
    fork = (api if own else Api()).json("POST", f"runs/{first}/fork/", STUCK, 201)
    assert fork["run"]["parent"] == first and first not in all_that_others_get(fork)


def test_a_fork_of_a_lesson_names_it_to_everyone(api):
    lesson = api.json("POST", "lessons/gang/runs/")["given"]
    fork = api.json("POST", f"runs/{lesson}/fork/", status=201)
    assert Api().read(f"runs/{fork['run']['id']}/")["parent"] == lesson


def test_deleting_the_newest_run_does_not_lead_followers_to_the_one_before(api):
    first = api.create(WITH_SECRET)
    edited = api.json("PUT", f"scenarios/{first['id']}/", STUCK)
    assert api.delete(f"runs/{edited['run']['id']}/").status_code == 204
    seen = all_that_others_get(edited)
    assert first["run"]["id"] not in seen and first["title"] not in seen
    assert api.read(f"scenarios/{first['id']}/")["run"]["id"] == first["run"]["id"]

from dataclasses import replace

import pytest
from django.db.models import Sum
from django.db.models.functions import Length

from playground.runs.models import Chunk, Report, Run
from playground.scenarios.models import Scenario
from tests.support.api import Api
from tests.support.texts import STUCK, busy

MEGABYTE = 1 << 20


@pytest.fixture(autouse=True)
def small_quotas(settings):
    settings.LIMITS = replace(settings.LIMITS, stored_mb_per_owner=1, stored_mb_per_address=2)


def test_a_run_is_charged_for_what_it_stores(api):
    api.run(busy(60))
    stored = sum(model.objects.aggregate(bytes=Sum(Length("packed")))["bytes"] for model in (Chunk, Report))
    assert stored < Run.objects.get().stored_bytes < stored + 3000


def test_past_its_quota_an_owner_keeps_all_and_adds_nothing_until_there_is_room(api):
    created = api.create(STUCK)
    run, scenario = f"runs/{created['run']['id']}/", f"scenarios/{created['id']}/"
    Run.objects.update(stored_bytes=MEGABYTE)
    writes = [("POST", "scenarios/", STUCK), ("PUT", scenario, STUCK), ("POST", f"{run}fork/", None)]
    for method, path, body in *writes, ("POST", f"{run}compare/", {}):
        assert "PLAYGROUND_MAX_STORED_MB_PER_OWNER" in api.json(method, path, body, 413)["detail"]
    assert (api.read(scenario)["revision"], Scenario.objects.count()) == (1, 1) and api.read(f"{run}why/")["answers"]
    assert Api().create(STUCK)
    assert api.delete(run).status_code == 204 and api.create(STUCK)


def test_new_cookies_share_the_quota_of_their_address(api):
    Api().create(STUCK)
    Run.objects.update(stored_bytes=2 * MEGABYTE)
    assert "STORED_MB_PER_ADDRESS" in Api().json("POST", "scenarios/", STUCK, 413)["detail"]
    assert Api().send("POST", "scenarios/", STUCK, REMOTE_ADDR="192.0.2.1").status_code == 201


def test_runs_that_were_queued_before_the_quota_was_full_do_not_fill_it_further(api, broker):
    broker.paused = True
    first, second = api.run(STUCK), api.run(STUCK)
    broker.deliver_one()
    Run.objects.filter(status="done").update(stored_bytes=MEGABYTE)
    broker.deliver()
    assert api.read(first)["status"] == "done" and "PER_OWNER" in api.read(second)["stopped"]["message"]


def test_a_token_lists_and_deletes_what_it_made_and_no_more(api):
    first, _ = api.create(STUCK), api.create(STUCK)
    bearer = {"Authorization": f"Bearer {first['token']}"}
    made = Api(**bearer).create(STUCK)
    assert [listed["id"] for listed in Api(**bearer).read("scenarios/")["results"]] == [made["id"], first["id"]]
    assert Api(Authorization=f"Bearer {made['token']}").read("scenarios/")["count"] == 1
    assert Api().read("scenarios/")["count"] == 0
    assert Api(**bearer).delete(f"scenarios/{made['id']}/").status_code == 204

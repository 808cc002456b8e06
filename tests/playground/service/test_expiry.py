from datetime import timedelta

import pytest
from django.db.models import F

from playground.runs.expiry import expire_drafts
from playground.runs.models import Run
from playground.scenarios.models import Scenario, Source
from tests.support.api import Api
from tests.support.sockets import converse
from tests.support.texts import STUCK


def pass_days(days):
    ago = timedelta(days=days)
    Run.objects.update(created=F("created") - ago, opened=F("opened") - ago)
    Scenario.objects.update(created=F("created") - ago, updated=F("updated") - ago)
    expire_drafts()


def exists(saved):
    return Run.objects.filter(pk=saved["run"]["id"]).exists()


def edit(api, saved):
    return api.json("PUT", f"scenarios/{saved['id']}/?draft=true", STUCK)


@pytest.fixture
def draft(api):
    return api.create(STUCK, "draft=true")


def test_a_replaced_draft_expires_with_its_text_and_what_was_uploaded_or_shared_stays(api):
    uploaded = api.create(STUCK)
    shared, typed, newest = (edit(api, uploaded) for _ in range(3))
    api.json("POST", f"runs/{shared['run']['id']}/share/")
    api.read(f"runs/{typed['run']['id']}/")
    pass_days(6)
    assert exists(typed)
    pass_days(2)
    assert (list(map(exists, [uploaded, shared, typed, newest])), Source.objects.count()) == (
        [True, True, False, True],
        3,
    )


def test_a_scenarios_only_run_stays_and_has_its_days_once_it_is_replaced(api, draft):
    pass_days(8)
    edit(api, draft)
    pass_days(6)
    assert exists(draft)
    pass_days(2)
    assert not exists(draft)


def test_the_newest_run_stays_when_its_owner_has_deleted_a_later_one(api, draft):
    api.delete(f"runs/{edit(api, draft)['run']['id']}/")
    pass_days(8)
    assert exists(draft)


def test_a_followed_scenario_opens_after_its_shared_run_was_deleted(api):
    shared = api.create(STUCK)
    edit(api, shared)
    api.delete(f"runs/{shared['run']['id']}/")
    pass_days(8)
    assert Api().get(f"/s/{shared['id']}").status_code == 200


def test_a_draft_that_its_owner_opened_two_days_ago_stays(api, draft):
    edit(api, draft)
    pass_days(6)
    api.read(f"runs/{draft['run']['id']}/")
    pass_days(2)
    assert exists(draft)
    pass_days(6)
    assert not exists(draft)


def test_a_draft_that_its_owner_forked_stays(api, draft):
    api.json("POST", f"runs/{draft['run']['id']}/fork/", status=201)
    edit(api, draft)
    pass_days(8)
    assert exists(draft)


READS = ("", "source/", "files/", "changes/", "objects/", "why/", "findings/", "overview/", "detail/0/", "export/")
USES = {
    **{route or "run": lambda run, _, route=route: Api().get(f"runs/{run}/{route}") for route in READS},
    "masked fork": lambda run, _: Api().send("POST", f"runs/{run}/fork/?mask=true"),
    "trace": lambda run, _: Api().send("POST", f"runs/{run}/trace/", {"at": "1s"}),
    "comparison": lambda run, _: Api().send("POST", f"{Api().run(STUCK)}compare/", {"with": [run]}),
    "hand-in": lambda run, _: Api().get(f"lessons/gang/attempts/{run}/"),
    "page": lambda run, _: Api().get(f"/embed/{run}"),
    "socket": lambda run, _: converse(f"runs/{run}/"),
    "scenario": lambda _, scenario: Api().get(f"scenarios/{scenario}/"),
    "rows": lambda _, scenario: Api().get(f"scenarios/{scenario}/jobs/"),
    "following": lambda _, scenario: converse(f"scenarios/{scenario}/", most=1),
}


def test_any_use_by_someone_else_keeps_a_draft(api, draft):
    drafts = {}
    for name, use in USES.items():
        use(draft["run"]["id"], draft["id"])
        drafts[name], draft = draft, edit(api, draft)
    edit(api, draft)
    pass_days(8)
    assert ([name for name, used in drafts.items() if not exists(used)], exists(draft)) == ([], False)

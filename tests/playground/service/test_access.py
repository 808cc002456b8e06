import re
from unittest.mock import Mock

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import OperationalError
from drf_spectacular.generators import SchemaGenerator

from playground.access.models import ApiToken
from playground.plans.models import Plan
from playground.runs.models import Run
from playground.scenarios.models import Cluster, Job, Queue, Scenario
from tests.support.api import Api
from tests.support.texts import STUCK

ROUTES = [
    (method.upper(), path)
    for path, methods in SchemaGenerator().get_schema(public=True)["paths"].items()
    for method in methods
]
# What is not listed here is refused to all but the owner, so a new route is the owner's until someone says otherwise.
OPEN = re.compile(
    r"GET (?!.*/runs/$)|POST /api/v1/(scenarios/$|imports/|plans/{id}/fork/|check/|edit/|messages/|lessons/|analyses/"
    r"|runs/{id}/(fork|trace|explain|fixes|shrink|try|compare|upgrade|accuracy)/)"
)


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Scenario, Cluster, Queue, Job, Run, Plan)]


def address(path, created):
    scenario = Scenario.objects.get(pk=created["id"])
    ids = {
        "clusters": scenario.cluster.pk,
        "queues": scenario.queue_set.first().pk,
        "jobs": scenario.job_set.first().pk,
        "scenarios": scenario.pk,
        "runs": created["run"]["id"],
        "plans": Plan.objects.values_list("pk", flat=True).first(),
    }
    return re.sub(r"(\w+)/{\w+}", lambda match: f"{match[1]}/{ids.get(match[1], 0)}", path)


def other_owner():
    other = Api()
    token = other.create(STUCK)["token"]
    other.defaults["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return other


@pytest.mark.parametrize("visitor", [Api, other_owner])
def test_no_route_lets_another_change_anything_or_learn_an_id(api, visitor):
    created, visitor = api.create(STUCK), visitor()
    unrelated = api.create(STUCK)
    api.json("POST", f"runs/{created['run']['id']}/plans/", {"goals": [{"kind": "starved"}], "seeds": 1}, 201)
    before = stored()
    for method, path in ROUTES:
        takes_body = method not in ("GET", "DELETE") and not path.endswith("cancel/")
        response = visitor.send(method, address(path, created), {"title": "Taken"} if takes_body else None)
        assert (response.status_code == 403) == (not OPEN.match(f"{method} {path}") or "tokens" in path), (method, path)
        hidden = [created["token"], unrelated["id"], unrelated["run"]["id"]]
        hidden += [] if path.startswith("/api/v1/plans/{") else [Plan.objects.get().pk]
        hidden += [] if path.startswith("/api/v1/scenarios/{") else [created["id"]]
        assert not [secret for secret in hidden if secret.encode() in response.content], (method, path)
    assert stored() == before


def test_a_row_is_not_reached_through_ones_own_scenario(api):
    api.create(STUCK)
    theirs = Queue.objects.get().pk
    other = Api()
    assert other.delete(f"scenarios/{other.create(STUCK)['id']}/queues/{theirs}/").status_code == 404


def test_the_token_proves_ownership_and_only_its_hash_is_stored(api):
    created = api.create(STUCK)
    assert not [s for s in (created["token"], api.cookies["playground_owner"].value) if s in str(stored())]
    holder = Api(Authorization=f"Bearer {created['token']}")
    assert holder.read(f"runs/{created['run']['id']}/")["scenario"] == created["id"]
    assert holder.delete(f"runs/{created['run']['id']}/").status_code == 204
    assert holder.read(f"scenarios/{created['id']}/")["run"] is None
    assert holder.delete(f"scenarios/{created['id']}/").status_code == 204


def test_a_cookie_changes_nothing_without_the_csrf_token(api):
    path, other = f"scenarios/{api.create(STUCK)['id']}/", Api().create(STUCK)["token"]
    assert api.delete(path, headers={"X-CSRFToken": ""}).status_code == 403
    assert api.delete(path, headers={"X-CSRFToken": "", "Authorization": f"Bearer {other}"}).status_code == 403
    assert api.delete(path).status_code == 204


def test_another_sites_page_cannot_write(api):
    assert api.send("POST", "scenarios/", STUCK, headers={"Origin": "https://elsewhere.test"}).status_code == 403
    assert api.send("POST", "scenarios/", STUCK, headers={"Origin": "http://testserver"}).status_code == 201
    assert api.get("session/", headers={"Host": "elsewhere.test"}).status_code == 400


@pytest.mark.parametrize("login", ["accounts", "proxy"])
def test_with_login_required_a_stranger_gets_nothing(api, settings, login):
    created = api.create(STUCK)
    settings.LOGIN = login
    for visitor in api, Api(Authorization=f"Bearer {created['token']}"):
        assert {visitor.send(method, address(path, created)).status_code for method, path in ROUTES} == {401}
    pages = ["/", f"/r/{created['run']['id']}", f"/s/{created['id']}", "/learn"]
    assert {api.get(page).status_code for page in pages} == {302 if login == "accounts" else 401}
    framed = api.get(f"/embed/{created['run']['id']}")
    assert framed.status_code == 401 and "frame-ancestors" not in framed["Content-Security-Policy"]
    assert f'href="/r/{created["run"]["id"]}"' in framed.text and created["title"] not in framed.text
    assert (api.get("/metrics").status_code, api.get("/healthz").status_code) == (401, 200)


def test_a_users_work_is_theirs_by_session_and_by_token(api, settings, capsys):
    settings.LOGIN = "accounts"
    ada = User.objects.create(username="ada")
    api.force_login(ada)
    path = f"scenarios/{api.create(STUCK)['id']}/"
    issued = api.json("POST", "tokens/", {"name": "ci"}, 201)
    assert [token["token"] for token in api.read("tokens/")] == [None]
    assert issued["token"] not in str(list(ApiToken.objects.values()))
    script = Api(Authorization=f"Bearer {issued['token']}")
    assert script.json("PATCH", path, {"title": "By script"})["mine"]

    call_command("createtoken", "grace")
    grace = Api(Authorization=f"Bearer {capsys.readouterr().out.strip()}")
    assert (grace.get(path).status_code, grace.delete(path).status_code) == (200, 403)
    assert grace.delete(f"tokens/{issued['id']}/").status_code == 404

    User.objects.filter(username="grace").update(is_active=False)
    api.delete(f"tokens/{issued['id']}/")
    assert (script.get(path).status_code, grace.get(path).status_code) == (401, 401)


def test_what_a_browser_made_stays_its_own_once_login_is_required(api, settings):
    created = api.create(STUCK)
    settings.LOGIN = "accounts"
    other = Api()
    for client, name in (api, "ada"), (other, "grace"):
        client.force_login(User.objects.create(username=name))
    assert [client.read("scenarios/")["count"] for client in (api, other)] == [1, 0]
    assert [client.delete(f"scenarios/{created['id']}/").status_code for client in (other, api)] == [403, 204]


def test_a_proxys_header_counts_only_where_that_is_the_login(api, settings):
    ada = Api(**{"X-Forwarded-User": "ada"})
    assert ada.read("session/")["user"] is None
    settings.LOGIN = "accounts"
    assert ada.get("session/").status_code == 401
    settings.LOGIN = "proxy"
    assert ada.read("session/")["user"] == "ada"


def test_a_failed_request_is_logged_without_its_link(api, caplog, monkeypatch):
    path = api.run(STUCK)
    monkeypatch.setattr("playground.api.runs.views.run_json", Mock(side_effect=OperationalError("away")))
    api.json("GET", path, status=503)
    assert "run-detail" in caplog.text and path not in caplog.text

import json
import threading
from contextlib import asynccontextmanager
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
import yaml
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.contrib.auth.models import User
from django.db.models import F

from playground import asgi
from playground.access.models import ApiToken
from playground.access.tokens import issue_token
from playground.kubeconfigs import issuing
from playground.kubeconfigs.models import LIFETIME, IssuedKubeconfig
from playground.runs.models import Run
from playground.storage import shared_check
from tests.support import objects as make
from tests.support.api import Api
from tests.support.exposure import stored_with
from tests.support.markers import LEAKS
from tests.support.outcome import as_file
from tests.support.texts import STUCK, busy, job, script


def kubeconfig(api, run, query=""):
    """Its server's path, and its token."""
    response = api.get(f"{run}kubeconfig/?{query}")
    assert response.status_code == 200, response.content
    found = yaml.safe_load(response.content)
    return urlsplit(found["clusters"][0]["cluster"]["server"]).path, found["users"][0]["user"].get("token")


def holder(token):
    return Api(Authorization=f"Bearer {token}")


def pods(server, client=None):
    return [pod["metadata"]["name"] for pod in (client or Api()).read(f"{server}/api/v1/pods")["items"]]


@asynccontextmanager
async def watching(server, token=None):
    """Gives the status, and a function that gives the next event; None at the end."""
    headers = [(b"host", b"testserver"), *([(b"authorization", f"Bearer {token}".encode())] if token else [])]
    scope = {"type": "http", "method": "GET", "path": f"{server}/api/v1/pods", "query_string": b"watch=true"}
    request, lines = ApplicationCommunicator(asgi.application, scope | {"headers": headers}), []

    async def next_event():
        while not lines:
            message = await request.receive_output(30)
            lines.extend([*message["body"].splitlines(), *([] if message.get("more_body") else [b"null"])])
        return json.loads(lines.pop(0))

    await request.send_input({"type": "http.request"})
    yield (await request.receive_output(30))["status"], next_event
    await request.send_input({"type": "http.disconnect"})
    await request.wait(30)


def test_each_kubeconfig_shows_its_own_moment_and_stores_nothing(api):
    run = api.run(STUCK)
    (early, token), (last, _) = kubeconfig(Api(), run, "at=500ms"), kubeconfig(Api(), run)
    assert (pods(early), pods(last), token) == ([], ["first-w-0", "first-w-1", "first-w-2"], None)
    assert not IssuedKubeconfig.objects.exists()


def test_a_big_run_is_read_by_a_reader(api):
    server, _ = kubeconfig(api, api.run(busy(100)), "at=3s")
    assert len(pods(server)) == 8


@pytest.mark.parametrize(("query", "status"), [("at=1h", 409), ("at=x", 400), ("speed=0", 400), ("speed=nan", 400)])
def test_a_moment_that_is_not_known_has_no_kubeconfig(api, query, status):
    run = api.run(STUCK + job("late", 1, at="1m") + script("{until: 10s}"))
    assert api.get(f"{run}kubeconfig/?{query}").status_code == status
    assert api.json("GET", f"{run}kubernetes/1h/api/v1/pods", status=409)["kind"] == "Status"


@pytest.mark.parametrize(("policy", "status"), [("Never", 200), ("Always", 409)])
def test_a_settled_run_has_later_moments_unless_a_container_keeps_restarting(api, policy, status):
    run = api.run(as_file([make.node("n"), make.pod("p", run_for=2, restartPolicy=policy)]).text)
    assert {api.get(f"{run}{route}/?at=1h").status_code for route in ("kubeconfig", "objects")} == {status}


def test_what_has_settled_stays_so_however_late_it_is_asked_for(api):
    run = api.run(STUCK)
    assert (
        len(pods(kubeconfig(api, run, "at=99999999999999h")[0])) == len(pods(f"{run}kubernetes/99999999999999h")) == 3
    )
    assert api.json("GET", f"{run}kubernetes/soon/api", status=400)["reason"] == "BadRequest"


def test_a_write_is_told_the_link_to_fork(api):
    server, _ = kubeconfig(api, run := api.run(STUCK))
    message = Api().json("DELETE", f"{server}/api/v1/nodes/worker-0", status=403)["message"]
    assert f"open http://testserver/r/{run.split('/')[1]} and edit" in message


def test_nothing_that_was_blanked_and_no_comment_is_served(api):
    text = (LEAKS / "secrets-handwritten.yaml").read_text() + "# LEAK\n"
    server, _ = kubeconfig(api, api.run(text))
    groups = [
        f"apis/{version['groupVersion']}" for one in api.read(f"{server}/apis")["groups"] for version in one["versions"]
    ]
    lists = [
        api.read(f"{server}/{group}/{kind['name']}")
        for group in ("api/v1", *groups)
        for kind in api.read(f"{server}/{group}")["resources"]
        if "list" in kind["verbs"]
    ]
    assert "containers" in str(lists) and "LEAK" not in str(lists)


def test_a_deleted_run_is_gone(api):
    run = api.run(STUCK)
    servers = [kubeconfig(api, run, query)[0] for query in ("", "speed=1")]
    api.delete(run)
    for server in servers:
        response = Api().get(f"{server}/api")
        assert (response.status_code, response.json()["reason"]) == (404, "NotFound") and "deleted" in response[
            "Warning"
        ]


def test_all_who_hold_a_kubeconfig_share_its_clock_until_it_expires(api):
    server, _ = kubeconfig(api, api.run(STUCK), "speed=0.01")
    Api().read(f"{server}/api")
    assert IssuedKubeconfig.objects.get().started is None and pods(server) == []
    IssuedKubeconfig.objects.update(started=F("started") - LIFETIME / 2)
    assert len(pods(server)) == 3
    IssuedKubeconfig.objects.update(created=F("created") - LIFETIME)
    assert "lasts a day" in Api().json("GET", f"{server}/api/v1/pods", status=404)["message"]


def test_an_address_has_only_so_many(api, monkeypatch):
    monkeypatch.setattr(issuing, "MOST_OF_AN_ADDRESS", 2)
    run = api.run(STUCK)
    servers = [kubeconfig(api, run, "speed=1")[0] for _ in range(3)]
    assert [api.get(f"{server}/api").status_code for server in servers] == [404, 200, 200]


@pytest.fixture
def ada(broker, settings):
    """Her API token, on an instance that requires login."""
    settings.LOGIN = "accounts"
    return issue_token("ada", "ci")[1]


def test_with_login_a_kubeconfig_has_a_token_that_reads_its_run_and_no_more(ada):
    run, other = holder(ada).run(STUCK), holder(ada).run(STUCK)
    server, token = kubeconfig(holder(ada), run)
    assert ada not in holder(ada).get(f"{run}kubeconfig/").text and stored_with(token) == set()
    assert len(pods(server, holder(token))) == len(pods(server, holder(ada))) == 3
    elsewhere = [run, f"{run}kubeconfig/", "scenarios/", f"{other}kubernetes/0s/api/v1/pods"]
    assert (
        {holder(token).get(path).status_code for path in elsewhere} == {holder(token).delete(run).status_code} == {401}
    )
    assert {Api().get(f"{server}/{path}").status_code for path in ("version", "api", "api/v1/pods")} == {401}
    assert "only over HTTPS" in Api().get(f"{server}/api")["Warning"]


ENDINGS = {
    "the token is revoked": lambda: ApiToken.objects.all().delete(),
    "the account is disabled": lambda: User.objects.update(is_active=False),
    "a day passes": lambda: IssuedKubeconfig.objects.update(created=F("created") - LIFETIME),
    "the run is deleted": lambda: Run.objects.all().delete(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_its_token_and_its_watches_end(ada, monkeypatch, ending):
    monkeypatch.setattr(shared_check, "RECHECK_SECONDS", 0.05)
    server, token = kubeconfig(holder(ada), holder(ada).run(STUCK))

    async def watch():
        async with watching(server, token) as (_, next_event):
            assert [(await next_event())["type"] for _ in range(3)] == ["ADDED"] * 3
            await sync_to_async(ENDINGS[ending])()
            assert ((await next_event())["type"], await next_event()) == ("ERROR", None)

    async_to_sync(watch)()
    assert holder(token).get(f"{server}/api/v1/pods").status_code == 401


def test_a_token_from_a_browser_ends_when_it_signs_out(ada):
    browser = Api()
    browser.force_login(User.objects.get())
    server, token = kubeconfig(browser, browser.run(STUCK))
    assert pods(server, holder(token))
    browser.logout()
    assert holder(token).get(f"{server}/api").status_code == 401


def test_watches_count_as_sockets_and_hold_no_thread(api, settings):
    server, _ = kubeconfig(api, api.run(STUCK))
    settings.LIMITS = replace(settings.LIMITS, sockets_per_client=20)

    async def open_more(count):
        async with watching(server) as (status, next_event):
            await next_event()
            return await open_more(count + 1) if status == 200 else (count, status, threading.active_count())

    before = threading.active_count()
    count, status, threads = async_to_sync(open_more)(0)
    assert (count, status) == (20, 429) and threads < before + 10

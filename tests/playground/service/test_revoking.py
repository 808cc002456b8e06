"""Tokens that are unknown or revoked, on requests and on open sockets."""

import asyncio
from unittest.mock import Mock

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from playground.access.credentials import Credential, valid_among
from playground.access.models import ApiToken, new_secret
from playground.access.tokens import issue_token
from playground.asgi import application
from playground.scenarios.models import Scenario
from playground.storage import shared_check
from tests.support.api import Api
from tests.support.texts import STUCK

JWT = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJhZGEifQ.c2lnbmF0dXJl"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def signed_in(settings, login):
    settings.LOGIN = login
    browser = Api(**{"X-Forwarded-User": "ada"})
    browser.force_login(User.objects.create(username="ada"))
    return browser


@pytest.fixture(params=["off", "accounts", "proxy"])
def ada(request, broker, settings):
    return signed_in(settings, request.param)


def test_an_unknown_token_is_refused_whatever_comes_with_it(ada):
    created, deleted = ada.create(STUCK), ada.create(STUCK)
    path = f"scenarios/{created['id']}/"
    ada.delete(f"scenarios/{deleted['id']}/")
    revoked, suspended = issue_token("ada", "ci"), issue_token("grace", "ci")
    revoked[0].delete()
    User.objects.filter(username="grace").update(is_active=False)
    for token in revoked[1], suspended[1], deleted["token"], new_secret(), created["token"][:-1], "wrong", "":
        for method, address in ("GET", path), ("DELETE", path), ("POST", "scenarios/"), ("GET", "/mine"):
            refused = ada.send(method, address, STUCK, headers=bearer(token))
            assert (refused.status_code, refused["WWW-Authenticate"]) == (401, 'Bearer error="invalid_token"')
    assert ada.read("scenarios/")["count"] == 1


def test_a_scenarios_token_works_to_its_end_and_then_finds_it_gone(ada):
    created = ada.create(STUCK)
    Scenario.objects.update(owner="another")
    path, owner = f"scenarios/{created['id']}/", bearer(created["token"])
    assert ada.send("POST", "scenarios/", STUCK, headers=owner).status_code == 201
    assert [ada.delete(path, headers=owner).status_code for _ in range(2)] == [204, 404]
    assert ada.get(f"runs/{created['run']['id']}/", headers=owner).status_code == 404


def test_without_the_login_a_token_does_not_learn_what_exists(api, settings):
    settings.LOGIN = "accounts"
    assert api.get("runs/absent/", headers=bearer("wrong")).status_code == 401


def test_a_token_that_cannot_be_looked_up_is_not_called_unknown(api, monkeypatch):
    monkeypatch.setattr("playground.access.callers.valid_among", Mock(side_effect=OperationalError("away")))
    assert api.get("session/", headers=bearer("any")).status_code == 503


def test_a_proxys_own_authorization_is_left_alone(ada, settings):
    for header in "Basic YWRhOnNlY3JldA==", f"Bearer {JWT}":
        assert ada.get("session/", headers={"Authorization": header}).status_code == 200
    opaque = bearer("gho_" + "Zy" * 18)
    assert ada.get("session/", headers=opaque).status_code == (200 if settings.LOGIN == "proxy" else 401)
    assert Api().get("session/", headers=bearer(JWT)).status_code == (200 if settings.LOGIN == "off" else 401)


def close_codes(path, headers, revoke=None, count=1):
    """Opens sockets and, once each has had a message, revokes. They must close without another."""

    async def listen():
        sent = [(name.lower().encode(), value.encode()) for name, value in (headers | {"Host": "testserver"}).items()]
        scope = {"type": "websocket", "path": f"/ws/{path}", "query_string": b"", "headers": sent}
        opened = [ApplicationCommunicator(application, scope | {"client": ("127.0.0.1", 1)}) for _ in range(count)]
        for socket in opened:
            await socket.send_input({"type": "websocket.connect"})
            assert (await socket.receive_output(30))["type"] == "websocket.accept"
            assert not revoke or "text" in await socket.receive_output(30)
        if revoke:
            await sync_to_async(revoke)()
        codes = [(await socket.receive_output(30)).get("code") for socket in opened]
        for socket in opened:
            await socket.send_input({"type": "websocket.disconnect", "code": 1000})
            await socket.wait(30)
        return set(codes)

    return async_to_sync(listen)()


@pytest.fixture
def idle(broker, monkeypatch):
    """Runs stay queued, so sockets have nothing to send."""
    broker.paused = True
    monkeypatch.setattr(shared_check, "RECHECK_SECONDS", 0.05)


def session_of(browser):
    return {"Cookie": f"sessionid={browser.cookies['sessionid'].value}", "X-Forwarded-User": "ada"}


@pytest.mark.parametrize("kind", ["runs", "scenarios"])
def test_an_idle_socket_ends_with_its_api_token(ada, idle, kind):
    created, headers = ada.create(STUCK), session_of(ada) | bearer(issue_token("ada", "ci")[1])
    path = f"{kind}/{(created['run'] if kind == 'runs' else created)['id']}/"
    assert close_codes(path, headers, ApiToken.objects.all().delete, count=3) == {4401}
    assert close_codes(path, headers) == {4401}


def test_a_socket_ends_with_a_scenarios_token(ada, idle):
    followed, other = ada.create(STUCK), ada.create(STUCK)
    path = f"scenarios/{followed['id']}/"
    for created, code in (other, 4401), (followed, 4404):
        headers = session_of(ada) | bearer(created["token"])
        assert close_codes(path, headers, lambda pk=created["id"]: ada.delete(f"scenarios/{pk}/")) == {code}
        assert close_codes(path, headers) == {code}


ENDS_OF_A_LOGIN = {
    "signing out": lambda browser: browser.logout(),
    "expiry": lambda _: Session.objects.update(expire_date=timezone.now()),
    "a new password": lambda _: User.objects.update(password="another"),
    "suspension": lambda _: User.objects.update(is_active=False),
    "deletion": lambda _: User.objects.all().delete(),
}


@pytest.mark.parametrize("end", ENDS_OF_A_LOGIN)
def test_an_idle_socket_ends_with_its_login(idle, settings, end):
    ada = signed_in(settings, "accounts")
    assert close_codes(ada.run(STUCK), session_of(ada), lambda: ENDS_OF_A_LOGIN[end](ada)) == {4401}


def test_nothing_is_sent_between_the_revocation_and_the_next_check(broker, settings, monkeypatch):
    monkeypatch.setattr(shared_check, "RECHECK_SECONDS", 1e9)
    ada = signed_in(settings, "accounts")
    path = f"scenarios/{ada.create(STUCK)['id']}/"

    def revoke_and_edit():
        ApiToken.objects.all().delete()
        ada.json("PUT", path, STUCK)

    assert close_codes(path, bearer(issue_token("ada", "ci")[1]), revoke_and_edit) == {4401}


def test_thousands_of_sockets_share_one_query(transactional_db, django_assert_num_queries):
    valid = Credential("api-token", issue_token("ada", "ci")[0].digest)
    credentials = [valid, *(Credential("api-token", str(number)) for number in range(4999))]
    with django_assert_num_queries(1):
        assert valid_among(credentials) == {valid}
    checks = shared_check.SharedCheck(check := Mock(wraps=valid_among))

    async def ask():
        return await asyncio.gather(*(checks.are_valid((credential,)) for credential in credentials))

    assert async_to_sync(ask)() == [True] + [False] * 4999 and check.call_count == 1

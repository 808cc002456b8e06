"""An instance with a public name and login, as its TLS proxy sees it."""

import secrets

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import STUCK

PUBLIC = {"PLAYGROUND_URL": "https://playground.test", "PLAYGROUND_SECRET_KEY": secrets.token_hex(32)}
LIMITS = {
    "PLAYGROUND_MAX_INPUT_BYTES": "100000",
    "PLAYGROUND_MAX_SOCKETS_PER_CLIENT": "2",
    "PLAYGROUND_MAX_REQUESTS_PER_MINUTE": "200",
}
FEW_WORKERS = {"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"}
FORWARDED = {"Host": "playground.test", "X-Forwarded-Proto": "https"}
ADA = {"X-Forwarded-Proto": "https", "X-Forwarded-User": "ada"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = PUBLIC | LIMITS | FEW_WORKERS | {"PLAYGROUND_LOGIN": "proxy"}
    with Server(tmp_path_factory.mktemp("public"), env=env) as server:
        yield server


@pytest.fixture
def ada(server):
    with Remote(server.url, headers=FORWARDED | ADA) as remote:
        yield remote


def test_the_deployment_checks_are_clean(server):
    checked = server.manage("check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr


def test_links_and_cookies_are_for_tls(server, ada):
    created = ada.post("scenarios/", content=STUCK, headers={"Origin": "https://playground.test"})
    assert created.json()["run"]["url"].startswith("https://playground.test/r/")
    assert "Secure" in created.headers["Set-Cookie"] and "max-age" in created.headers["Strict-Transport-Security"]
    assert ada.get("session/", headers={"X-Forwarded-Proto": "http"}).headers["Location"].startswith("https://")


def test_metrics_are_scraped_without_the_proxy(server):
    token = server.manage("createtoken", "prometheus").stdout.strip()
    scraped = httpx.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {token}"}, trust_env=False)
    assert "playground_open_sockets" in scraped.text


def test_a_live_link_ends_with_its_token(server, ada):
    first = {"Authorization": f"Bearer {server.manage('createtoken', 'ada').stdout.strip()}"}
    token = ada.post("tokens/", json={"name": "x"}, headers=first).json()
    created = ada.post("scenarios/", content=STUCK).json()
    path, bearer = f"scenarios/{created['id']}/", {"Authorization": f"Bearer {token['token']}"}
    with ada.socket(path, additional_headers=bearer) as socket:
        socket.recv(30)
        ada.delete(f"tokens/{token['id']}/", headers=bearer).raise_for_status()
        ada.put(path, content=STUCK, headers={"Authorization": f"Bearer {created['token']}"}).raise_for_status()
        with pytest.raises(ConnectionClosed):
            socket.recv(30)
    assert socket.close_code == 4401


def test_sockets_need_the_login_too(ada):
    path = f"runs/{ada.submit(STUCK)}/"
    assert ada.conversation(path) == ([], 4401)
    assert ada.conversation(path, additional_headers=ADA, origin="https://playground.test")[1] == 1000


def test_the_user_header_counts_only_from_a_trusted_proxy(tmp_path):
    env = FEW_WORKERS | {"PLAYGROUND_LOGIN": "proxy", "PLAYGROUND_TRUSTED_PROXIES": "192.0.2.1"}
    with Server(tmp_path, env=env) as server, Remote(server.url, headers=ADA) as remote:
        assert remote.get("session/").status_code == 401
        assert remote.conversation("runs/any/", additional_headers=ADA)[1] == 4401


def test_an_upload_is_refused_at_the_limit_with_or_without_a_stated_length(ada):
    for body in b"#" * 100_001, iter([b"#" * 10_000] * 11):
        refused = ada.post("scenarios/", content=body)
        assert refused.status_code == 413 and "PLAYGROUND_MAX_INPUT_BYTES" in refused.json()["detail"]


def test_one_address_has_a_limit_on_sockets(ada):
    path = f"scenarios/{ada.post('scenarios/', content=STUCK).json()['id']}/"
    headers = ADA | {"X-Forwarded-For": "192.0.2.7"}
    with ada.socket(path, additional_headers=headers), ada.socket(path, additional_headers=headers):
        assert ada.conversation(path, additional_headers=headers) == ([], 4429)
        with ada.socket(path, additional_headers=ADA) as other:
            assert "revision" in other.recv(30)


def test_one_address_has_a_limit_on_requests(server, ada):
    with httpx.Client(headers={"X-Forwarded-For": "192.0.2.8"}, trust_env=False) as hasty:
        # Twice the limit, since a minute may turn meanwhile.
        refused = next(r for r in (hasty.get(f"{server.url}/metrics") for _ in range(401)) if r.status_code == 429)
        assert hasty.get(f"{server.url}/healthz").is_success
    assert "PLAYGROUND_MAX_REQUESTS_PER_MINUTE" in refused.json()["detail"] and refused.headers["Retry-After"]
    assert ada.get("session/").is_success

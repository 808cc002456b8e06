"""Both kinds of login, behind one real nginx with TLS."""

import base64
import secrets
from contextlib import ExitStack

import pytest

from tests.support.clients import Remote
from tests.support.kubectl import Kubectl
from tests.support.proxies import Nginx
from tests.support.server import Server
from tests.support.texts import STUCK

PASSWORDS = {"ada": "right", "ben": "other"}


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    proxy = Nginx(folder, PASSWORDS)
    with ExitStack() as stack:
        for login, url in proxy.urls.items():
            env = {"PLAYGROUND_URL": url, "PLAYGROUND_SECRET_KEY": secrets.token_hex(32), "PLAYGROUND_LOGIN": login}
            env |= {"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"}
            env |= {"PLAYGROUND_TRUSTED_PROXIES": "127.0.0.0/8"}
            server = stack.enter_context(Server(folder / login, env=env))
            proxy.upstreams[login] = server.port
            if login == "accounts":
                server.add_user("ada", PASSWORDS["ada"])
        yield stack.enter_context(proxy)


def basic(name):
    return {"Authorization": f"Basic {base64.b64encode(f'{name}:{PASSWORDS[name]}'.encode()).decode()}"}


def closing_code(nginx, remote, run, headers):
    origin = str(remote.base_url).removesuffix("/api/v1/")
    return remote.conversation(f"runs/{run}/", additional_headers=headers, origin=origin, ssl=nginx.trust)[1]


def test_the_proxy_says_who_is_there_and_a_client_cannot(nginx):
    url = nginx.urls["proxy"]
    with Remote(url, verify=nginx.trust, headers={"X-Forwarded-User": "ada", "Origin": url}) as remote:
        assert remote.get("session/").status_code == 401
        assert remote.get("session/", headers={"Authorization": "Bearer 0123"}).status_code == 401
        assert remote.get("session/", headers=basic("ben")).json()["user"] == "ben"
        created = remote.post("scenarios/", content=STUCK, headers=basic("ada")).json()
        assert created["run"]["url"].startswith(f"{url}/r/")
        assert closing_code(nginx, remote, created["run"]["id"], basic("ada")) == 1000
        csrf = {"X-CSRFToken": remote.cookies["csrftoken"]}
        assert remote.delete(f"scenarios/{created['id']}/", headers=basic("ben") | csrf).status_code == 403
        token = remote.post("tokens/", json={"name": "ci"}, headers=basic("ada") | csrf).json()["token"]
        assert remote.get("scenarios/", headers={"Authorization": f"Bearer {token}"}).json()["count"] == 1


def test_kubectl_watches_with_its_kubeconfigs_own_token(nginx, tmp_path):
    with Remote(nginx.urls["proxy"], verify=nginx.trust, headers=basic("ben")) as remote:
        options = [f"--certificate-authority={nginx.authority}"]
        kubectl = Kubectl.of_run(tmp_path, remote, remote.submit(STUCK), "speed=2", options)
    assert kubectl.watch("get", "pods", "-w", until="first-w-2 .*Running")
    assert "The token is unknown here" in kubectl.refusal("get", "pods", "--token=0123")


def test_an_account_signs_in_on_a_page(nginx):
    url = nginx.urls["accounts"]
    headers = {"X-Forwarded-User": "ada", "Origin": url}
    with Remote(url, verify=nginx.trust, headers=headers, follow_redirects=True) as remote:
        page = remote.get(f"{url}/mine")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"

        def sign_in(password):
            form = {"username": "ada", "password": password, "csrfmiddlewaretoken": remote.cookies["csrftoken"]}
            return remote.post(page.url, data=form)

        assert 'role="alert"' in sign_in("wrong").text and remote.get("session/").status_code == 401
        assert sign_in("right").url == f"{url}/mine" and all(cookie.secure for cookie in remote.cookies.jar)
        run = remote.submit(STUCK)
        assert closing_code(nginx, remote, run, {"Cookie": f"sessionid={remote.cookies['sessionid']}"}) == 1000
        assert closing_code(nginx, remote, run, {}) == 4401

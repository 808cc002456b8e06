import io
import sys
import threading
from contextlib import contextmanager

import httpx
import pytest
import yaml

from playground.cli.commands import kubeconfig
from playground.kube.in_memory import RunInMemory
from playground.kube.kubeconfig import Kubeconfig
from playground.kube.loopback import LoopbackServer
from tests.support import objects as make
from tests.support.kube_api import run_of

LINK = "https://play.test/r/abc"


@pytest.fixture
def served(monkeypatch):
    """The servers that the command would have run."""
    servers = []
    monkeypatch.setattr(LoopbackServer, "run", lambda server: servers.append(server) or server._listener.close())
    monkeypatch.setattr("signal.signal", lambda *_: None)
    return servers


def test_it_answers_only_at_its_own_secret_address_and_not_to_a_page():
    server = LoopbackServer(RunInMemory(run_of(make.node("n")), 0))
    (thread := threading.Thread(target=server.run)).start()
    try:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            assert client.base_url.host == "127.0.0.1"
            assert client.get("/api/v1/nodes/n").status_code == 200
            assert client.get(client.base_url.copy_with(path="/api/v1/nodes/n")).status_code == 404
            for headers in {"Origin": "https://elsewhere.test"}, {"Host": "elsewhere.test"}:
                assert client.get("/api/v1/nodes/n", headers=headers).status_code == 403
            with client.stream("GET", "/api/v1/nodes?watch=1") as watch:
                lines = watch.iter_lines()
                assert '"ADDED"' in next(lines)
                server.stop()
                assert list(lines) == []
    finally:
        server.stop()
        thread.join()


def test_on_a_terminal_it_writes_a_file_of_its_own_and_removes_it(cli, save, served, monkeypatch, tmp_path):
    save("x.yaml", make.node("n"))
    (own := tmp_path / "own").write_text("mine")
    monkeypatch.setenv("KUBECONFIG", str(own))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    code, out, _ = cli("kubeconfig -f x.yaml")
    assert (code, len(served)) == (0, 1) and f"export KUBECONFIG={tmp_path}/playground-" in out
    assert own.read_text() == "mine" and not list(tmp_path.glob("playground-*"))


def test_a_moment_past_the_end_and_a_bad_speed_are_refused(cli, save, served):
    save("x.yaml", make.node("n"), make.job("train", run_for=60))
    assert "the run ends at 10s" in cli("kubeconfig -f x.yaml --until 10s --at 1m --speed 1").err
    assert (cli("kubeconfig -f x.yaml --speed 0").code, served) == (2, [])


def test_a_link_whose_token_kubectl_would_not_send_is_served_from_here(cli, served, monkeypatch):
    monkeypatch.setattr(kubeconfig, "_hosted", lambda _: Kubeconfig("name", "http://play.test/0s", "the-token"))
    monkeypatch.setattr(kubeconfig, "result_of", lambda *_, until: run_of(make.node("n")))
    code, out, _ = cli("kubeconfig -f http://play.test/r/abc")
    assert code == 0 and served[0].url in out and "the-token" not in out


def test_of_a_links_kubeconfig_only_the_moment_and_the_token_are_taken(cli, served, monkeypatch):
    given = yaml.safe_load(Kubeconfig("name", "https://elsewhere.test/1m30s", "token").text())
    given["users"][0]["user"]["exec"] = {"command": "anything"}

    @contextmanager
    def fetched(link, route):
        assert (link, route) == (LINK, "kubeconfig/?at=1m30s")
        yield io.BytesIO(yaml.dump(given).encode())

    monkeypatch.setattr(kubeconfig, "fetched", fetched)
    expected = Kubeconfig("name", "https://play.test/api/v1/runs/abc/kubernetes/1m30s", "token").text()
    assert (cli(f"kubeconfig -f {LINK} --at 90s"), served) == ((0, expected, ""), [])

"""What `import --prometheus` does with answers that a healthy Prometheus does not give."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from playground.cli import main
from scheduler_core.traces.prometheus.names import Names
from tests.support import objects as make

SECRET = "hunter2"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.logins.append(self.headers["Authorization"])
        status, body = self.server.answers.pop(0) if len(self.server.answers) > 1 else self.server.answers[0]
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("PROMETHEUS_TOKEN", f"{SECRET}\n")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.logins, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def refusal(capsys, *arguments):
    assert main(["import", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, SECRET in printed.err) == ("", False)
    return printed.err


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, {"status": "error", "error": f"bad token {SECRET}"}, "401 bad token ***; set PROMETHEUS_TOKEN"),
        (200, "<html>Log in</html>", "does not answer as Prometheus does"),
        (404, "page not found", "answers 404 Not Found"),
        (200, {"status": "success", "warnings": ["a store is down"]}, "may have left something out: a store is down"),
        (503, {"status": "error", "error": "query timed out"}, "for even 5m of kube_node_info: 503 query timed out"),
    ],
)
def test_the_cause_is_named_and_the_token_is_not(server, capsys, status, body, cause):
    server.answers = [(status, body)]
    assert cause in refusal(capsys, "--prometheus", server.url)
    assert set(server.logins) == {f"Bearer {SECRET}"}


def test_the_token_does_not_follow_a_redirect(server, capsys):
    server.answers = [(302, ""), (401, "")]
    refusal(capsys, "--prometheus", server.url)
    assert server.logins == [f"Bearer {SECRET}", None]


@pytest.mark.parametrize(
    "url", ["127.0.0.1:{}", f"http://me:{SECRET}/x@127.0.0.1:{{}}", f"http://127.0.0.1:{{}}/?token={SECRET}", ""]
)
def test_an_address_that_is_wrong_is_neither_asked_nor_quoted(server, capsys, url):
    assert "write --prometheus like" in refusal(capsys, "--prometheus", url.format(server.server_port))
    assert not server.logins


def test_a_token_that_no_header_can_hold(server, capsys, monkeypatch):
    monkeypatch.setenv("PROMETHEUS_TOKEN", f"Bearer {SECRET}\nmore")
    assert "the token alone" in refusal(capsys, "--prometheus", server.url)


@pytest.mark.parametrize("window", [["--since=1d", "--until=1w"], ["--since=9999d"], ["--since=2999-01-01"]])
def test_a_window_that_is_empty_or_too_long(server, capsys, window):
    assert "--since must be before" in refusal(capsys, "--prometheus", server.url, *window)


@pytest.mark.parametrize(
    ("exported", "name"),
    [
        ("nvidia_com_gpu", "nvidia.com/gpu"),
        ("aws_amazon_com_neuron", "aws.amazon.com/neuron"),
        ("rdma_hca_shared", "rdma/hca_shared"),
        ("hugepages_2Mi", "hugepages-2Mi"),
        ("ephemeral_storage", "ephemeral-storage"),
        ("nvidia_com_mig_1g_5gb", "nvidia.com/mig-1g.5gb"),
        ("example_cloud_fpga", "example/cloud_fpga"),
    ],
)
def test_a_resource_gets_its_name_back_or_one_that_is_valid(exported, name):
    assert Names([make.node("a", more={"nvidia.com/mig-1g.5gb": 7})]).resource(exported) == name

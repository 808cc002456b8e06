import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import Remote
from tests.support.processes import eventually, is_alive
from tests.support.server import Server
from tests.support.texts import CLUSTER, STUCK, busy, job


def serve(server, *arguments, **env):
    command = [sys.executable, "-m", "playground.cli", "serve", *arguments]
    return subprocess.run(command, env=server.env | env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_leaves_no_process_behind(tmp_path, stop):
    with Server(tmp_path) as server, Remote(server.url) as remote:
        run = remote.submit(busy(20_000))
        eventually(lambda: remote.run(run)["progress"]["changes"], "a worker to be busy")
        family = server.family()
        with remote.socket(f"runs/{run}/?changes=false"):
            server.process.send_signal(stop)
            assert server.process.wait(30) == 0
    assert len(family) > 3 and eventually(lambda: not any(map(is_alive, family)), "all to go", 10)
    assert server.log.read_text() == f"Volcano Playground is at {server.url}/\n"


def test_a_stop_answers_those_who_wait_and_stores_no_half_read_upload(tmp_path):
    large = CLUSTER + "".join(job(f"job-{number}", 1) for number in range(20_000))
    idle = {"PLAYGROUND_SHORT_WORKERS": "0", "PLAYGROUND_LONG_WORKERS": "0"}
    with Server(tmp_path, env=idle) as server, Remote(server.url) as remote, ThreadPoolExecutor() as threads:
        waiting = threads.submit(remote.run, remote.submit(STUCK), "30s")
        remote.post("check/", content=STUCK).raise_for_status()
        before = len(server.family())
        upload = threads.submit(remote.post, "scenarios/", content=large)
        eventually(lambda: len(server.family()) > before, "a long reader")
        family = server.family()
        server.stop()
        assert waiting.result()["status"] == "queued"
        assert upload.result().status_code == 503 and "stored nothing" in upload.result().json()["detail"]
        assert eventually(lambda: not any(map(is_alive, family)), "all to go", 10)
        assert "Traceback" not in server.log.read_text()
        server.start()
        assert remote.get("scenarios/").json()["count"] == 1


def test_what_stops_the_start_is_named(embedded, tmp_path):
    for refused, complaint in [
        (serve(embedded, "--port", "0"), "another `serve` is using"),
        (serve(embedded, "--port", str(embedded.port), "--data-dir", str(tmp_path)), "Choose another with --port"),
        (serve(embedded, PLAYGROUND_URL="https://playground.test"), "PLAYGROUND_SECRET_KEY"),
        (serve(embedded, "--only", "workers"), "REDIS_URL"),
        (serve(embedded, PLAYGROUND_TRUSTED_PROXIES="nginx"), "PLAYGROUND_TRUSTED_PROXIES"),
        (serve(embedded, PLAYGROUND_MAX_SOCKETS="many"), "PLAYGROUND_MAX_SOCKETS"),
    ]:
        assert refused.returncode == 2 and complaint in refused.stderr and "Traceback" not in refused.stderr


def test_a_chunked_body_is_read_whole(embedded):
    with Remote(embedded.url) as remote:
        plain = remote.post("scenarios/", content=iter([CLUSTER.encode(), job("first", 1).encode()]))
        form = remote.build_request("POST", "scenarios/", files={"file": ("x.yaml", STUCK)})
        parts = remote.post(
            "scenarios/", content=iter([form.read()]), headers={"Content-Type": form.headers["Content-Type"]}
        )
    assert plain.json()["files"][0]["text"] == CLUSTER + job("first", 1)
    assert parts.json()["files"] == [{"name": "x.yaml", "text": STUCK}]


def test_a_link_is_shared_and_read_from_the_command_line(embedded, tmp_path):
    def command(*words):
        return subprocess.run(
            [sys.executable, "-m", "playground.cli", *words], capture_output=True, text=True, check=True
        )

    file = tmp_path / "x.yaml"
    file.write_text(STUCK)
    link = command("share", "-f", file, "--server", embedded.url, "--yes").stdout.strip()
    assert link.startswith(f"{embedded.url}/r/")
    assert command("get", "pods", "-f", link).stdout == command("get", "pods", "-f", file).stdout


def test_an_upload_gets_503_when_all_its_processes_are_told_to_stop(tmp_path):
    idle = {"PLAYGROUND_SHORT_WORKERS": "0", "PLAYGROUND_LONG_WORKERS": "0"}
    large = CLUSTER + "".join(job(f"job-{number}", 1) for number in range(20_000))
    with Server(tmp_path, env=idle) as server, Remote(server.url) as remote, ThreadPoolExecutor() as threads:
        remote.post("check/", content=STUCK).raise_for_status()
        before, upload = len(server.family()), threads.submit(remote.post, "scenarios/", content=large)
        eventually(lambda: len(server.family()) > before, "a long reader")
        for process in server.family()[::-1]:  # as systemd does
            process.terminate()
        assert upload.result().status_code == 503 and server.process.wait(30) == 0
    assert "Traceback" not in server.log.read_text()

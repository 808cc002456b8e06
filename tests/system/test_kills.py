"""SIGKILL while runs are going. Every accepted run must end with exactly the changes of an undisturbed one."""

from contextlib import suppress

import httpx
import pytest

from tests.support.clients import Remote, Viewer
from tests.support.processes import eventually, is_alive
from tests.support.texts import STUCK, busy

LONG = busy(800)


@pytest.fixture(scope="module")
def undisturbed(embedded):
    with Remote(embedded.url) as remote:
        runs = {text: remote.submit(text) for text in (LONG, STUCK)}
        return {text: remote.finished(run) and remote.changes(run) for text, run in runs.items()}


def survive(url, undisturbed, kill, revive):
    """Returns the viewer of the long run."""
    with Remote(url) as remote:
        long_run = remote.submit(LONG)
        viewer = Viewer(remote, long_run)
        accepted = {long_run: LONG, remote.submit(STUCK): STUCK}
        eventually(lambda: viewer.changes, "the first changes")
        assert remote.run(long_run)["status"] == "running"
        kill()
        with suppress(httpx.TransportError):
            meanwhile = remote.post("scenarios/", content=STUCK)
            assert meanwhile.status_code in (201, 503)
            accepted |= {meanwhile.json()["run"]["id"]: STUCK} if meanwhile.is_success else {}
        revive()
        accepted[remote.submit(STUCK)] = STUCK
        for run, text in accepted.items():
            assert remote.finished(run)["status"] == "done"
            assert remote.changes(run) == undisturbed[text]
        viewer.join(60)
    assert viewer.status == "done" and viewer.changes == undisturbed[LONG]
    return viewer


@pytest.mark.parametrize("victim", ["worker", "web", "redis", "postgres"])
def test_a_service_is_killed(deployment, undisturbed, victim):
    program = deployment.workers[0] if victim == "worker" else getattr(deployment, victim)

    def revive():
        program.start()
        eventually(deployment.web.answers, "the web process to be ready")

    viewer = survive(deployment.url, undisturbed, program.kill, revive)
    assert viewer.connections == (2 if victim == "web" else 1)


def test_the_whole_embedded_serve_is_killed(embedded, undisturbed):
    assert survive(embedded.url, undisturbed, embedded.kill, embedded.start).connections == 2


def test_serve_replaces_its_killed_workers(embedded, undisturbed):
    def kill_workers():
        for worker in embedded.workers():
            worker.kill()

    assert survive(embedded.url, undisturbed, kill_workers, lambda: None).connections == 1


def test_workers_do_not_outlive_a_killed_serve(embedded):
    workers = embedded.workers()
    embedded.process.kill()
    embedded.process.wait()
    try:
        assert workers and eventually(lambda: not any(map(is_alive, workers)), "the workers to go")
    finally:
        embedded.start()

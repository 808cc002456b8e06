"""SIGKILL and SIGSTOP while runs are going. Each accepted run must end with the changes of an undisturbed one."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.clients import Remote, Viewer
from tests.support.deployment import Service
from tests.support.plans import CROWDED, MORE_NODES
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


def test_a_plan_gets_its_answer_though_its_worker_is_killed(deployment):
    with Remote(deployment.url) as remote:
        created = remote.post("scenarios/", content=CROWDED).json()
        remote.headers["Authorization"] = f"Bearer {created['token']}"
        asked = MORE_NODES | {"seeds": 6}
        plan = remote.post(f"runs/{created['run']['id']}/plans/", json=asked).json()
        path = f"plans/{plan['id']}/"
        eventually(lambda: remote.get(path).json()["progress"]["running"], "a trial to run")
        deployment.workers[0].kill()
        assert remote.get(path).json()["status"] == "running"
        deployment.workers[0].start()
        eventually(lambda: remote.get(f"{path}?wait=5s").json()["status"] == "done", "the plan to end")
        assert remote.get(path).json()["result"]["answers"][0]["point"]["values"] == ["4"]
        assert remote.delete(f"scenarios/{created['id']}/").status_code == 204


def test_the_whole_embedded_serve_is_killed(embedded, undisturbed):
    assert survive(embedded.url, undisturbed, embedded.kill, embedded.start).connections == 2


def test_serve_replaces_its_killed_workers(embedded, undisturbed):
    def kill_workers():
        for worker in embedded.workers():
            worker.kill()

    assert survive(embedded.url, undisturbed, kill_workers, lambda: None).connections == 1


@contextmanager
def frozen(program, url, undisturbed):
    """In the middle of a long run. Yields a client, the run's viewer, and the runs to check once it has thawed."""
    with Remote(url) as remote:
        long_run = remote.submit(LONG)
        viewer, accepted = Viewer(remote, long_run), {long_run: LONG}
        eventually(lambda: viewer.changes, "the first changes")
        program.freeze()
        try:
            assert viewer.status != "done"
            yield remote, viewer, accepted
        finally:
            program.thaw()
        for run, text in accepted.items():
            assert remote.finished(run)["status"] == "done"
            assert remote.changes(run) == undisturbed[text]
        viewer.join(60)
        assert (viewer.changes, viewer.connections) == (undisturbed[LONG], 1)


def test_another_worker_finishes_the_run_of_a_frozen_one(deployment, undisturbed):
    with frozen(deployment.workers[0], deployment.url, undisturbed) as (_, viewer, _), Service(deployment, "worker"):
        eventually(lambda: viewer.status == "done", "the run to end")


def test_workers_go_on_while_the_web_process_is_frozen(deployment, undisturbed):
    log = deployment.workers[0].log
    with frozen(deployment.web, deployment.url, undisturbed):
        logged = len(log.read_text())
        eventually(lambda: "work ended" in log.read_text()[logged:], "a worker to go on")


def test_uploads_links_and_sockets_work_while_redis_is_frozen(deployment, undisturbed):
    with frozen(deployment.redis, deployment.url, undisturbed) as (remote, _, accepted), ThreadPoolExecutor(30) as pool:
        accepted |= dict.fromkeys(pool.map(remote.submit, [STUCK] * 30), STUCK)
        assert {remote.get(f"{deployment.url}/r/{run}").status_code for run in accepted} == {200}
        assert remote.get(f"{deployment.url}/readyz").json() == {"database": True, "broker": False}


def test_requests_get_503_while_postgres_is_frozen(deployment, undisturbed):
    with (
        frozen(deployment.postgres, deployment.url, undisturbed) as (remote, _, accepted),
        ThreadPoolExecutor() as pool,
    ):
        upload = pool.submit(remote.post, "scenarios/", content=STUCK)
        reads = pool.map(remote.get, [f"runs/{next(iter(accepted))}/", f"{deployment.url}/readyz"])
        assert {response.status_code for response in (*reads, upload.result())} == {503}
        deployment.postgres.thaw()
        eventually(deployment.web.answers, "the web process to be ready")


HANG_IN_A_TRANSACTION = """
from playground.project import set_up
set_up()
from django.db import transaction
from playground.scenarios.models import Scenario
with transaction.atomic():
    print(len(Scenario.objects.select_for_update()), flush=True)
    input()
"""


def test_a_process_that_hangs_in_a_transaction_loses_its_rows(deployment):
    command = [sys.executable, "-c", HANG_IN_A_TRANSACTION]
    with Remote(deployment.url) as remote:
        created = remote.post("scenarios/", content=STUCK).json()
        remote.headers["Authorization"] = f"Bearer {created['token']}"
        with subprocess.Popen(command, env=deployment.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as hung:
            assert int(hung.stdout.readline())
            eventually(lambda: remote.put(f"scenarios/{created['id']}/", content=STUCK).is_success, "an edit", 60)
            hung.kill()


def test_serve_replaces_its_frozen_workers(embedded, undisturbed):
    def freeze_workers():
        for worker in embedded.workers():
            worker.suspend()

    assert survive(embedded.url, undisturbed, freeze_workers, lambda: None).connections == 1


def test_workers_do_not_outlive_a_killed_serve(embedded):
    workers = embedded.workers()
    embedded.process.kill()
    embedded.process.wait()
    try:
        assert workers and eventually(lambda: not any(map(is_alive, workers)), "the workers to go")
    finally:
        embedded.start()

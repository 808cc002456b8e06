"""Claims, recovery and limits. tests/system does the same to real processes."""

import errno
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

import scheduler_core
from playground.background import sweeper, tasks
from playground.process import limiter
from playground.runs import computing
from playground.runs.models import Chunk, Run
from playground.storage.packing import pack, unpack
from playground.work import claims
from playground.work.models import cancel, release
from scheduler_core.scheduler.scheduler import Scheduler
from tests.support.sockets import changes_in, converse
from tests.support.texts import STUCK, busy

TEXT = busy(10)


class Death(BaseException):
    pass


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(computing, "CHUNK_CHANGES", 20)


@pytest.fixture
def undisturbed(api):
    changes = api.read(f"{api.run(TEXT)}changes/")["changes"]
    Run.objects.all().delete()
    return changes


@pytest.fixture
def after_third_chunk(monkeypatch):
    """Has something happen, once, at the moment when a worker has stored three chunks."""

    def arrange(action):
        waiting = [action]
        monkeypatch.setattr(computing, "announce", lambda _: Chunk.objects.count() == 3 and waiting and waiting.pop()())

    return arrange


def die(*_):
    raise Death


def sweep_later():
    Run.objects.update(heartbeat=timezone.now() - timedelta(seconds=11))
    sweeper.recover()
    sweeper.resend()


def half_done(api, broker, after_third_chunk):
    broker.paused = True
    path = api.run(TEXT)
    after_third_chunk(die)
    with pytest.raises(Death):
        broker.deliver()
    broker.paused = False
    return path


def test_a_task_delivered_twice_does_no_harm(api, broker, undisturbed, after_third_chunk):
    after_third_chunk(lambda: tasks.work_on_next("short"))
    path = api.run(TEXT)
    tasks.work_on_next("short")
    assert api.read(f"{path}changes/")["changes"] == undisturbed


def test_a_lost_message_is_sent_again_but_not_at_once(api, broker):
    broker.paused = True
    path = api.run(STUCK)
    broker.messages.clear()
    broker.paused = False
    sweeper.resend()
    assert api.read(path)["status"] == "queued"
    Run.objects.update(sent=timezone.now() - timedelta(seconds=4))
    sweeper.resend()
    assert api.read(path)["status"] == "done"


def test_the_next_worker_appends_to_what_a_dead_one_stored(api, broker, undisturbed, after_third_chunk):
    path = half_done(api, broker, after_third_chunk)
    stored = set(Chunk.objects.values_list("pk"))
    sweeper.recover()
    assert api.read(path)["status"] == "running"
    sweep_later()
    assert api.read(f"{path}changes/")["changes"] == undisturbed
    assert stored < set(Chunk.objects.values_list("pk"))


def test_a_later_engine_finishes_a_run_that_it_would_have_begun_the_same(
    api, broker, undisturbed, after_third_chunk, monkeypatch
):
    path = half_done(api, broker, after_third_chunk)
    monkeypatch.setattr(scheduler_core, "ENGINE_VERSION", "later")
    sweep_later()
    assert api.read(f"{path}changes/")["changes"] == undisturbed
    assert (api.read(path)["engine"], api.read(path)["replayable"]) == ("later", True)


def test_no_poll_or_socket_gets_the_changes_of_two_engines(api, broker, after_third_chunk, monkeypatch):
    path = half_done(api, broker, after_third_chunk)
    chunk = Chunk.objects.all()[1]
    chunk.packed = pack([change | {"state": "Otherwise"} for change in unpack(chunk.packed)])
    chunk.save()
    before, polled = api.read(path), api.read(f"{path}changes/")
    monkeypatch.setattr(scheduler_core, "ENGINE_VERSION", "later")
    sweep_later()

    rest, run = api.read(f"{path}changes/?after={polled['last']}"), api.read(path)
    assert polled["changes"] + rest["changes"] == api.read(f"{path}changes/")["changes"]
    assert changes_in(converse(path, "after=7")[0]) == polled["changes"][7:]
    assert (rest["status"], run["stopped"]["code"], run["engine"]) == ("failed", "engine-changed", before["engine"])
    assert api.read(f"runs/{api.json('POST', f'{path}fork/', status=201)['run']['id']}/")["status"] == "done"


def test_a_worker_whose_claim_was_taken_stores_no_more(api, undisturbed, after_third_chunk):
    after_third_chunk(lambda: release(Run.objects.all()))
    path = api.run(TEXT)
    assert (api.read(path)["status"], Chunk.objects.count()) == ("queued", 3)
    sweeper.resend()
    assert api.read(f"{path}changes/")["changes"] == undisturbed


def test_a_run_that_kills_its_worker_is_given_up(api, broker, monkeypatch):
    broker.paused = True
    monkeypatch.setattr(tasks, "compute", die)
    path = api.run(STUCK)
    for _ in range(3):
        with pytest.raises(Death):
            broker.deliver()
        sweep_later()
    assert api.read(path)["stopped"]["code"] == "worker-died" and not broker.messages


def test_a_run_that_cannot_even_say_that_the_disk_is_full_goes_on_later(
    api, undisturbed, after_third_chunk, monkeypatch
):
    def full(*_):
        raise OperationalError from OSError(errno.ENOSPC, "full")

    after_third_chunk(full)
    with monkeypatch.context() as patch:
        patch.setattr(claims, "stop", full)
        path = api.run(TEXT)
    assert api.read(path)["status"] == "running"
    sweep_later()
    assert api.read(f"{path}changes/")["changes"] == undisturbed


def test_a_cancelled_run_keeps_what_it_has(api, undisturbed, after_third_chunk):
    after_third_chunk(lambda: cancel(Run.objects.all()))
    path = api.run(TEXT)
    kept = api.read(f"{path}changes/")
    assert kept["status"] == "cancelled" and 0 < kept["last"] < len(undisturbed)
    assert kept["changes"] == undisturbed[: kept["last"]]
    assert api.read(f"{path}overview/")["seq"] == kept["last"]


def test_cancelling_reaches_a_queued_run_and_leaves_a_finished_one(api, broker):
    assert api.json("POST", f"{api.run(STUCK)}cancel/")["status"] == "done"
    broker.paused = True
    path = api.run(STUCK)
    api.json("POST", f"{path}cancel/")
    broker.deliver()
    assert (api.read(path)["status"], api.read(path)["progress"]["changes"]) == ("cancelled", 0)


def test_a_run_stops_at_the_limit_on_changes(api, undisturbed, settings):
    settings.LIMITS = replace(settings.LIMITS, changes=77)
    path = api.run(TEXT)
    assert "77 changes (PLAYGROUND_MAX_CHANGES)" in api.read(path)["stopped"]["message"]
    assert api.read(f"{path}changes/")["changes"] == undisturbed[:77]


@pytest.mark.parametrize("limit", ["run_seconds", "memory_mb"])
def test_a_run_keeps_what_it_has_at_a_limit_on_time_or_memory(api, broker, settings, after_third_chunk, limit):
    broker.paused = True
    path = api.run(busy(20_000))
    settings.LIMITS = replace(settings.LIMITS)
    after_third_chunk(lambda: object.__setattr__(settings.LIMITS, limit, 0))
    broker.deliver()
    run = api.read(path)
    assert run["status"] == "failed" and f"PLAYGROUND_MAX_{limit.upper()}" in run["stopped"]["message"]
    assert run["progress"]["changes"] > 0


def test_long_work_leaves_the_short_queue(api, broker, monkeypatch):
    broker.paused = True
    api.run(busy(5000))
    assert broker.messages.pop()[2] == "long"
    Run.objects.all().delete()
    monkeypatch.setattr(limiter, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(tasks, "SHORT_RUN_SECONDS", 0)
    api.run(busy(300))
    queue = broker.messages[0][2]
    broker.deliver()
    sweeper.resend()
    assert (queue, broker.messages.pop()[2]) == ("short", "long")


def test_a_cycle_that_never_ends_can_be_cancelled(api, monkeypatch):
    def endless(*_, **__):
        cancel(Run.objects.all())
        while True:
            with suppress(Exception):
                sum(range(1000))

    monkeypatch.setattr(Scheduler, "run_cycle", endless)
    assert api.read(api.run(STUCK))["status"] == "cancelled"


def test_a_fault_ends_the_run_without_showing_its_details(api, monkeypatch):
    monkeypatch.setattr(tasks, "compute", lambda *_: {}["private"])
    path = api.run(STUCK)
    stopped = api.read(path)["stopped"]
    assert stopped["code"] == "fault" and "private" not in stopped["message"]
    for route in "objects/?at=9s", "why/?object=vcjob/second":
        assert stopped["message"] in api.json("GET", path + route, status=409)["detail"]

"""Owners take turns at the workers and at the readers."""

import threading
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.utils import timezone

from playground.analyses.models import Analysis
from playground.process.clients import Client, ClientLeft, current_client, disconnected
from playground.process.turns import Turns, first_to_give_way, next_in_turn
from playground.runs.models import Run
from playground.work import claims, queue
from tests.support.api import Api
from tests.support.processes import eventually
from tests.support.texts import STUCK, busy

ADA, BEN, CAI = Client("office", "ada"), Client("office", "ben"), Client("home", "cai")


@pytest.mark.parametrize(
    ("waiting", "holding", "served", "chosen"),
    [
        ([ADA, BEN], [], [], ADA),
        ([ADA, BEN], [ADA], [BEN], BEN),
        ([ADA, BEN], [], [ADA], BEN),
        ([ADA, BEN], [], [ADA, BEN], ADA),
        ([BEN, CAI], [], [CAI, ADA], CAI),  # a new cookie buys no turn
    ],
)
def test_whose_turn_it_is(waiting, holding, served, chosen):
    assert next_in_turn(waiting, holding, served) == chosen


@pytest.mark.parametrize(
    ("holding", "waiting", "place"),
    [
        ([ADA, ADA, CAI], [BEN], 1),
        ([ADA, ADA], [ADA], None),
        ([ADA], [BEN], None),
        ([ADA, BEN], [CAI], 1),
        ([ADA, ADA, BEN], [BEN], None),
    ],
)
def test_who_gives_way(holding, waiting, place):
    assert first_to_give_way(holding, waiting) == place


@pytest.fixture
def sweep(api, broker):
    """Ten trials are queued."""
    path = api.run(STUCK)
    broker.paused = True
    api.json("POST", f"{path}compare/?wait=0s", {"seeds": 10}, 202)
    broker.deliver_one()


def test_a_run_goes_ahead_of_the_rest_of_anothers_sweep(broker, sweep):
    broker.deliver_one()
    other = Api()
    path = other.run(STUCK)
    broker.deliver_one()
    assert other.read(path)["status"] == "done"
    assert Analysis.objects.filter(kind="trial", status="queued").count() == 9


def test_a_sweep_on_every_long_worker_gives_up_its_latest_trial(sweep):
    Analysis.objects.update(lane="long")
    first, second = queue.claim_next("long"), queue.claim_next("long")
    assert not queue.must_give_way(second)
    Api().run(busy(5000))
    Run.objects.update(sent=timezone.now() - timedelta(seconds=1))
    assert (queue.must_give_way(first), queue.must_give_way(second)) == (False, True)

    def until_interrupted(work, claim):
        with claim.interruptible():
            eventually(lambda: False, "an interruption", 30)

    claims.perform(second, until_interrupted, short_seconds=0)
    second.refresh_from_db()
    assert (second.status, second.attempts, type(queue.claim_next("long"))) == ("queued", 0, Run)


def test_short_work_moves_sooner_while_another_waits_for_its_worker(api, broker, monkeypatch):
    monkeypatch.setattr(claims, "SHORT_SECONDS_WHILE_OTHERS_WAIT", 0)
    broker.paused = True
    api.run(STUCK), Api().run(STUCK)
    mine = queue.claim_next("short")

    def until_interrupted(work, claim):
        eventually(claim.check, "an interruption", 30)

    claims.perform(mine, until_interrupted, short_seconds=60)
    assert Run.objects.get(pk=mine.pk).lane == "long"


def test_one_client_leaves_a_reader_for_the_others_and_stops_waiting_once_it_has_left():
    turns, left, outcomes = Turns(2), threading.Event(), []

    def ask(client):
        current_client.set(client), disconnected.set(left)
        try:
            with turns.take():
                outcomes.append(client)
        except ClientLeft:
            outcomes.append("left")

    with ExitStack() as stack:
        stack.callback(current_client.reset, current_client.set(ADA))
        stack.enter_context(turns.take())
        again, other = (threading.Thread(target=ask, args=[client]) for client in (ADA, BEN))
        again.start(), other.start(), other.join(30)
        left.set()
        again.join(30)
    assert outcomes == [BEN, "left"]

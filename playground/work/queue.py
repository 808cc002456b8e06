"""Which work a free worker takes, and which gives way. The order is the database's, not the broker's."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from playground.fields import new_id
from playground.process.clients import Client
from playground.process.turns import TURNS_REMEMBERED, first_to_give_way, next_in_turn
from playground.work.models import Status, Work, kinds_of_work

_TIME_TO_BE_TAKEN = timedelta(seconds=0.2)  # by a worker that is idle


class _Entry(NamedTuple):
    since: datetime
    client: Client
    pk: str
    kind: type[Work]


def claim_next(lane: str) -> Work | None:
    while waiting := _entries(lane, "created", lambda kind: kind.claimable()):
        clients = dict.fromkeys(entry.client for entry in waiting)
        client = waiting[0].client
        if len(clients) > 1:
            client = next_in_turn(clients, _clients(_running(lane)), _clients(_served(lane, waiting[0].since)))
        chosen, token = next(entry for entry in waiting if entry.client == client), new_id()
        claimed = {"status": Status.RUNNING, "claim": token, "claimed": timezone.now(), "heartbeat": Now()}
        if chosen.kind.claimable().filter(pk=chosen.pk, lane=lane).update(**claimed, attempts=F("attempts") + 1):
            return chosen.kind._default_manager.filter(pk=chosen.pk, claim=token).first()
    return None


def keeps_others_waiting(work: Work) -> bool:
    return bool(_kept_waiting(work.lane) - {work.client})


def must_give_way(work: Work) -> bool:
    if not (waiting := _kept_waiting(work.lane)):
        return False
    running = _running(work.lane)
    place = first_to_give_way(_clients(running), waiting)
    return place is not None and running[place].pk == work.pk


def _kept_waiting(lane: str) -> set[Client]:
    sent_by = timezone.now() - _TIME_TO_BE_TAKEN
    return set(_clients(_entries(lane, "created", lambda kind: kind.claimable().filter(sent__lte=sent_by))))


def _running(lane: str) -> list[_Entry]:
    return _entries(lane, "claimed", lambda kind: kind._default_manager.filter(status=Status.RUNNING))


def _served(lane: str, since: datetime) -> list[_Entry]:
    return _entries(lane, "claimed", lambda kind: kind._default_manager.filter(claimed__gte=since), TURNS_REMEMBERED)


def _entries(
    lane: str, time: str, rows: Callable[[type[Work]], "QuerySet[Any]"], latest: int | None = None
) -> list[_Entry]:
    """Of every kind, the earliest by that field first."""
    entries = []
    for kind in kinds_of_work():
        chosen = rows(kind).filter(lane=lane).exclude(**{time: None}).order_by(f"-{time}")[:latest]
        for since, address, owner, pk in chosen.values_list(time, "address", "owner", "pk"):
            entries.append(_Entry(since, Client(address, owner), pk, kind))
    return sorted(entries)


def _clients(entries: list[_Entry]) -> list[Client]:
    return [entry.client for entry in entries]

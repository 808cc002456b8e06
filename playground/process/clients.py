"""Whom a request or a piece of work is for, and whether they still wait for it."""

import threading
from contextvars import ContextVar
from typing import NamedTuple

from playground.process.stopping import Stopping, stopping


class Client(NamedTuple):
    address: str = ""  # its digest
    owner: str = ""  # empty for a request that came with no login, cookie or token


class ClientLeft(Exception):
    pass


_NOBODY = Client()
current_client: ContextVar[Client] = ContextVar("current_client", default=_NOBODY)
disconnected: ContextVar[threading.Event | None] = ContextVar("disconnected", default=None)


def has_left() -> bool:
    event = disconnected.get()
    return event is not None and event.is_set()


def stop_unless_awaited() -> None:
    """A request calls this while it waits."""
    if stopping.is_set():
        raise Stopping
    if has_left():
        raise ClientLeft

"""Writes that name no revision apply to whatever the text is when their turn comes."""

from collections.abc import Callable, Mapping
from threading import Lock, Semaphore
from weakref import WeakValueDictionary

from rest_framework.request import Request
from rest_framework.response import Response

from playground.runs.saving import StaleRevision
from playground.storage.database import return_connection

_turns: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
_handing_out = Lock()


def in_turn(request: Request, scenario_id: str, write: Callable[[], Response]) -> Response:
    """`write` reads the scenario and revises it. It is called again if another process got in between."""
    if any(isinstance(given, Mapping) and "revision" in given for given in (request.query_params, request.data)):
        return write()
    with _handing_out:
        turn = _turns.setdefault(scenario_id, Semaphore())
    return_connection()
    with turn:
        while True:
            try:
                return write()
            except StaleRevision:
                continue

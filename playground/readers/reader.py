"""What runs in a reader's process."""

import pickle
from importlib import import_module
from typing import Any

from django.db import connection

from playground.environment import ServiceLimits
from playground.process.limiter import Limiter
from playground.process.priority import give_way

PRELOAD = "playground.readers.preload"


def start(database: dict[str, Any], is_niced: bool) -> None:
    import_module(PRELOAD)
    connection.settings_dict.update(database)
    if is_niced:
        give_way()


def answer(call: bytes, limits: ServiceLimits, short_seconds: float) -> Any:
    function, args, kwargs = pickle.loads(call)
    try:
        with Limiter(limits, short_seconds) as limiter, limiter.interruptible():
            return function(*args, **kwargs)
    finally:
        connection.close()

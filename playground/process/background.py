"""Calls to Redis that nobody should wait for."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

logger = logging.getLogger(__name__)

_STALE_SECONDS = 3


class BackgroundCalls:
    """Made in order on one thread. Those that have queued for long are dropped, so none pile up while Redis hangs."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    def submit(self, call: Callable[[], object]) -> None:
        self._thread.submit(_unless_stale, call, time.monotonic())


def _unless_stale(call: Callable[[], object], submitted: float) -> None:
    try:
        if time.monotonic() - submitted < _STALE_SECONDS:
            call()
    except Exception:
        logger.exception("a background call failed")

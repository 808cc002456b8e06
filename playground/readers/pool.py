"""A few readers, for which clients take turns. One that nobody waits for any more is ended."""

import math
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from django.conf import settings
from django.db import connection
from pebble import ProcessExpired, ProcessPool

from playground.process.clients import ClientLeft, has_left
from playground.process.stopping import Stopping, stopping
from playground.process.turns import Turns
from playground.readers import reader
from playground.storage.database import return_connection

READERS = 2  # in each pool
_SILENT_SECONDS = 10  # past its limit on time, after which a reader is taken to hang
_ABANDONED_SECONDS = 1.5  # ending a reader loses the state that it keeps, and a browser drops many requests

_context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")


class ReaderLost(Exception):
    """It died, or hangs."""


class Pool:
    """With `short_seconds`, a call that takes more CPU than that raises Outgrown. Without, its priority is low."""

    def __init__(self, short_seconds: float = math.inf, calls_per_reader: int = 0) -> None:
        self.short_seconds, self._calls_per_reader = short_seconds, calls_per_reader
        self._turns = Turns(READERS)
        self._lock = threading.Lock()
        self._pool: ProcessPool | None = None

    def start(self) -> ProcessPool:
        with self._lock:
            if self._pool and not self._pool.active:
                _discard(self._pool)
                self._pool = None
            if self._pool is None:
                os.environ["PYTHONSAFEPATH"] = "1"  # or a file where the user stands could pass for one of our modules
                _context.set_forkserver_preload([reader.PRELOAD])
                starting = (connection.settings_dict, math.isinf(self.short_seconds))
                self._pool = ProcessPool(READERS, self._calls_per_reader, reader.start, starting, _context)
                assert self._pool.active  # which starts its processes
            return self._pool

    def close(self) -> None:
        with self._lock:
            if self._pool:
                _discard(self._pool).join()
                self._pool = None

    def ask(self, call: Callable[[], bytes]) -> Any:
        """Making the call takes an upload off the disk, so that waits for its turn."""
        return_connection()
        with self._turns.take():
            pool = self.start()
            answer = pool.schedule(reader.answer, (call(), settings.LIMITS, self.short_seconds))
            try:
                self._wait_for(answer, pool)
                return answer.result()
            except (ProcessExpired, BrokenProcessPool) as error:
                raise Stopping if stopping.is_set() else ReaderLost from error
            finally:
                answer.cancel()

    def _wait_for(self, answer: "Future[Any]", pool: ProcessPool) -> None:
        started = time.monotonic()
        allowed = min(self.short_seconds, settings.LIMITS.run_seconds) + _SILENT_SECONDS
        while not wait([answer], timeout=0.1).done:
            seconds = time.monotonic() - started
            if stopping.is_set():
                raise Stopping
            if has_left() and seconds > _ABANDONED_SECONDS:
                raise ClientLeft
            if seconds > allowed or not pool.active:
                pool.stop()  # the next call makes another
                raise ReaderLost


def _discard(pool: ProcessPool) -> threading.Thread:
    """A reader that hangs takes some seconds to end."""
    pool.stop()
    ending = threading.Thread(target=pool.join, daemon=True, name="ending readers")
    ending.start()
    return ending

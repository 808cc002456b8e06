"""Runs side by side on this machine's cores, in processes that Ctrl-C ends at once."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker

from pebble import ProcessExpired, ProcessPool

from scheduler_core.model.problems import InputError, Problem

SECONDS_BETWEEN_REPORTS = 0.25


@contextmanager
def process_pool(workers: int) -> Iterator[ProcessPool]:
    """They are new processes, which import the main module. Raises InputError if one dies."""
    pool = ProcessPool(workers, initializer=_prepare, context=multiprocessing.get_context("spawn"))
    try:
        with _interrupts_held():
            assert pool.active  # which starts its processes
        yield pool
    except ProcessExpired as error:
        message = f"a worker ended in mid-run ({error}); if memory ran out, use fewer workers"
        raise InputError([Problem("error", "worker-ended", message)]) from error
    finally:
        pool.stop()
        pool.join()


def leave_if_orphaned(*_: object) -> None:
    """For a worker to call as it goes."""
    if (parent := multiprocessing.parent_process()) and not parent.is_alive():
        os._exit(1)


def _prepare() -> None:
    gc.set_threshold(200_000, 20, 50)  # a run makes millions of objects that live to its end


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal. One that starts meanwhile inherits this: no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or it would start meanwhile, and let them through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)

"""Users' text and big runs are read outside the web process, so that they stall no one and their memory has a bound."""

import pickle
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any, ParamSpec, TypeVar

from playground.process.limiter import Outgrown, PastLimit
from playground.readers.pool import Pool, ReaderLost
from scheduler_core.model.problems import InputError, Problem

P = ParamSpec("P")
T = TypeVar("T")
Call = Callable[[], bytes]

SMALL = 256 * 1024  # usually read in well under a second; but aliases, copies, edits and masking can make any text slow

short_readers = Pool(short_seconds=1)
long_readers = Pool(calls_per_reader=1)  # which gives the memory back
run_readers = Pool()


@contextmanager
def readers_running() -> Iterator[None]:
    """Starts the short ones, so that the first requests do not wait for them, and leaves none behind."""
    threading.Thread(target=short_readers.start, name="starting readers").start()
    try:
        yield
    finally:
        for pool in short_readers, long_readers, run_readers:
            pool.close()


def isolate(size: int, function: Callable[P, T]) -> Callable[P, T]:
    """`function`, run by a reader, on a text of that size."""
    return _isolated(function, partial(_read_text, size), "reading the input")


def isolate_answer(function: Callable[P, T]) -> Callable[P, T]:
    """`function`, run by one of the readers that answer for stored runs."""
    return _isolated(function, run_readers.ask, "the answer")


def _isolated(function: Callable[P, T], ask: Callable[[Call], T], subject: str) -> Callable[P, T]:
    def in_reader(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return ask(cache(lambda: pickle.dumps((function, args, kwargs))))
        except PastLimit as past:
            problem = Problem("error", f"limit-{past.limit.replace('_', '-')}", f"{subject} takes more than {past}")
            raise InputError([problem]) from None

    return in_reader


def _read_text(size: int, call: Call) -> Any:
    if size <= SMALL:
        with suppress(Outgrown, ReaderLost):
            return short_readers.ask(call)
    return long_readers.ask(call)

"""Users' text is read outside the web process, so that it stalls no one and its memory has a bound."""

import pickle
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar

from playground.readers.reader import Outgrown, Reader
from playground.storage.database import return_connection
from playground.work.models import Lane
from scheduler_core.model.problems import InputError

P = ParamSpec("P")
T = TypeVar("T")

SMALL = 256 * 1024  # usually read in well under a second; but aliases, copies, edits and masking can make any text slow
READERS = 2  # of each lane


_short_readers: LifoQueue[Reader] = LifoQueue()
for _ in range(READERS):
    _short_readers.put(Reader(Lane.SHORT))
_long_turns = threading.BoundedSemaphore(READERS)


@contextmanager
def readers_running() -> Iterator[None]:
    """Starts the short ones, so that the first requests do not wait for them, and leaves none behind."""
    for reader in list(Reader.everyone):
        reader.start()
    try:
        yield
    finally:
        for reader in list(Reader.everyone):
            reader.close()


def isolate(size: int, function: Callable[P, T]) -> Callable[P, T]:
    """`function`, run by a reader. It must import no Django model, and may raise InputError."""

    def in_reader(*args: P.args, **kwargs: P.kwargs) -> T:
        return_connection()
        answer: T | InputError = _ask(size, cache(lambda: pickle.dumps((function, args, kwargs))))
        if isinstance(answer, InputError):
            raise answer
        return answer

    return in_reader


def _ask(size: int, call: Callable[[], bytes]) -> Any:
    """Making the call takes an upload off the disk, so that waits for its turn."""
    if size <= SMALL:
        reader = _short_readers.get()
        try:
            with suppress(Outgrown):
                return reader.ask(call())
        finally:
            _short_readers.put(reader)
    with _long_turns, closing(Reader(Lane.LONG)) as reader:
        return reader.ask(call())

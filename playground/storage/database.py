"""What differs little between SQLite and PostgreSQL, and matters on both."""

import asyncio
import errno
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from channels.db import DatabaseSyncToAsync
from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection

logger = logging.getLogger(__name__)
T = TypeVar("T")

DISK_FULL = "The server's disk is full. What was stored before is safe."
_POSTGRES_DISK_FULL = "53100"
MAINTENANCE_SECONDS = 3600  # for a statement of a migration, a backup or the like

_longer_deadline = ContextVar("longer_deadline", default=0)


def deadline_seconds() -> int:
    """How long PostgreSQL may be silent, and how long we may be in a transaction."""
    return max(settings.DATABASE_SECONDS, _longer_deadline.get())


@contextmanager
def longer_deadline(seconds: int) -> Iterator[None]:
    before = _longer_deadline.set(seconds)
    try:
        yield
    finally:
        _longer_deadline.reset(before)


def is_disk_full(error: BaseException) -> bool:
    cause = error.__cause__ or error
    return (
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(cause, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
    )


def return_connection() -> None:
    """Before a request waits for long; otherwise a few such requests would take the whole pool."""
    if not connection.in_atomic_block:
        connection.close()


# Left alone, Channels would run the queries of every socket on one thread.
_threads = ThreadPoolExecutor(4, "socket-queries")


async def query(function: Callable[..., T], *arguments: Any) -> T:
    """Waits out a database that is away, so that the socket outlives it."""
    while True:
        try:
            return await DatabaseSyncToAsync(function, thread_sensitive=False, executor=_threads)(*arguments)
        except (DatabaseError, InterfaceError) as error:
            logger.warning("a socket waits for the database: %s", error)
            await asyncio.sleep(1)

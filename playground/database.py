"""What differs little between SQLite and PostgreSQL, and matters on both."""

import errno
import sqlite3

from django.db import connection

DISK_FULL = "The server's disk is full. What was stored before is safe."
_POSTGRES_DISK_FULL = "53100"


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

"""Telling a full disk from a database that is away."""

import errno
import sqlite3

DISK_FULL = "The server's disk is full. What was stored before is safe."
_POSTGRES_DISK_FULL = "53100"


def is_disk_full(error: BaseException) -> bool:
    cause = error.__cause__ or error
    return (
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(cause, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
    )

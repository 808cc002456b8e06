"""The files of an instance. They hold every link, so they are their user's alone."""

import logging
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

logger = logging.getLogger(__name__)


def database_files() -> list[Path]:
    """SQLite's file, then those that it keeps beside it. PostgreSQL has none."""
    database = settings.DATABASES["default"]
    if not database["ENGINE"].endswith("sqlite3"):
        return []
    file = Path(database["NAME"]).resolve()
    return [Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def keep_private() -> None:
    """What this process and its children make from now on, and what is there already.

    The folder itself may be one that the user shares, and keeps its mode.
    """
    os.umask(0o077)
    for path in *database_files(), settings.SERVE_LOCK, settings.BROKER_DIR:
        try:
            mode = stat.S_IMODE(path.stat().st_mode)
        except OSError:
            continue  # absent, or out of reach, which its first use will say
        try:
            if mode & 0o077:
                path.chmod(mode & 0o700)
        except OSError as error:
            logger.warning("others may be able to read %s: %s", path, error.strerror)


def make_room_for_database() -> None:
    if files := database_files():
        files[0].parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def database_is_absent() -> bool:
    """To be asked before any query, since SQLite creates a file that is not there."""
    return any(not file.is_file() for file in database_files()[:1])


@contextmanager
def new_database_removed_on_failure() -> Iterator[None]:
    """With the folders that were made for it."""
    files = database_files() if database_is_absent() else []
    folders = [folder for file in files[:1] for folder in file.parents if not folder.exists()]
    try:
        make_room_for_database()
        yield
    except BaseException:
        connection.close()
        with suppress(OSError):
            for file in files:
                file.unlink(missing_ok=True)
            for folder in folders:
                folder.rmdir()
        raise

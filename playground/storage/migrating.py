"""Bringing the database up to date as a web process starts, while others may be doing the same."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections

from playground.storage.database import MAINTENANCE_SECONDS, longer_deadline
from playground.storage.versions import applied_migrations, known_migrations

logger = logging.getLogger(__name__)

_LOCK = 0x766F6C63  # any number will do that every web process uses


def migrate() -> None:
    if known_migrations() - applied_migrations():
        with longer_deadline(MAINTENANCE_SECONDS), _alone() if connection.vendor == "postgresql" else nullcontext():
            call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def _alone() -> Iterator[None]:
    """The lock is a transaction's, on a connection of its own: behind PgBouncer, a session's would outlive us."""
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        holder.set_autocommit(False)
        try:
            with holder.cursor() as cursor:
                waited = 0
                while cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK]).fetchone() != (True,):
                    if waited % 10 == 2:
                        logger.warning("waiting for another process, which is migrating the database")
                    time.sleep(1)
                    waited += 1
            yield
        finally:
            holder.rollback()

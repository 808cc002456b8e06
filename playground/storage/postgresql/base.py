"""Neither side waits for ever for the other. Nothing is set for a session, so it all holds behind PgBouncer."""

import time
from typing import Any, TypeVar

import psycopg
from django.db.backends.postgresql import base
from psycopg.abc import PQGen

from playground.storage.database import deadline_seconds

T = TypeVar("T")


class Connection(psycopg.Connection[Any]):
    """A server that hangs enforces no statement_timeout, and its kernel still answers keepalives."""

    def wait(self, gen: PQGen[T], *args: Any, **options: Any) -> T:
        return super().wait(self._until_silent(gen, deadline_seconds()), *args, **options)

    def _until_silent(self, exchange: PQGen[T], seconds: float) -> PQGen[T]:
        heard = time.monotonic()
        try:
            awaited = next(exchange)
            while True:
                if ready := (yield awaited):
                    heard = time.monotonic()
                elif time.monotonic() - heard > seconds:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"no answer from PostgreSQL in {seconds} s")
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = Connection
        super().__init__(settings_dict, *args)

    def set_autocommit(self, autocommit: bool, *args: Any, **options: Any) -> None:
        """A process that hangs in a transaction would otherwise hold its rows against everyone."""
        super().set_autocommit(autocommit, *args, **options)
        if not autocommit:
            with self.cursor() as cursor:
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = %s", [deadline_seconds() * 1000])

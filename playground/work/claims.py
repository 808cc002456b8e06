"""A worker's hold on one piece of work: taken by a conditional update, kept by a heartbeat, bounded by a watchdog."""

import gc
import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import psutil
from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.models import F
from django.db.models.functions import Now

from playground.environment import limit_variable
from playground.fields import new_id
from playground.storage.database import DISK_FULL, is_disk_full
from playground.work.models import Lane, Status, Work, release, stop
from playground.work.sending import announce_from_worker

logger = logging.getLogger(__name__)
W = TypeVar("W", bound=Work)

TICK_SECONDS = 0.25
HEARTBEAT_SECONDS = 1
GRACE_SECONDS = 3  # for work to notice an interruption, before its process is ended


class Interruption(Exception):
    pass


class Lost(Interruption):
    """The work was cancelled, deleted or given to another worker."""


class Outgrown(Interruption):
    """The work is holding up the short queue."""


class Stopped(Interruption):
    """The work cannot go on, and keeps what it has."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message

    @classmethod
    def at_limit(cls, limit: str, amount: str) -> "Stopped":
        return cls("limit", f"It was stopped at the limit of {amount} ({limit_variable(limit)}).")


class Claim:
    def __init__(self, work: Work, short_seconds: float) -> None:
        self.rows = type(work)._default_manager.filter(pk=work.pk, claim=work.claim)
        self._short_seconds = short_seconds if work.lane == Lane.SHORT else float("inf")
        self._interruption: Interruption | None = None
        self._over = threading.Event()

    def check(self) -> None:
        """Work calls this wherever it can stop."""
        if self._interruption:
            raise self._interruption

    def update(self, **fields: Any) -> None:
        """Call it first in a transaction: the rest is then stored only if the claim stands."""
        if not self.rows.update(heartbeat=Now(), **fields):
            raise Lost

    def finish(self, **fields: Any) -> None:
        self.update(status=Status.DONE, claim="", finished=Now(), **fields)

    def give_up(self, interruption: Interruption) -> None:
        if isinstance(interruption, Outgrown):
            release(self.rows, lane=Lane.LONG, attempts=0)
        elif isinstance(interruption, Stopped):
            stop(self.rows, Status.FAILED, interruption.code, interruption.message)

    def __enter__(self) -> "Claim":
        memory = psutil.Process().memory_info().rss
        threading.Thread(target=self._watch, args=(memory,), daemon=True, name="watchdog").start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()

    def _watch(self, memory_before: int) -> None:
        started = beat = time.monotonic()
        cpu_before = time.process_time()
        while not self._interruption and not self._over.wait(TICK_SECONDS):
            now = time.monotonic()
            memory = psutil.Process().memory_info().rss - memory_before
            self._interruption = self._excess(now - started, time.process_time() - cpu_before, memory)
            if now - beat >= HEARTBEAT_SECONDS:
                beat = now
                self._beat()
        if self._interruption and not self._over.wait(GRACE_SECONDS):
            # It is stuck inside one step, and a thread cannot be stopped. Whoever started this process starts another.
            with suppress(DatabaseError):
                self.give_up(self._interruption)
            os._exit(1)

    def _excess(self, seconds: float, cpu_seconds: float, memory: int) -> Interruption | None:
        limits = settings.LIMITS
        if memory > limits.memory_mb << 20:
            return Stopped.at_limit("memory_mb", f"{limits.memory_mb} MB of memory")
        if seconds > limits.run_seconds:
            return Stopped.at_limit("run_seconds", f"{limits.run_seconds} seconds")
        return Outgrown() if cpu_seconds > self._short_seconds else None

    def _beat(self) -> None:
        try:
            self.update()
        except Lost as lost:
            self._interruption = lost
        except (DatabaseError, InterfaceError) as error:
            logger.warning("no heartbeat: %s", error)
        finally:
            connection.close()


def perform(model: type[W], pk: str, job: Callable[[W, Claim], None], short_seconds: float) -> None:
    """Does the job, unless the work is not there to be claimed, as when its message comes twice."""
    try:
        _claim_and_do(model, pk, job, short_seconds)
    except (OperationalError, InterfaceError) as error:
        # The database is away, or too full even to say that it is.
        logger.warning("the work is left for the sweeper to send again: %s", error)


def _claim_and_do(model: type[W], pk: str, job: Callable[[W, Claim], None], short_seconds: float) -> None:
    token = new_id()
    model.claimable().filter(pk=pk).update(
        status=Status.RUNNING, claim=token, heartbeat=Now(), attempts=F("attempts") + 1
    )
    work = model._default_manager.filter(pk=pk, claim=token).first()
    if work is None:
        return
    started = time.monotonic()
    with Claim(work, short_seconds) as claim:
        try:
            job(work, claim)
        except Interruption as interruption:
            claim.give_up(interruption)
        except (OperationalError, InterfaceError) as error:
            if not is_disk_full(error):
                raise
            claim.give_up(Stopped("disk-full", DISK_FULL))
        except Exception:
            logger.exception("work failed", extra={"work": model._meta.model_name})
            claim.give_up(Stopped("fault", "A fault in the playground stopped it. The server's log has the details."))
    announce_from_worker(pk)
    if work.lane == Lane.LONG:
        gc.collect()  # a simulation is full of cycles, and an idle worker should not hold on to a big one
    logger.info("work ended", extra={"work": model._meta.model_name, "seconds": round(time.monotonic() - started, 3)})

"""A worker's hold on one piece of work: kept by a heartbeat, and bounded by the limiter."""

import logging
import math
import threading
import time
from collections.abc import Callable
from typing import Any, Self, TypeVar

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.models.functions import Now

from playground.process.limiter import Interruption, Limiter, Outgrown, PastLimit
from playground.storage.database import DISK_FULL, is_disk_full
from playground.storage.quota import OverQuota, check_quota
from playground.work.models import Lane, Status, Work, release, stop
from playground.work.queue import keeps_others_waiting, must_give_way
from playground.work.sending import announce
from scheduler_core.model.problems import PluginError

logger = logging.getLogger(__name__)
W = TypeVar("W", bound=Work)

HEARTBEAT_SECONDS = 0.25
SHORT_SECONDS_WHILE_OTHERS_WAIT = 0.4


class Lost(Interruption):
    """The work was cancelled, deleted or given to another worker."""


class GaveWay(Interruption):
    """Its owner holds more workers than their share, while someone else waits."""


class Stopped(Interruption):
    """The work cannot go on, and keeps what it has."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message

    @classmethod
    def at(cls, limit: PastLimit, remark: str = "") -> "Stopped":
        return cls("limit", f"It was stopped at {limit}{remark and f'; {remark}'}.")


class Claim(Limiter):
    def __init__(self, work: Work, short_seconds: float) -> None:
        super().__init__(settings.LIMITS, short_seconds if work.lane == Lane.SHORT else math.inf, self.give_up)
        self.rows = type(work)._default_manager.filter(pk=work.pk, claim=work.claim)
        self._work = work

    def __enter__(self) -> Self:
        super().__enter__()
        threading.Thread(target=self._keep_beating, daemon=True, name="heartbeat").start()
        return self

    def update(self, **fields: Any) -> None:
        """Call it first in a transaction: the rest is then stored only if the claim stands."""
        if not self.rows.update(heartbeat=Now(), **fields):
            raise Lost

    def finish(self, **fields: Any) -> None:
        self.update(status=Status.DONE, claim="", finished=Now(), **fields)

    def give_up(self, interruption: Interruption) -> None:
        match interruption:
            case Outgrown() | GaveWay():
                release(self.rows, lane=Lane.LONG, attempts=0)
            case PastLimit():
                self.give_up(Stopped.at(interruption))
            case Stopped():
                stop(self.rows, Status.FAILED, interruption.code, interruption.message)

    def _keep_beating(self) -> None:
        while not self._over.wait(HEARTBEAT_SECONDS if self._work.lane == Lane.SHORT else 4 * HEARTBEAT_SECONDS):
            try:
                self.update()
                self._check_turn()
            except Interruption as interruption:
                self.interrupt(interruption)
            except (DatabaseError, InterfaceError) as error:
                logger.warning("no heartbeat: %s", error)
            finally:
                connection.close()

    def _check_turn(self) -> None:
        if self._work.lane == Lane.LONG:
            if must_give_way(self._work):
                raise GaveWay
        elif self.cpu_seconds > SHORT_SECONDS_WHILE_OTHERS_WAIT and keeps_others_waiting(self._work):
            raise Outgrown


def perform(work: W, job: Callable[[W, Claim], None], short_seconds: float) -> None:
    """Does the job for work that this worker has claimed."""
    started, claim = time.monotonic(), Claim(work, short_seconds)
    try:
        check_quota(work.client)  # work that was queued before it may have filled the quota
        with claim:
            job(work, claim)
    except Interruption as interruption:
        claim.give_up(interruption)
    except OverQuota as error:
        claim.give_up(Stopped("limit", str(error)))
    except PluginError as error:
        logger.exception("a plugin failed", extra={"work": work._meta.model_name})
        claim.give_up(Stopped("plugin-error", str(error)))
    except (OperationalError, InterfaceError) as error:
        if not is_disk_full(error):
            raise
        claim.give_up(Stopped("disk-full", DISK_FULL))
    except Exception:
        logger.exception("work failed", extra={"work": work._meta.model_name})
        claim.give_up(Stopped("fault", "A fault in the playground stopped it. The server's log has the details."))
    announce(work.pk)
    logger.info("work ended", extra={"work": work._meta.model_name, "seconds": round(time.monotonic() - started, 3)})

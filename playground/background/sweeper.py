"""Outside Celery, in every web process: sends again what is still queued or has gone quiet, and expires drafts."""

import logging
import threading
import time
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone

from playground.analyses.models import Analysis
from playground.environment import limit_variable
from playground.plans.saving import expire_trials
from playground.runs.expiry import expire_drafts
from playground.work.models import Status, kinds_of_work, release, stop
from playground.work.sending import send

logger = logging.getLogger(__name__)

QUIET = timedelta(seconds=10)
SOONEST_RESEND, LATEST_RESEND = timedelta(seconds=3), timedelta(minutes=1)
ANALYSES_KEPT = timedelta(days=1)
EXPIRY_SECONDS = 600


def recover(quiet: timedelta = QUIET) -> None:
    """Takes work back from workers that have had no heartbeat for so long."""
    attempts = settings.LIMITS.attempts
    message = f"It was given up after its worker died {attempts} times ({limit_variable('attempts')})."
    for kind in kinds_of_work():
        abandoned = kind._default_manager.filter(status=Status.RUNNING, heartbeat__lte=Now() - quiet)
        if abandoned.exists():
            stop(abandoned.filter(attempts__gte=attempts), Status.FAILED, "worker-died", message)
            release(abandoned)


def resend() -> None:
    now = timezone.now()
    for kind in kinds_of_work():
        unsent = kind.claimable().filter(Q(sent=None) | Q(sent__lt=now - SOONEST_RESEND))
        for work in unsent.only("lane", "created", "sent").order_by("created"):
            # The longer it has queued, the likelier it is that the workers are busy and its message is not lost.
            due = work.sent is None or now - work.sent > min((now - work.created) / 4, LATEST_RESEND)
            if due and kind._default_manager.filter(pk=work.pk, sent=work.sent).update(sent=now):
                send(work)


def expire() -> None:
    Analysis.objects.filter(created__lt=timezone.now() - ANALYSES_KEPT).only("id").delete()
    expire_trials()
    expire_drafts()


def sweep_until(stopping: threading.Event) -> None:
    expiry_due = 0.0
    while not stopping.wait(0.5):
        try:
            recover()
            resend()
            if time.monotonic() > expiry_due:
                expiry_due = time.monotonic() + EXPIRY_SECONDS
                expire()
        except (DatabaseError, InterfaceError) as error:
            logger.warning("the sweep is put off: %s", error)
        finally:
            connection.close()

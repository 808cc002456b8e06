"""Holding an answer until its work has ended."""

import time

from playground.process.clients import has_left
from playground.process.stopping import stopping
from playground.storage.database import return_connection
from playground.work.models import UNFINISHED, Work

LONGEST_WAIT_SECONDS = 30


def wait_for(work: Work, millis: int) -> None:
    if work.ended or not millis:
        return
    rows = type(work)._default_manager.filter(pk=work.pk)
    deadline = time.monotonic() + min(millis / 1000, LONGEST_WAIT_SECONDS)
    pause = 0.02
    while rows.filter(status__in=UNFINISHED).exists() and (left := deadline - time.monotonic()) > 0:
        return_connection()
        if stopping.wait(min(pause, left)) or has_left():
            break
        pause = min(pause * 1.3, 0.25)
    work.refresh_from_db()

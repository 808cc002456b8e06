from typing import Any

from django.apps import apps
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from playground.fields import JSONText, id_field
from playground.storage.quota import Charged


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Lane(models.TextChoices):
    """The Celery queue. Work that outgrows the short one moves to the long one."""

    SHORT = "short"
    LONG = "long"


UNFINISHED = (Status.QUEUED, Status.RUNNING)


def stop(work: "models.QuerySet[Any]", status: Status, code: str, message: str) -> int:
    """Ends whichever of these are unfinished. Their workers find their claims gone, and give up."""
    stopped = {"code": code, "message": message}
    return work.filter(status__in=UNFINISHED).update(status=status, stopped=stopped, claim="", finished=Now())


def cancel(work: "models.QuerySet[Any]", message: str = "It was cancelled.") -> int:
    return stop(work, Status.CANCELLED, "cancelled", message)


def release(work: "models.QuerySet[Any]", **fields: Any) -> int:
    """Puts running work back in its queue, for the sweeper to send at once."""
    return work.filter(status=Status.RUNNING).update(status=Status.QUEUED, claim="", sent=None, **fields)


class Work(Charged):
    id = id_field()
    status = models.CharField(max_length=9, choices=Status, default=Status.QUEUED, db_index=True)
    lane = models.CharField(max_length=5, choices=Lane, default=Lane.SHORT)
    claim = models.CharField(max_length=22, blank=True)  # the running worker's; every write of its own names it
    attempts = models.PositiveIntegerField(default=0)  # claims since it last got further
    created = models.DateTimeField(default=timezone.now)
    sent = models.DateTimeField(null=True, default=timezone.now)
    claimed = models.DateTimeField(null=True, db_index=True)
    heartbeat = models.DateTimeField(null=True)
    finished = models.DateTimeField(null=True)
    stopped = JSONText(null=True)  # why it ended early: {code, message}

    class Meta(Charged.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.id

    @property
    def ended(self) -> bool:
        return self.status not in UNFINISHED

    @classmethod
    def claimable(cls) -> "models.QuerySet[Any]":
        return cls._default_manager.filter(status=Status.QUEUED)


def kinds_of_work() -> list[type[Work]]:
    return [model for model in apps.get_models() if issubclass(model, Work)]

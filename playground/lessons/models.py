import hashlib

import orjson
from django.db import models

import scheduler_core
from playground.lessons.lesson import Files
from playground.runs.models import Run
from playground.runs.saving import start_ownerless_run
from playground.work.models import Status


class LessonRun(models.Model):
    """The one run that every student sees of a lesson's text."""

    digest = models.CharField(primary_key=True, max_length=64)  # of the text and the engine's version
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.digest


def shared_run(files: Files) -> str:
    """Its id. Two who ask at once for the first time get a run each, which does no harm."""
    digest = hashlib.sha256(orjson.dumps([scheduler_core.ENGINE_VERSION, files])).hexdigest()
    known = LessonRun.objects.filter(digest=digest).exclude(run__status=Status.FAILED).first()
    if known and known.run.replayable:
        return known.run_id
    run = start_ownerless_run(files)
    LessonRun.objects.update_or_create(digest=digest, defaults={"run": run})
    return run.id

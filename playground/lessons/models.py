import hashlib
from collections.abc import Iterable, Iterator

import orjson
from django.db import models

import scheduler_core
from playground.fields import JSONText
from playground.lessons.lesson import Files
from playground.runs.models import Run
from playground.runs.saving import start_ownerless_run
from playground.work.models import Status

_MOST_EARLIER_TEXTS = 10


class LessonRun(models.Model):
    """The one run that every student sees of a lesson's text."""

    digest = models.CharField(primary_key=True, max_length=64)  # of the text and the engine's version
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.digest


class Pass(models.Model):
    """A run that passed a challenge. It stays passed, whatever becomes of the lesson."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="passes", db_index=False)
    slug = models.TextField()
    digest = models.CharField(max_length=64)  # the lesson's, then
    given = models.ForeignKey(Run, models.CASCADE, related_name="+")  # the run of the lesson's text, then
    verdict = JSONText()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "slug"], name="one_pass_per_lesson")]

    def __str__(self) -> str:
        return self.slug


def shared_run(files: Files) -> str:
    """Its id. Two who ask at once for the first time get a run each, which does no harm."""
    digest = _digest(scheduler_core.ENGINE_VERSION, files)
    known = LessonRun.objects.filter(digest=digest).exclude(run__status=Status.FAILED).first()
    if known and known.run.replayable:
        return known.run_id
    run = start_ownerless_run(files)
    LessonRun.objects.update_or_create(digest=digest, defaults={"run": run})
    return run.id


def earlier_texts(title: str, present: Iterable[Files]) -> Iterator[Files]:
    """The newest of that title that students were once given, and are no more."""
    texts = list(present)
    for known in LessonRun.objects.filter(run__title=title).order_by("-run__created")[:_MOST_EARLIER_TEXTS]:
        if all(_digest(known.run.engine, files) != known.digest for files in texts):
            yield tuple(known.run.source.files())


def _digest(engine: str, files: Files) -> str:
    return hashlib.sha256(orjson.dumps([engine, files])).hexdigest()

"""Only a draft expires, once a later edit has replaced it, and if nobody but its owner has used it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from playground.access.callers import Caller
from playground.runs.models import Run
from playground.scenarios.models import Scenario, Source
from playground.storage.database import longer_deadline

_BATCH = 200  # a transaction holds up every other writer on SQLite
_SECONDS_TO_DELETE = 120  # one statement may remove gigabytes
_ONE_VISIT = timedelta(hours=1)  # so that an owner's many requests cost one write


def keep(run: Run) -> None:
    Run.objects.filter(pk=run.pk).update(draft=False)
    run.draft = False


def note_use(run: Run, caller: Caller) -> None:
    """Someone else's use keeps a draft for good, since its link was shared somehow. Its owner's puts off its expiry."""
    if not run.draft:
        return
    with suppress(OperationalError):  # a full disk should not close the link; the next use tries again
        if not run.belongs_to(caller):
            keep(run)
        elif (now := timezone.now()) - (run.opened or run.created) > _ONE_VISIT:
            Run.objects.filter(pk=run.pk).update(opened=now)


def note_use_of_scenario(scenario: Scenario, caller: Caller) -> None:
    """Its owner's does not count: the run of the present text is in no danger."""
    if not caller.owns(scenario):
        for run in scenario.runs.filter(revision=scenario.revision, draft=True):
            note_use(run, caller)


def delete_with_text(doomed: QuerySet[Any]) -> None:
    """Deletes runs or scenarios, and the text that nothing else holds."""
    with longer_deadline(_SECONDS_TO_DELETE), transaction.atomic():
        # Locked first, so that no edit or worker adds to them while what hangs from them is being deleted.
        sources = set(doomed.select_for_update(of=["self"]).values_list("source", flat=True))
        if doomed.model is Scenario:
            sources.update(Run.objects.filter(scenario__in=doomed).select_for_update().values_list("source", flat=True))
        doomed.delete()
        Source.objects.filter(pk__in=sources, runs=None, scenarios=None).only("id").delete()


def expire_drafts() -> None:
    cutoff = timezone.now() - timedelta(days=settings.DRAFT_DAYS)
    edits = Run.objects.filter(scenario=OuterRef("scenario"), revision__gt=OuterRef("revision"), created__lt=cutoff)
    forks = Run.objects.filter(parent=OuterRef("pk")).exclude(scenario=OuterRef("scenario"))
    expired = Run.objects.filter(Exists(edits), ~Exists(forks), draft=True, created__lt=cutoff)
    expired = expired.exclude(opened__gte=cutoff)
    while batch := list(expired.values_list("pk", flat=True)[:_BATCH]):
        delete_with_text(expired.filter(pk__in=batch))

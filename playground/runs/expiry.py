"""Drafts expire; whatever was uploaded or shared stays until its owner deletes it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from playground.access.callers import Caller
from playground.runs.models import Run
from playground.scenarios.models import Scenario, Source

_BATCH = 200  # a transaction holds up every other writer on SQLite


def keep(run: Run) -> None:
    Run.objects.filter(pk=run.pk).update(draft=False)
    run.draft = False


def note_visit(run: Run, caller: Caller) -> None:
    """A link copied from the address bar was shared all the same."""
    if run.draft and run.scenario and not caller.owns(run.scenario):
        with suppress(OperationalError):  # a full disk should not close the link; the next visit tries again
            keep(run)


def delete_with_text(doomed: QuerySet[Any]) -> None:
    """Deletes runs or scenarios, and the text that nothing else holds."""
    with transaction.atomic():
        # Locked first, so that no edit or worker adds to them while what hangs from them is being deleted.
        sources = set(doomed.select_for_update(of=["self"]).values_list("source", flat=True))
        if doomed.model is Scenario:
            sources.update(Run.objects.filter(scenario__in=doomed).select_for_update().values_list("source", flat=True))
        doomed.delete()
        Source.objects.filter(pk__in=sources, runs=None, scenarios=None).only("id").delete()


def expire_drafts() -> None:
    cutoff = timezone.now() - timedelta(days=settings.DRAFT_DAYS)
    kept_runs = Run.objects.filter(scenario=OuterRef("pk"), draft=False)
    abandoned = Scenario.objects.filter(~Exists(kept_runs), updated__lt=cutoff, renamed=False)
    # A scenario that stays keeps the run of its present text.
    superseded = Run.objects.filter(draft=True, created__lt=cutoff, revision__lt=F("scenario__revision"))
    for expired in abandoned, superseded:
        while batch := list(expired.values_list("pk", flat=True)[:_BATCH]):
            delete_with_text(expired.filter(pk__in=batch))

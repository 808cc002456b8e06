"""Saving: the text, its rows and its run go in together, and all reading is done before the transaction opens."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

import scheduler_core
from playground.access.models import digest, new_secret
from playground.api.errors import Conflict
from playground.runs.models import Run
from playground.scenarios.isolation import SMALL, isolate
from playground.scenarios.models import Scenario, Source
from playground.scenarios.reading import Options, Reading, read
from playground.scenarios.rows import create_rows, replace_rows
from playground.scenarios.texts import Packed, Text
from playground.work.models import Lane, cancel
from playground.work.sending import announce, send
from scheduler_core.manifests.scenario import SourceFile

_MOST_OBJECTS_OF_A_SHORT_RUN = 2000


def text_of(holder: Scenario | Run) -> Packed:
    return Packed(bytes(holder.source.packed), holder.size)


def read_text(text: Text, options: Options) -> Reading:
    return isolate(text.size, read)(text, options, settings.INPUT_LIMITS)


def create_scenario(reading: Reading, owner: str, draft: bool, parent: Run | None = None) -> tuple[Run, str]:
    """Returns its first run, and its token."""
    token = new_secret()
    with transaction.atomic():
        scenario = Scenario.objects.create(
            source=Source.objects.create(packed=reading.packed),
            size=reading.run["size"],
            title=reading.run["title"],
            owner=owner,
            token_digest=digest(token),
        )
        create_rows(scenario, reading)
        parent = parent and _locked(Run.objects.filter(pk=parent.pk))
        return _start_run(reading, scenario.source, scenario=scenario, draft=draft, parent=parent), token


def revise_scenario(
    scenario: Scenario, reading: Reading, revision: int | None, draft: bool, renames: Mapping[str, str] | None = None
) -> Run:
    """Raises Conflict unless `revision` is None or still the scenario's. Returns the new run."""
    stored = Scenario.objects.filter(pk=scenario.pk)
    with transaction.atomic():
        current = stored.select_for_update().first()
        if current is None:
            raise Http404
        check_revision(current, revision)
        fields = {
            "source": Source.objects.create(packed=reading.packed),
            "size": reading.run["size"],
            "title": current.title if current.renamed else reading.run["title"],
            "revision": current.revision + 1,
            "updated": timezone.now(),
        }
        stored.update(**fields)
        for name, value in fields.items():
            setattr(scenario, name, value)
        replace_rows(scenario, reading, renames or {})
        parent = _locked(scenario.runs.all())
        if parent is None or parent.source_id != current.source_id:
            Source.objects.filter(pk=current.source_id, runs=None).only("id").delete()
        cancel(scenario.runs.filter(draft=True), "A newer edit took its place.")
        transaction.on_commit(lambda: announce(scenario.pk))
        return _start_run(
            reading, scenario.source, scenario=scenario, revision=scenario.revision, draft=draft, parent=parent
        )


def start_ownerless_run(files: Sequence[SourceFile]) -> Run:
    """A run for good that belongs to no scenario, such as a lesson's: anyone may fork it, and no one change it."""
    reading = read_text(Packed.of(files), Options())
    with transaction.atomic():
        return _start_run(reading, Source.objects.create(packed=reading.packed))


def check_revision(scenario: Scenario, revision: int | None) -> None:
    if revision not in (None, scenario.revision):
        raise Conflict(f"The scenario was edited since revision {revision}; it is now at {scenario.revision}.")


def _locked(runs: QuerySet[Run]) -> Run | None:
    """The newest that is still there, held against deletion until the transaction ends."""
    return runs.select_for_update(no_key=True).only("source", "scenario").first()


def _start_run(reading: Reading, source: Source, parent: Run | None = None, **fields: Any) -> Run:
    short = reading.run["size"] <= SMALL and reading.objects <= _MOST_OBJECTS_OF_A_SHORT_RUN
    run = Run.objects.create(
        source=source,
        parent=None if reading.mask else parent,
        engine=scheduler_core.ENGINE_VERSION,
        lane=Lane.SHORT if short else Lane.LONG,
        **reading.run,
        **fields,
    )
    transaction.on_commit(lambda: send(run))
    return run

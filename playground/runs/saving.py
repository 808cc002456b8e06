"""Saving: the text, its rows and its run go in together, and all reading is done before the transaction opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import scheduler_core
from playground.access.callers import Caller
from playground.access.models import digest, new_secret
from playground.process.clients import current_client
from playground.readers.isolation import SMALL, isolate
from playground.runs.comments import owners_text, public_in_edit, public_in_fork, text_for
from playground.runs.models import Comments, Run
from playground.runs.versions import Base
from playground.scenarios.models import Scenario, Source
from playground.scenarios.public_comments import published_comments
from playground.scenarios.rows import create_rows, replace_rows, rows_bytes
from playground.storage.quota import ROW_BYTES, check_quota, measure
from playground.texts.forms import Packed, Text
from playground.texts.reading import Options, Reading, read, warnings_json
from playground.work.models import Lane, Status, cancel
from playground.work.sending import announce, send
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.problems import InputError

_MOST_OBJECTS_OF_A_SHORT_RUN = 2000
_COPIED = ("size", "release", "default_release", "moved_switches", "switches", "seed", "title", "description", "now")


class StaleRevision(Exception):
    pass


@dataclass(frozen=True)
class Sharing:
    """What the owner chose for a new run."""

    draft: bool = False
    comments: bool = False


def read_text(text: Text, options: Options) -> Reading:
    options = replace(options, public_comments=published_comments())
    return isolate(text.size, read)(text, options, settings.INPUT_LIMITS)


def read_edit(scenario: Scenario, text: Text | None, options: Options, base: Base | None = None) -> Reading:
    """Without `text`, the options apply to that of `base`, or else to the scenario's own."""
    if base and base.run.scenario_id != scenario.pk:
        return read_fork(base.run, base.caller, text, options)
    holder, runs = (base.run, scenario.runs.filter(pk=base.run.pk)) if base else (scenario, scenario.runs.all())
    release = runs.values_list("default_release", flat=True).first() or options.default_release
    options = replace(options, default_release=release, public_text=public_in_edit(holder))
    return read_text(text or owners_text(holder), options)


def read_fork(parent: Run, caller: Caller, text: Text | None, options: Options) -> Reading:
    """Without `text`, the options apply to the parent's, as the caller sees it."""
    inherited = replace(options, default_release=parent.default_release, public_text=public_in_fork(caller, parent))
    try:
        return read_text(text or text_for(caller, parent), inherited)
    except InputError as error:
        if text or options.edits or options.mask or options.settings != Settings():
            raise
        return _refused_copy(parent, caller, error)


def _refused_copy(parent: Run, caller: Caller, error: InputError) -> Reading:
    """A link whose input this engine refuses is forked as it is, to be mended. Its run fails, and says why."""
    source = {"packed": text_for(caller, parent).packed}
    if parent.belongs_to(caller):
        source = {name: getattr(parent.source, name) for name in ("packed", "commented", "comments_apart")}
    run = {name: getattr(parent, name) for name in _COPIED} | {
        "engine": scheduler_core.ENGINE_VERSION,
        "status": Status.FAILED,
        "stopped": {"code": "bad-input", "message": str(error)},
        "warnings": warnings_json(error.problems),
        "finished": timezone.now(),
    }
    if not source.get("comments_apart", True):
        run["comments"] = parent.comments
    return Reading(source, 0, run, None, [], [], None)


def create_scenario(reading: Reading, caller: Caller, sharing: Sharing, parent: Run | None = None) -> tuple[Run, str]:
    """Returns its first run, and its token."""
    token = new_secret()
    with transaction.atomic():
        scenario = Scenario.objects.create(
            source=Source.objects.create(**reading.source),
            size=reading.run["size"],
            title=reading.run["title"],
            owner=caller.owner,
            address=current_client.get().address,
            stored_bytes=_source_bytes(reading) + rows_bytes(reading),
            made_with=caller.scenario_token,
            token_digest=digest(token),
        )
        create_rows(scenario, reading)
        parent = parent and _locked(Run.objects.filter(pk=parent.pk))
        return _start_run(reading, scenario.source, sharing, parent, scenario=scenario), token


def revise_scenario(
    scenario: Scenario,
    reading: Reading,
    revision: int | None,
    sharing: Sharing,
    renames: Mapping[str, str] | None = None,
    base: Base | None = None,
) -> Run:
    """Raises StaleRevision unless `revision` is None or still the scenario's. Returns the new run."""
    stored = Scenario.objects.filter(pk=scenario.pk)
    with transaction.atomic():
        current = stored.select_for_update().get()
        check_revision(current, revision)
        newest = _locked(scenario.runs.all())
        retitled = reading.titled and newest is not None and newest.title != reading.run["title"]
        renamed = current.renamed and not retitled
        fields = {
            "source": Source.objects.create(**reading.source),
            "size": reading.run["size"],
            "title": current.title if renamed else reading.run["title"],
            "renamed": renamed,
            "revision": current.revision + 1,
            "updated": timezone.now(),
            "address": current_client.get().address,
            "stored_bytes": _source_bytes(reading) + rows_bytes(reading),
        }
        stored.update(**fields)
        for name, value in fields.items():
            setattr(scenario, name, value)
        replace_rows(scenario, reading, renames or {})
        if newest is None or newest.source_id != current.source_id:
            Source.objects.filter(pk=current.source_id, runs=None).only("id").delete()
        parent = _locked(base.parents) if base else newest
        if base:
            base.close_versions(scenario, newest)
        cancel(scenario.runs.filter(draft=True), "A newer edit took its place.")
        transaction.on_commit(lambda: announce(scenario.pk))
        return _start_run(reading, scenario.source, sharing, parent, scenario=scenario, revision=scenario.revision)


def start_ownerless_run(files: Sequence[SourceFile]) -> Run:
    """A run for good that belongs to no scenario, such as a lesson's: anyone may fork it, and no one change it."""
    text = Packed.of(files)
    reading = read_text(text, Options(public_text=text))
    with transaction.atomic():
        return _start_run(reading, Source.objects.create(**reading.source), Sharing())


def check_revision(scenario: Scenario, revision: int | None) -> None:
    if revision not in (None, scenario.revision):
        raise StaleRevision(f"The scenario was edited since revision {revision}; it is now at {scenario.revision}.")


def _source_bytes(reading: Reading) -> int:
    """Its scenario and its run are each charged for it, since either may be deleted and leave it."""
    return ROW_BYTES + measure(reading.source["packed"], reading.source.get("commented"))


def _locked(runs: QuerySet[Run]) -> Run | None:
    """The newest that is still there, held against deletion until the transaction ends."""
    return runs.select_for_update(no_key=True).only("source", "scenario", "title").first()


def _start_run(reading: Reading, source: Source, sharing: Sharing, parent: Run | None = None, **fields: Any) -> Run:
    short = reading.run["size"] <= SMALL and reading.objects <= _MOST_OBJECTS_OF_A_SHORT_RUN
    parent = None if reading.newly_masked else parent
    if source.commented:
        fields["comments"] = Comments.SHARED if sharing.comments else Comments.PRIVATE
    if scenario := fields.get("scenario"):
        fields |= scenario.client._asdict()
    run = Run.objects.create(
        stored_bytes=_source_bytes(reading),
        source=source,
        parent=parent,
        parent_is_public=parent is not None and parent.scenario_id is None,
        draft=sharing.draft,
        lane=Lane.SHORT if short else Lane.LONG,
        **reading.run,
        **fields,
    )
    check_quota(run.client)
    if not run.ended:
        transaction.on_commit(lambda: send(run))
    return run

"""Replaces a stored text, and all that was made from it. Ids, decisions and times stay."""

from itertools import islice

from django.db import connection, transaction

from playground.analyses.models import Analysis
from playground.blanking.plans import start_anew
from playground.blanking.texts import Blanked
from playground.plans.models import Plan, Trial
from playground.runs.history import changes_of
from playground.runs.models import Checkpoint, Chunk, Comments, Report, Run
from playground.runs.reports import Folds
from playground.scenarios.models import Cluster, Job, Queue, Scenario, Source
from playground.storage.packing import pack, pack_files
from playground.texts.forms import size_of
from playground.work.models import release
from scheduler_core.history.checkpoints import FORMAT
from scheduler_core.model.problems import Problem
from scheduler_core.sharing.bodies import blank_manifest
from scheduler_core.sharing.changes import blank_changes
from scheduler_core.sharing.comments import strip_comments
from scheduler_core.sharing.secrets import blank_embedded
from scheduler_core.sharing.shapes import CONFIGURATION


def rewrite(source: Source, text: Blanked) -> None:
    """All or nothing, so a text that is blanked vouches for its rows and runs."""
    commented = pack_files(text.commented) if text.commented != text.public else None
    size = size_of(text.commented)
    note = Problem("note", "blanked-later", f"changed by the host after it was stored: {'; '.join(text.differences)}")
    with transaction.atomic():
        for scenario in source.scenarios.select_for_update():
            _blank_rows(scenario)
        release(source.runs.all())  # a worker that holds the old text stores no more
        for run in source.runs.select_for_update():
            _blank_run(run)
            Run.objects.filter(pk=run.pk).update(size=size, warnings=[*run.warnings, note.to_json()])
        source.scenarios.update(size=size)
        if not source.comments_apart:
            source.runs.update(comments=Comments.PRIVATE if commented else Comments.NONE)
        Source.objects.filter(pk=source.pk).update(
            packed=pack_files(text.public), commented=commented, comments_apart=True
        )
        for plan in Plan.objects.filter(run__source=source):
            start_anew(plan)
        # Any of them may be a comparison with one of these runs. They can be asked for again.
        Analysis.objects.only("id").delete()


def erase_old_copies() -> bool:
    """A database keeps what was overwritten, in free space and in its log. False if a reader held on to some."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            models = (Source, Cluster, Queue, Job, Chunk, Checkpoint, Report, Analysis, Plan, Trial)
            cursor.execute(f"VACUUM FULL {', '.join(model._meta.db_table for model in models)}")
            return True
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not cursor.fetchone()[0]


def _blank_rows(scenario: Scenario) -> None:
    for rows in scenario.queue_set, scenario.job_set:
        for pk, kind, manifest in list(rows.values_list("pk", "kind", "manifest")):
            if (blanked := blank_manifest(manifest, kind)) != manifest:
                rows.filter(pk=pk).update(manifest=blanked)
    for cluster in Cluster.objects.filter(scenario=scenario):
        cluster.nodes = [blank_manifest(node, "node") for node in cluster.nodes]
        cluster.priority_classes = [blank_manifest(one, "priorityclass") for one in cluster.priority_classes]
        if written := cluster.commented_configuration or cluster.scheduler_configuration:
            commented = blank_embedded(written, CONFIGURATION)
            cluster.scheduler_configuration = strip_comments(commented, CONFIGURATION)
            cluster.commented_configuration = commented if commented != cluster.scheduler_configuration else None
        cluster.save()


def _blank_run(run: Run) -> None:
    """Its checkpoints and reports are folded anew from the blanked changes."""
    checkpoints = set(run.checkpoints.values_list("seq", flat=True))
    run.checkpoints.only("id").delete()
    changes, folds = blank_changes(changes_of(run)), Folds()
    for pk, first, last in list(run.chunks.values_list("pk", "first", "last")):
        chunk = list(islice(changes, last - first + 1))
        Chunk.objects.filter(pk=pk).update(packed=pack([change.to_json() for change in chunk]))
        for change in chunk:
            folds.apply(change)
        if last in checkpoints:
            state = folds.state
            Checkpoint.objects.create(run=run, seq=last, at=state.at, format=FORMAT, packed=pack(state.to_json()))
    if run.reports.only("id").delete()[0]:
        Report.objects.bulk_create(folds.reports_of_ended(run))

"""The first release's backups have no last line to say that they are whole, so that is told from what they hold.

Their tables come in one order: users, tokens, sources, scenarios and their rows, runs, chunks, checkpoints, reports,
and the runs of lessons.
"""

from pathlib import Path
from typing import Any

from django.db.models import Exists, F, OuterRef, Sum

from playground.backups.schema import Schema
from playground.storage.packing import unpack

MIGRATIONS = [
    *((app, "0001_initial") for app in ("access", "analyses", "lessons", "runs", "scenarios", "sessions")),
    ("auth", "0012_alter_user_first_name_max_length"),
    ("contenttypes", "0002_remove_content_type_name"),
]
_GZIP_HEADER_BYTES = 10


def is_as_written(file: Path) -> bool:
    """Gzip's header keeps the name that it was written under. While that is there, gzip's checksum vouches for it."""
    with file.open("rb") as stream:
        return stream.read(1024)[_GZIP_HEADER_BYTES:].partition(b"\0")[0].endswith(b".jsonl.partial")


def what_is_missing(schema: Schema) -> str | None:
    """Of one that was compressed anew, and has been loaded."""
    tables: dict[str, Any] = {label: model._default_manager for label, model in schema.models.items()}
    runs, reports, lessons = tables["runs.run"], tables["runs.report"], tables["lessons.lessonrun"]

    if tables["scenarios.source"].filter(runs=None, scenarios=None).exists():
        return "a text has neither its scenario nor its run"
    stored = runs.annotate(changes=Sum(F("chunks__last") - F("chunks__first") + 1, default=0))
    if stored.exclude(changes=F("last_seq")).exists():
        return "a run lacks changes"
    # A run that was stopped has no reports until they are asked for.
    for run in (runs.filter(status="done") | runs.filter(Exists(reports.filter(run=OuterRef("pk"))))).values("pk"):
        if not _are_complete(reports.filter(run=run["pk"])):
            return "a run lacks reports"
    if not reports.exists() and not lessons.exists():
        return "it ends before any run's reports"
    # Two students who came at once made a run each, and only one is the lesson's.
    lesson_texts = lessons.values("run__source__packed")
    if runs.filter(scenario=None).exclude(source__packed__in=lesson_texts).exists():
        return "a run lacks its lesson"
    return None


def _are_complete(reports: Any) -> bool:
    names = set(reports.values_list("name", flat=True))
    if "overview" not in names:
        return False
    pages = unpack(reports.get(name="overview").packed)["pages"]
    return names >= {"findings", *(f"detail/{number}" for number in range(len(pages)))}

"""Fills in the new fields of the runs that version 0.1.0 stored."""

import gzip
import json
import re
from typing import Any

from django.db import migrations, models

# Its switches, and the first release with each. Today's table may have others.
_SINCE = {
    "idle-nodes-first": (1, 9, 0),
    "releasing-failed": None,
    "schedule-without-enqueue": (1, 7, 0),
    "inqueue-only-from-pending": (1, 8, 0),
    "completed-phase": (1, 8, 0),
    "skip-completed-groups": None,
    "besteffort-counts-as-ready": (0, 3, 0),
    "besteffort-in-allocate": None,
    "minresources-from-task-minimums": (1, 10, 0),
    "root-queue": (1, 11, 0),
    "job-returns-to-pending": (1, 8, 0),
    "pods-inherit-job-priority": (1, 11, 0),
    "group-min-member": (1, 12, 0),
    "queue-amounts-checked": (1, 13, 0),
    "validate-min-available": None,
}
_COMMENT = re.compile(r"(?<!\S)#.")


def _moved(release: str, on: list[str]) -> dict[str, bool]:
    version = tuple(map(int, release.removeprefix("v").split(".")))
    shipped = {name for name, since in _SINCE.items() if since and since <= version}
    return {name: name in on for name in sorted(shipped.symmetric_difference(on))}


def describe(apps: Any, schema_editor: Any) -> None:
    runs = apps.get_model("runs", "Run").objects.using(schema_editor.connection.alias).order_by()
    runs.update(default_release=models.F("release"))
    runs.filter(parent__isnull=False, parent__scenario=None).update(parent_is_public=True)
    for release, on in list(runs.values_list("release", "switches").distinct()):
        runs.filter(release=release, switches=on).update(moved_switches=_moved(release, on))
    for pk in list(runs.exclude(scenario=None).values_list("pk", flat=True)):
        run = runs.filter(pk=pk)
        files = json.loads(gzip.decompress(run.values_list("source__packed", flat=True).get()))["files"]
        if any(_COMMENT.search(file["text"]) for file in files):
            run.update(comments="shared")


class Migration(migrations.Migration):
    dependencies = [("runs", "0002_lasting_links")]

    operations = [migrations.RunPython(describe)]

import gzip
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

SUFFIX = ".jsonl.gz"
_KEPT = ("auth.user", "access", "scenarios", "runs", "lessons")
# Neither holds up a writer, so the instance can go on serving.
_BEGIN_SNAPSHOT = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


class Command(BaseCommand):
    help = "Writes every scenario, run, user and token, as of one moment, to a file that either database can restore."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help=f"its name ends in {SUFFIX}")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.name.endswith(SUFFIX):
            raise CommandError(f"the file's name must end in {SUFFIX}")
        partial = file.with_suffix(".partial")  # so that a backup that fails does not replace one that is whole
        try:
            partial.touch(0o600)  # it holds every link
            _write(partial)
            partial.replace(file)
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from error
        finally:
            partial.unlink(missing_ok=True)
        self.stdout.write(f"Wrote {file}.")


def _write(file: Path) -> None:
    with gzip.open(file, "wt", encoding="utf-8", compresslevel=1) as stream, connection.cursor() as cursor:
        cursor.execute(_BEGIN_SNAPSHOT[connection.vendor])
        try:
            # With a traceback, it passes on a full disk or a missing table as what it is.
            call_command("dumpdata", *_KEPT, format="jsonl", stdout=stream, traceback=True)
        finally:
            cursor.execute("ROLLBACK")

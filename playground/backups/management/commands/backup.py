from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection

from playground.backups import files
from playground.backups.schema import LaterVersion, Schema
from playground.storage.commands import DataCommand, database_name
from playground.storage.data_folder import database_files
from playground.storage.versions import applied_migrations

_SIGNS_OF_USE = ("scenarios.scenario", "auth.user")  # lessons' runs are made by merely opening a page
# Neither holds up a writer, so the instance can go on serving.
_BEGIN_SNAPSHOT = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


class Command(DataCommand):
    help = "Writes every scenario, run, plan, user and token, as of one moment, to a file for either database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help=f"its name ends in {files.SUFFIX}")

    def handle(self, *args: Any, file: Path, data_dir: Path | None, **options: Any) -> None:
        if not file.name.endswith(files.SUFFIX):
            raise CommandError(f"the file's name must end in {files.SUFFIX}")
        database = database_name()
        try:
            if file.exists() and any(own.exists() and own.samefile(file) for own in database_files()):
                raise CommandError(f"{file} is the database itself; choose another file")
            with _one_moment():
                schema = Schema(applied_migrations())
                if not schema.holds_any(*_SIGNS_OF_USE):
                    raise CommandError(
                        f"{database} has no scenario and no user, so nothing was written. "
                        "If the instance's data is elsewhere, give --data-dir or set DATABASE_URL"
                    )
                if not data_dir and file.is_file() and _is_of_another_database(file, schema):
                    raise CommandError(
                        f"{file} is a backup of another database than {database}, so nothing was written. "
                        "Name the database with --data-dir, or choose another file"
                    )
                counts = files.write(file.resolve(), schema, database)
        except LaterVersion as error:
            raise CommandError(f"{database} {error}; back it up with that version") from error
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from error
        self.stdout.write(f"Wrote {file} from {database}: {files.in_words(counts)}.")


@contextmanager
def _one_moment() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_SNAPSHOT[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _is_of_another_database(file: Path, schema: Schema) -> bool:
    """A database that has moved has a new name, and is known by a scenario that both have."""
    try:
        earlier = files.Backup(file)
        if earlier.database == database_name():
            return False
        theirs = {row.pk for row in earlier.rows() if row.model == "scenarios.scenario"}
    except files.NotWhole:
        return False
    ours = schema.models["scenarios.scenario"]._default_manager.values_list("pk", flat=True)
    return bool(theirs) and theirs.isdisjoint(ours)

from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import DataError, IntegrityError

from playground.backups.files import Backup, NotWhole, in_words
from playground.backups.schema import LaterVersion, Schema
from playground.backups.upgrading import up_to_date
from playground.storage.commands import DataCommand, database_name
from playground.storage.data_folder import database_is_absent, new_database_removed_on_failure
from playground.storage.versions import applied_migrations


class Command(DataCommand):
    help = "Loads what `backup` wrote, in this version or an earlier one, into an empty database: SQLite or PostgreSQL."
    creates_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"there is no file {file}")
        _refuse_database_in_use()
        try:
            counts = _restore(file)
        except LaterVersion as error:
            raise CommandError(f"{file} {error}; restore it with that version") from error
        except NotWhole as error:
            raise CommandError(f"{file} is not a whole backup, and nothing was restored: {error}") from error
        except (IntegrityError, DataError, ValidationError, KeyError, TypeError, ValueError) as error:
            raise CommandError(f"{file} has a missing or bad row, and nothing was restored: {error!r}") from error
        except OSError as error:
            raise CommandError(f"nothing was restored: {error}") from error
        self.stdout.write(f"Restored {file} into {database_name()}: {in_words(counts)}.")


def _refuse_database_in_use() -> None:
    try:
        if database_is_absent() or not Schema(applied_migrations()).holds_any("scenarios.source", "auth.user"):
            return
    except LaterVersion as error:
        raise CommandError(f"{database_name()} {error}; restore into a new database") from error
    raise CommandError(f"{database_name()} is in use, and restoring would overwrite rows; restore into a new database")


def _restore(file: Path) -> Counter[str]:
    with up_to_date(Backup(file)) as backup:
        schema = Schema(backup.migrations)
        counts = Counter(row.model for row in backup.rows())  # to its end, before the database is touched
        if not counts:
            raise NotWhole("it is empty")
        with new_database_removed_on_failure():
            call_command("migrate", verbosity=0)
            schema.load(backup.rows())
    return counts

"""The base of management commands that work on an instance's data."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from playground import environment
from playground.storage.data_folder import database_files, database_is_absent


def database_name() -> str:
    """For people, so without a password."""
    if files := database_files():
        return str(files[0])
    address = ":".join(str(part) for key in ("HOST", "PORT") if (part := connection.settings_dict[key]))
    return f"postgres://{address}/{connection.settings_dict['NAME']}"


class DataCommand(BaseCommand):
    """Takes --data-dir, and refuses a database that is not there."""

    creates_database = False
    requires_system_checks = []  # some of them would open the database

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        # playground.project.manage acts on it, before the settings are read, and knows no abbreviation.
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **options)
        about = f"the folder that `serve` was given (default {settings.DATA_DIR})"
        parser.add_argument("--data-dir", type=Path, metavar="DIR", help=about)
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        if folder := options.get("data_dir"):
            if environment.text("DATABASE_URL"):
                raise CommandError("--data-dir and DATABASE_URL each name a database; give only one")
            if Path(folder).resolve() != settings.DATA_DIR:
                raise CommandError("--data-dir works only through `python -m playground` and manage.py")
        if database_is_absent() and not self.creates_database:
            raise CommandError(f"there is no database {database_name()}; give --data-dir, or set DATABASE_URL")
        return super().execute(*args, **options)

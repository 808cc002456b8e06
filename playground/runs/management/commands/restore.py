import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, call_command
from django.core.serializers.base import DeserializationError

from playground.scenarios.models import Source


class Command(BaseCommand):
    help = "Loads what `backup` wrote into an empty database, SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"there is no file {file}")
        call_command("migrate", verbosity=0)
        if Source.objects.exists() or User.objects.exists():
            raise CommandError("this database is in use, and restoring would overwrite rows; restore into a new one")
        try:
            call_command("loaddata", str(file.resolve()), verbosity=0)
        except (OSError, EOFError, zlib.error, DeserializationError) as error:
            raise CommandError(f"{file} is not a whole backup, and nothing was restored: {error}") from error
        self.stdout.write(f"Restored {file}.")

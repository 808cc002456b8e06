"""The ways into the Django project. Importing this does not import Django."""

import argparse
import os
import sys
from pathlib import Path

from playground import environment


def use_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")


def use_data_dir(folder: Path | None) -> None:
    """Before the settings are read, and by the environment, which workers inherit."""
    if folder:
        os.environ["PLAYGROUND_DATA_DIR"] = str(folder.resolve())


def set_up() -> None:
    import django

    use_settings()
    django.setup()


def manage(arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line
    from django.db import OperationalError, ProgrammingError

    from playground.storage import data_folder
    from playground.storage.database import MAINTENANCE_SECONDS, longer_deadline

    early = argparse.ArgumentParser(arguments[0], add_help=False, allow_abbrev=False)
    early.add_argument("--data-dir", type=Path)
    use_data_dir(early.parse_known_args(arguments[1:])[0].data_dir)
    use_settings()
    try:
        data_folder.keep_private()
        if arguments[1:2] == ["migrate"]:
            data_folder.make_room_for_database()
        with longer_deadline(0 if arguments[1:2] == ["ready"] else MAINTENANCE_SECONDS):
            execute_from_command_line(arguments)
    except environment.SettingError as error:
        sys.exit(f"error: {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in arguments:
            raise
        place = "DATABASE_URL" if environment.text("DATABASE_URL") else environment.data_dir()
        sys.exit(f"error: {error}\nIs the instance's database at {place}? A new one needs `migrate` first.")

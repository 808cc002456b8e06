"""The ways into the Django project. Importing this does not import Django."""

import os
import sys

from playground import environment


def use_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")


def set_up() -> None:
    import django

    use_settings()
    django.setup()


def manage(arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line
    from django.db import OperationalError, ProgrammingError

    use_settings()
    environment.data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        execute_from_command_line(arguments)
    except environment.SettingError as error:
        sys.exit(f"error: {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in arguments:
            raise
        place = "DATABASE_URL" if environment.text("DATABASE_URL") else environment.data_dir()
        sys.exit(f"error: {error}\nIs the instance's database at {place}? A new one needs `migrate` first.")

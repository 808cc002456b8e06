"""The ways into the Django project. Importing this does not import Django."""

import os

from playground import environment


def use_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")


def set_up() -> None:
    import django

    use_settings()
    django.setup()


def manage(arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line

    use_settings()
    environment.data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    execute_from_command_line(arguments)

"""An earlier version's backup is loaded and migrated in a scratch database, so the real one sees only today's rows."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from playground.backups import files, first_release
from playground.backups.files import Backup, NotWhole
from playground.backups.schema import Schema
from playground.storage.versions import known_migrations


@contextmanager
def up_to_date(backup: Backup) -> Iterator[Backup]:
    if backup.migrations == known_migrations() and not backup.of_first_release:
        yield backup
        return
    then, now = Schema(backup.migrations), Schema(known_migrations())
    with tempfile.TemporaryDirectory(prefix="playground-restore-") as folder:
        upgraded = Path(folder, f"upgraded{files.SUFFIX}")
        with as_default_database(Path(folder, "scratch.sqlite3")):
            then.migrate()
            then.load(backup.rows())
            in_doubt = backup.of_first_release and not first_release.is_as_written(backup.file)
            if in_doubt and (missing := first_release.what_is_missing(then)):
                raise NotWhole(f"it is cut short: {missing}")
            now.migrate()
            files.write(upgraded, now, "")
        yield Backup(upgraded)


@contextmanager
def as_default_database(file: Path) -> Iterator[None]:
    """The default one, because that is where a migration's queries go."""
    scratch = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: scratch})[DEFAULT_DB_ALIAS]
    try:
        connections[DEFAULT_DB_ALIAS].cursor().execute("PRAGMA synchronous=OFF")
        yield
    finally:
        connections[DEFAULT_DB_ALIAS].close()
        connections[DEFAULT_DB_ALIAS] = real

"""The version of a database is the set of migrations that it has had."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migrations = frozenset[tuple[str, str]]  # each is an app and a name


def known_migrations() -> Migrations:
    return frozenset(MigrationLoader(None).graph.nodes)


def applied_migrations() -> Migrations:
    return frozenset(MigrationRecorder(connection).applied_migrations())

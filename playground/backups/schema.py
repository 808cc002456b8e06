"""The tables as some set of migrations leaves them. A backup is read and written by its own, not by today's models."""

import base64
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any, NamedTuple

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from playground.storage.versions import Migrations, known_migrations

# Logins are made anew, analyses and kubeconfigs can be asked for again, and groups and permissions are not used.
_LEFT_OUT = ("sessions.", "analyses.", "kubeconfigs.", "contenttypes.", "auth.group", "auth.permission")
_BATCH = 100  # a row may hold megabytes


class Row(NamedTuple):
    model: str
    pk: Any
    fields: dict[str, Any]


class LaterVersion(Exception):
    pass


class Schema:
    """Its methods work on the default database."""

    def __init__(self, migrations: Migrations) -> None:
        if unknown := migrations - known_migrations():
            raise LaterVersion(f"is of a later version, which has the migration {'.'.join(min(unknown))}")
        graph = MigrationLoader(None).graph
        self.migrations = frozenset(needed for key in migrations for needed in graph.forwards_plan(key))
        models = graph.make_state(sorted(migrations)).apps.get_models()
        labelled: dict[str, type[Model]] = {model._meta.label_lower: model for model in models}
        self.models = {label: labelled[label] for label in sorted(labelled) if not label.startswith(_LEFT_OUT)}

    def migrate(self) -> None:
        executor = MigrationExecutor(connection)
        due = sorted(self.migrations.difference(executor.loader.applied_migrations))
        executor.migrate(due, [(executor.loader.graph.nodes[key], False) for key in due])

    def holds_any(self, *labels: str) -> bool:
        return any(self.models[label]._default_manager.exists() for label in labels if label in self.models)

    def rows(self) -> Iterator[Row]:
        for label, model in self.models.items():
            names = [field.name for field in model._meta.fields if not field.primary_key]
            for pk, *values in model._default_manager.order_by("pk").values_list("pk", *names).iterator(_BATCH):
                yield Row(label, pk, dict(zip(names, map(_plain, values), strict=True)))

    def load(self, rows: Iterable[Row]) -> None:
        """All or nothing."""
        with transaction.atomic(), connection.cursor() as cursor:
            for label, alike in groupby(rows, lambda row: row.model):
                model = self.models[label]
                while batch := [_instance(model, row) for row in islice(alike, _BATCH)]:
                    model._default_manager.bulk_create(batch)
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self.models.values())):
                cursor.execute(statement)


def _plain(value: Any) -> Any:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else value


def _instance(model: type[Model], row: Row) -> Model:
    values = {field: row.pk if field.primary_key else row.fields[field.name] for field in model._meta.fields}
    return model(**{field.attname: field.to_python(value) for field, value in values.items()})

"""Writing a scenario's cluster, queues and jobs, inside the transaction that saves its text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import orjson
from django.db import connection

from playground.scenarios.models import Cluster, DocumentRow, Job, Queue, Scenario
from playground.storage.quota import measure
from playground.texts.reading import Reading, Row


def create_rows(scenario: Scenario, reading: Reading) -> None:
    if reading.cluster:
        Cluster.objects.create(scenario=scenario, **_as_json(reading.cluster))
    _insert(Queue, scenario, Row._fields, reading.queues)
    _insert(Job, scenario, Row._fields, reading.jobs)


def replace_rows(scenario: Scenario, reading: Reading, renames: Mapping[str, str]) -> None:
    if reading.cluster is None:
        Cluster.objects.filter(scenario=scenario).delete()
    elif not Cluster.objects.filter(scenario=scenario).update(**_as_json(reading.cluster)):
        Cluster.objects.create(scenario=scenario, **_as_json(reading.cluster))
    _replace(Queue, scenario, reading.queues, renames)
    _replace(Job, scenario, reading.jobs, renames)


def rows_bytes(reading: Reading) -> int:
    return measure(*(row.manifest for row in (*reading.queues, *reading.jobs)), *(reading.cluster or {}).values())


def _as_json(fields: Mapping[str, bytes | None]) -> dict[str, Any]:
    return {name: text and orjson.Fragment(text) for name, text in fields.items()}


def _replace(model: type[DocumentRow], scenario: Scenario, rows: Sequence[Row], renames: Mapping[str, str]) -> None:
    """Each keeps the id of the row that had its name. All are written anew, since one added line moves them all."""
    stored = model._default_manager.filter(scenario=scenario)
    ids: dict[str, list[int]] = {}
    for target, pk in stored.order_by("-position").values_list("target", "pk"):
        ids.setdefault(renames.get(target, target.partition("@")[0]), []).append(pk)
    if ids:
        stored.delete()
    kept, added = [], []
    for row in rows:
        if known := ids.get(row.target.partition("@")[0]):
            kept.append((known.pop(), *row))
        else:
            added.append(row)
    _insert(model, scenario, ("id", *Row._fields), kept)
    _insert(model, scenario, Row._fields, added)


def _insert(
    model: type[DocumentRow], scenario: Scenario, columns: Iterable[str], rows: Sequence[tuple[Any, ...]]
) -> None:
    """Not through model instances: building 100,000 would hold SQLite's one write lock for many seconds."""
    if not rows:
        return
    quote = connection.ops.quote_name
    names = [quote(column) for column in ("scenario_id", *columns)]
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"
    )
    owner = (scenario.pk,)
    with connection.cursor() as cursor:
        cursor.executemany(statement, [owner + row for row in rows])

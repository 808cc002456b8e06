"""A backup's file: gzipped JSON lines. The first names the database and its migrations, and the last counts the rows.

The first release wrote the rows alone.
"""

import gzip
import os
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from playground.backups import first_release
from playground.backups.schema import Row, Schema
from playground.storage.versions import Migrations

SUFFIX = ".jsonl.gz"
_NAMED = {"scenarios.scenario": "scenario", "runs.run": "run", "auth.user": "user", "access.apitoken": "API token"}


class NotWhole(Exception):
    pass


def in_words(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[label]:,} {noun}{'s' * (counts[label] != 1)}" for label, noun in _NAMED.items())


def write(file: Path, schema: Schema, database: str) -> Counter[str]:
    """What was at `file` stays until all of the new one is on the disk."""
    counts: Counter[str] = Counter()
    descriptor, partial = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)  # which only its owner may read
    try:
        with open(descriptor, "wb") as raw:
            with gzip.GzipFile("", "wb", compresslevel=1, fileobj=raw) as stream:
                stream.write(_line({"database": database, "migrations": sorted(schema.migrations)}))
                for row in schema.rows():
                    stream.write(_line(row._asdict()))
                    counts[row.model] += 1
                stream.write(_line({"counts": counts}))
            raw.flush()
            os.fsync(descriptor)
        os.replace(partial, file)
    finally:
        Path(partial).unlink(missing_ok=True)
    return counts


def _line(value: dict[str, Any]) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


class Backup:
    def __init__(self, file: Path) -> None:
        self.file = file
        first = next(self._lines(), None)
        if first is None:
            raise NotWhole("it is empty")
        self.of_first_release = "migrations" not in first
        self.database: str | None = first.get("database")
        self.migrations: Migrations = frozenset(map(tuple, first.get("migrations", first_release.MIGRATIONS)))

    def rows(self) -> Iterator[Row]:
        """Raises NotWhole at the latest after the last."""
        counts: Counter[str] = Counter()
        stated = None
        for line in self._lines():
            stated = line.get("counts")
            if line.keys() == set(Row._fields):
                counts[line["model"]] += 1
                yield Row(**line)
            elif stated is None and "migrations" not in line:
                raise NotWhole("`backup` did not write it")
        if not self.of_first_release and stated != counts:
            raise NotWhole("it is cut short" if stated is None else "it lacks some of the rows that it counts")

    def _lines(self) -> Iterator[dict[str, Any]]:
        try:
            with gzip.open(self.file) as stream:
                for line in map(orjson.loads, stream):
                    if not isinstance(line, dict):
                        raise NotWhole("`backup` did not write it")
                    yield line
        except EOFError as error:
            raise NotWhole("it is cut short") from error
        except (gzip.BadGzipFile, zlib.error, orjson.JSONDecodeError) as error:
            raise NotWhole(f"it is damaged ({error})") from error

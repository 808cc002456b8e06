"""A plain CSV of jobs, one to a row."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from scheduler_core.manifests.schema.fields import duration
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import Problem
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.dates import Dates, is_date
from scheduler_core.traces.job_columns import MEMORY_UNITS, TIME_UNITS, JobColumns
from scheduler_core.traces.tables import Row, Table, is_number
from scheduler_core.traces.workload import GPU, TraceJob, Workload, as_name

_CLOCK = re.compile(r"(?:(\d{1,4})-)?(\d{1,6}):([0-5]\d):([0-5]\d)")
_EARLIEST_DATE = 10**12  # in milliseconds, which is 2001 in Unix time: no trace goes on for so long


def read_jobs(table: Table, stated: Mapping[str, str]) -> Workload:
    columns = JobColumns(table, stated)
    reader = _JobReader(table, columns)
    jobs = table.read(reader.job)
    if reader.dated:
        first = min(job.submit for job in jobs)
        jobs = [replace(job, submit=job.submit - first) for job in jobs]
    notes = []
    if endless := sum(job.duration is None for job in jobs):
        notes.append(Problem("note", "no-duration", f"{endless:,} of the jobs have no duration, so they run for ever"))
    return Workload("Imported jobs", jobs, notes=[*notes, *columns.notes()])


class _JobReader:
    def __init__(self, table: Table, columns: JobColumns) -> None:
        self.table = table
        self.dated: bool | None = None  # submit times are dates, not times since the start
        self.columns, self.units = columns.by_meaning, columns.units
        self.dates = Dates(table.cells(self.columns["submit"]) if "submit" in self.columns else ())

    def job(self, row: Row) -> TraceJob:
        table = self.table
        given = {meaning: column for meaning, column in self.columns.items() if row[column]}
        name = row[given["name"]] if "name" in given else "job"
        if "submit" in self.columns and "submit" not in given:
            raise ValueError(f"{self.columns['submit']} is empty")
        if name.lower() in ("total", "totals", "sum"):
            raise ValueError("this looks like a row of totals; remove it")
        request: dict[str, str] = {
            meaning: self._quantity(row, given[meaning], meaning) for meaning in ("cpu", "memory") if meaning in given
        }
        if "gpu" in given and (gpus := table.count(row, given["gpu"])):
            request[GPU] = str(gpus)
        pods, least = (table.count(row, given[key]) if key in given else None for key in ("replicas", "min_available"))
        if pods == 0 or (least or 0) > (pods or 1):
            raise ValueError("a job needs at least one replica, and at least as many as min_available")
        return TraceJob(
            name,
            self._submit(row, given["submit"]) if "submit" in given else 0,
            self._span(row, given["duration"]) if "duration" in given else None,
            request or {"cpu": "1"},
            pods or 1,
            least,
            as_name(row[given["queue"]], "queue") if "queue" in given else "",
            int(table.number(row, given["priority"])) if "priority" in given else None,
        )

    def _submit(self, row: Row, column: str) -> int:
        text = row[column]
        try:
            date = self.dates.read(text) if is_date(text) else None
        except ValueError as error:
            raise ValueError(f"{column}: {error}") from None
        millis = round(date.timestamp() * SECOND) if date else self._span(row, column)
        dated = bool(date) or millis > _EARLIEST_DATE
        if self.dated not in (None, dated):
            raise ValueError(f"{column}: dates and times since the start are mixed; use one or the other")
        self.dated = dated
        return millis

    def _span(self, row: Row, column: str) -> int:
        text = row[column]
        if clock := _CLOCK.fullmatch(text):
            days, hours, minutes, seconds = (int(part or 0) for part in clock.groups())
            return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * SECOND
        if is_number(text):
            return round(self._positive(row, column) * TIME_UNITS[self.units[column] or "s"])
        try:
            return duration(text.lower().replace(" ", ""))
        except ValueError:
            raise ValueError(f"{column}: {text[:40]!r} is not a time; write seconds, 1h30m or 1:30:00") from None

    def _quantity(self, row: Row, column: str, resource: str) -> str:
        text = row[column]
        if not is_number(text):
            quantity = re.sub(r"(?i) *([kmgt])(i?)b?$", _memory_suffix, text) if resource == "memory" else text
            try:
                if parse_quantity(quantity) < 0:
                    raise ValueError(f"{text} is negative")
            except ValueError as error:
                raise ValueError(f"{column}: {error}") from None
            return quantity
        amount = self._positive(row, column)
        if resource == "memory" and amount and not self.units[column]:
            raise ValueError(
                f"{column}: {text} has no unit; write {text}Gi, or name the column memory_gib or memory_mib"
            )
        return f"{amount.normalize():f}{MEMORY_UNITS.get(self.units[column], '')}"

    def _positive(self, row: Row, column: str) -> Decimal:
        if (number := self.table.number(row, column)) < 0:
            raise ValueError(f"{column}: {row[column]} is negative")
        return number


def _memory_suffix(match: re.Match[str]) -> str:
    """4 GiB is 4Gi, and 4 GB is 4G."""
    suffix = match[1].upper() + match[2].lower()
    return "k" if suffix == "K" else suffix

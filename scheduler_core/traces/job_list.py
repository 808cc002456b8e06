"""A plain CSV of jobs, one to a row."""

import re
from collections.abc import Container
from dataclasses import replace
from decimal import Decimal

from scheduler_core.manifests.schema.fields import duration, timestamp
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.tables import Row, Table, is_number
from scheduler_core.traces.workload import GPU, TraceJob, Workload, as_name

_SPELLINGS = {
    "name": "name job jobname id jobid",
    "submit": "submit submittime submitted submittedat submissiontime arrival arrivaltime at start starttime",
    "duration": "duration runtime runfor elapsed",
    "replicas": "replicas pods size gangsize workers numpods",
    "min_available": "minavailable minmember",
    "cpu": "cpu cpus cores numcpu numcpus cpuperpod",
    "memory": "memory mem ram memoryperpod",
    "gpu": "gpu gpus numgpu numgpus gpuperpod gpusperpod nvidiacomgpu",
    "queue": "queue team",
    "priority": "priority",
}
_MEANINGS = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_TIME_UNITS = {
    unit: millis
    for units, millis in (
        ("ms", 1),
        ("s sec secs seconds", 1000),
        ("m min mins minutes", 60_000),
        ("h hours", 3_600_000),
    )
    for unit in units.split()
}
_MEMORY_UNITS = {"bytes": "", "mi": "Mi", "mib": "Mi", "mb": "M", "gi": "Gi", "gib": "Gi", "gb": "G"}
_UNITS: dict[str, Container[str]] = {"submit": _TIME_UNITS, "duration": _TIME_UNITS, "memory": _MEMORY_UNITS}
_CLOCK = re.compile(r"(?:(\d{1,4})-)?(\d{1,6}):([0-5]\d):([0-5]\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def _meaning(column: str) -> tuple[str, str] | None:
    """What a column holds, and the unit that its name ends in."""
    stem, _, unit = column.rpartition("_")
    if (meaning := _MEANINGS.get(stem.replace("_", ""))) and unit in _UNITS.get(meaning, ()):
        return meaning, unit
    meaning = _MEANINGS.get(column.replace("_", ""))
    return (meaning, "") if meaning else None


def is_job_header(columns: list[str]) -> bool:
    return len({found[0] for column in columns if (found := _meaning(column))}) >= 2


def read_jobs(table: Table) -> Workload:
    reader = _JobReader(table)
    jobs = table.read(reader.job)
    if reader.dated:
        first = min(job.submit for job in jobs)
        jobs = [replace(job, submit=job.submit - first) for job in jobs]
    notes = []
    if endless := sum(job.duration is None for job in jobs):
        notes.append(Problem("note", "no-duration", f"{endless:,} of the jobs have no duration, so they run for ever"))
    if unknown := [column for column in table.columns if column and not _meaning(column)]:
        message = f"these columns are not read: {', '.join(unknown)}; the columns are {', '.join(_SPELLINGS)}"
        notes.append(Problem("warning", "unknown-column", message, Origin(table.file.name, table.header_line)))
    return Workload("Imported jobs", jobs, notes=notes)


class _JobReader:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.dated: bool | None = None  # submit times are dates, not times since the start
        self.columns: dict[str, str] = {}
        self.units: dict[str, str] = {}
        for column in table.columns:
            if found := _meaning(column):
                meaning, self.units[column] = found
                if self.columns.setdefault(meaning, column) != column:
                    raise InputError([table.problem(f"{self.columns[meaning]} and {column} both give the {meaning}")])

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
        is_date = bool(_DATE.match(text)) or (
            is_number(text) and not self.units[column] and self._span(row, column) > 1e12
        )
        if self.dated not in (None, is_date):
            raise ValueError(f"{column}: dates and times since the start are mixed; use one or the other")
        self.dated = is_date
        if re.match(r"\d{1,4}[/.]\d\d?[/.]\d", text):
            raise ValueError(f"{column}: day and month are ambiguous in {text[:40]}; write it like 2026-03-01 09:00:00")
        return round(timestamp(text).timestamp() * SECOND) if _DATE.match(text) else self._span(row, column)

    def _span(self, row: Row, column: str) -> int:
        text = row[column]
        if clock := _CLOCK.fullmatch(text):
            days, hours, minutes, seconds = (int(part or 0) for part in clock.groups())
            return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * SECOND
        if is_number(text):
            return round(self._positive(row, column) * _TIME_UNITS[self.units[column] or "s"])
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
        return f"{amount.normalize():f}{_MEMORY_UNITS.get(self.units[column], '')}"

    def _positive(self, row: Row, column: str) -> Decimal:
        if (number := self.table.number(row, column)) < 0:
            raise ValueError(f"{column}: {row[column]} is negative")
        return number


def _memory_suffix(match: re.Match[str]) -> str:
    """4 GiB is 4Gi, and 4 GB is 4G."""
    suffix = match[1].upper() + match[2].lower()
    return "k" if suffix == "K" else suffix

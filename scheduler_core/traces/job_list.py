"""A plain CSV of jobs, one to a row."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from scheduler_core.manifests.schema.fields import duration
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import Problem
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.courses import course_of, since, with_attempts_joined
from scheduler_core.traces.dates import Dates, is_date
from scheduler_core.traces.job_columns import MEMORY_UNITS, MOMENTS, TIME_UNITS, JobColumns, is_blank
from scheduler_core.traces.tables import Row, Table, is_number
from scheduler_core.traces.totals import Tres, parse_tres, per_pod
from scheduler_core.traces.workload import GPU, Course, TraceJob, Workload, as_name
from scheduler_core.wording.phrases import counted

_CLOCK = re.compile(r"(?:(\d{1,4})-)?(\d{1,6}):([0-5]\d):([0-5]\d)")
_NAME = re.compile(r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?")
_LABEL = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?")
_STEP = re.compile(r"(\d[\d_+]*)\.(?:batch|extern|interactive|\d+)")  # sacct lists these below their job
_RESOURCES = {"cpu": "cpu", "memory": "memory", "gpu": GPU}
_EARLIEST_DATE = 10**12  # in milliseconds, which is 2001 in Unix time: no trace goes on for so long


def read_jobs(table: Table, stated: Mapping[str, str]) -> Workload:
    columns = JobColumns(table, stated)
    reader = _JobReader(table, columns)
    rows = table.read(reader.job)
    jobs = with_attempts_joined([job for job in rows if job])
    epoch = min(job.submit for job in jobs) if reader.dated else None
    if epoch:
        jobs = [replace(job, submit=job.submit - epoch, course=job.course and since(epoch, job.course)) for job in jobs]
    notes = []
    if reader.repeats:
        notes.append(Problem("note", "repeated-rows", f"left out {counted(reader.repeats, 'repeated row')}"))
    if steps := rows.count(None) - reader.repeats:
        notes.append(Problem("note", "job-steps", f"left out {counted(steps, 'row')} of a job's steps"))
    if endless := sum(job.duration is None and not job.course for job in jobs):
        notes.append(Problem("note", "no-duration", f"{endless:,} of the jobs have no duration, so they run for ever"))
    return Workload("Imported jobs", jobs, notes=[*notes, *columns.notes()], epoch=epoch)


class _JobReader:
    def __init__(self, table: Table, columns: JobColumns) -> None:
        self.table = table
        self.dated: bool | None = None  # its moments are dates, not times since the start
        self.columns, self.units, self.has_starts = columns.by_meaning, columns.units, columns.has_starts
        self.dates = Dates(cell for key in MOMENTS if key in self.columns for cell in table.cells(self.columns[key]))
        self.ids = set(table.cells(self.columns["id"])) if "id" in self.columns else set()
        self.repeats, self._seen = 0, set[tuple[str, ...]]()

    def job(self, row: Row) -> TraceJob | None:
        """None for a step of a job that has its own row, and for a row that repeats another."""
        table = self.table
        given = {meaning: column for meaning, column in self.columns.items() if not is_blank(row[column], meaning)}
        texts = {
            key: row[given[key]] if key in given else ""
            for key in ("name", "id", "queue", "namespace", "user", "gpu_type")
        }
        if (step := _STEP.fullmatch(texts["id"])) and step[1] in self.ids:
            return None
        name = texts["name"] or texts["id"] or "job"
        if "submit" in self.columns and "submit" not in given:
            raise ValueError(f"{self.columns['submit']} is empty")
        if name.lower() in ("total", "totals", "sum"):
            raise ValueError("this looks like a row of totals; remove it")
        tres = self._tres(row, given)
        pods, least = (table.count(row, given[key]) if key in given else None for key in ("replicas", "min_available"))
        pods = tres.nodes if pods is None else pods
        if pods == 0 or (least or 0) > (pods or 1):
            raise ValueError("a job needs at least one replica, and at least as many as min_available")
        request = per_pod(tres.totals | self._amounts(row, given, "total_"), pods or 1) | self._amounts(row, given)
        submit, duration, course = self._times(row, given)
        if course and course.attempts and self._is_repeat(row, texts["id"], texts["name"]):
            return None
        models = (texts["gpu_type"].split("|") if texts["gpu_type"] else tres.gpu_types) if GPU in request else []
        return TraceJob(
            name,
            submit,
            duration,
            request or {"cpu": "1"},
            pods or 1,
            least,
            _valid(texts["queue"], _NAME, "queue"),
            int(table.number(row, given["priority"])) if "priority" in given else None,
            tuple(_valid("-".join(model.split()), _LABEL, "gpu") for model in models if model.strip()),
            _valid(texts["namespace"], _NAME, "namespace"),
            _valid(texts["user"], _LABEL, "user"),
            course,
            id=texts["id"],
        )

    def _is_repeat(self, row: Row, job_id: str, name: str) -> bool:
        """As where overlapping exports were joined. Jobs that were submitted together may share a name, but no id."""
        cells = tuple(row.values())
        if cells not in self._seen or not (job_id or name):
            self._seen.add(cells)
            return False
        if not job_id:
            raise ValueError(f"an earlier row is the same. Remove one, or give each {name} its own name or id")
        self.repeats += 1
        return True

    def _amounts(self, row: Row, given: Mapping[str, str], prefix: str = "") -> dict[str, str]:
        amounts = {
            resource: str(self.table.count(row, column)) if resource == GPU else self._quantity(row, column, resource)
            for meaning, resource in _RESOURCES.items()
            if (column := given.get(prefix + meaning))
        }
        return {resource: amount for resource, amount in amounts.items() if (resource, amount) != (GPU, "0")}

    def _tres(self, row: Row, given: Mapping[str, str]) -> Tres:
        """What it got, or else what it asked for."""
        if column := given.get("alloc_tres") or given.get("req_tres"):
            try:
                return parse_tres(row[column])
            except ValueError as error:
                raise ValueError(f"{column}: {error}") from None
        if column := self.columns.get("req_tres") or self.columns.get("alloc_tres"):
            raise ValueError(f"{column} is empty, so the job's size is not known; ReqTRES has it if it never started")
        return Tres(None, {}, [])

    def _times(self, row: Row, given: Mapping[str, str]) -> tuple[int, int | None, Course | None]:
        submit = self._moment(row, given["submit"]) if "submit" in given else 0
        duration = self._span(row, given["duration"]) if "duration" in given else None
        start, end = (self._moment(row, given[key]) if key in given else None for key in ("start", "end"))
        if "start" not in self.columns and self.has_starts and end is not None and duration is not None:
            start = end - duration
        elif "end" not in self.columns and start is not None and duration is not None:
            end = start + duration
        known = [moment for moment in (submit, start, end) if moment is not None]
        if known != sorted(known):
            raise ValueError("its times are out of order: a job is submitted, then starts, and then ends")
        if not self.has_starts or ("start" not in self.columns and None in (end, duration)):
            return submit, end - submit if duration is None and end is not None else duration, None
        course = course_of(start, end, row[given["state"]] if "state" in given else "")
        return submit, None if course.attempts else duration or None, course

    def _moment(self, row: Row, column: str) -> int:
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


def _valid(text: str, pattern: re.Pattern[str], fallback: str) -> str:
    """As it is, where Kubernetes takes it."""
    return text if not text or pattern.fullmatch(text) else as_name(text, fallback)


def _memory_suffix(match: re.Match[str]) -> str:
    """4 GiB is 4Gi, and 4 GB is 4G."""
    suffix = match[1].upper() + match[2].lower()
    return "k" if suffix == "K" else suffix

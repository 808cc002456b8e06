"""What each column of a CSV of jobs holds. One that looks like a size or a time is never dropped or guessed at."""

import re
from collections.abc import Container, Iterator, Mapping
from decimal import Decimal

from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.traces.caveats import NO_SUBMIT
from scheduler_core.traces.dates import is_date
from scheduler_core.traces.tables import Table, column_name, is_number

IGNORE = "ignore"
_SPELLINGS = {
    "name": "name job jobname",
    "id": "id jobid jobidraw",
    "submit": "submit submittime submitted submittedat submissiontime arrival arrivaltime at created createdat "
    "creationtime",
    "start": "start starttime started startedat",
    "end": "end endtime ended endedat finish finishtime finished finishedat completiontime",
    "state": "state status phase jobstate jobstatus",
    "duration": "duration runtime runfor elapsed",
    "replicas": "replicas pods size gangsize workers numpods nnodes",
    "min_available": "minavailable minmember",
    "cpu": "cpu cpus cores numcpu numcpus cpuperpod",
    "memory": "memory mem ram memoryperpod",
    "gpu": "gpu gpus numgpu numgpus gpuperpod gpusperpod nvidiacomgpu",
    "total_cpu": "totalcpu totalcpus cputotal ncpus alloccpus",
    "total_memory": "totalmemory totalmem memorytotal",
    "total_gpu": "totalgpu totalgpus gputotal gpustotal",
    "alloc_tres": "alloctres",
    "req_tres": "reqtres",
    "gpu_type": "gputype gpumodel gpuproduct",
    "queue": "queue team",
    "namespace": "namespace ns",
    "user": "user username owner",
    "priority": "priority",
}
_MEANINGS = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split()}
TIME_UNITS = {
    unit: millis
    for units, millis in (
        ("ms", 1),
        ("s sec secs seconds", 1000),
        ("m min mins minutes", 60_000),
        ("h hours", 3_600_000),
        ("d days", 86_400_000),
    )
    for unit in units.split()
}
MEMORY_UNITS = {"bytes": "", "mi": "Mi", "mib": "Mi", "mb": "M", "gi": "Gi", "gib": "Gi", "gb": "G"}
MOMENTS = ("submit", "start", "end")
_UNITS: dict[str, Container[str]] = {
    **dict.fromkeys((*MOMENTS, "duration"), TIME_UNITS),
    **dict.fromkeys(("memory", "total_memory"), MEMORY_UNITS),
}
_PER_POD = ("cpu", "memory", "gpu")
_SIZE_OR_TIME = re.compile(
    r"node|host|machine|[cgnt]pu|core|mem|card|accel|device|gres|tres|task|proc|rank|worker|replica|pod|instance|slot"
    r"|count|size|time|wall|dur|elapsed|date|hour|minute|second|submi|start|finish|creat|arriv|length"
    r"|(?:^|_)(?:n|num|ram|end|at|[mg]i?b|ms|s|secs?|mins?|h|days?)(?:_|$)"
)
_AMOUNT = re.compile(r"[\d.,]+ ?(?:[KMGT]i?B?|ms|[smhd])(?:\d+[sm])*|(?:\d+-)?\d+:\d\d(?::\d\d)?")
_SERIAL_DATES = (36_526, 55_000)  # a spreadsheet's numbers for the years 2000 to 2050
_PAST_UNIX_SECONDS = 10**11
_NULLS = ("", "NULL", "\\N", "(null)", "NaN", "N/A", "#N/A", "<NA>")
_NOTHING = ("none", "unknown", "null", "n/a", "nan", "nat", "-")
_NAMES = ("name", "id", "queue", "namespace", "user")


def _meaning(column: str) -> tuple[str, str] | None:
    """What a column holds, and the unit that its name ends in."""
    stem, _, unit = column.rpartition("_")
    if (meaning := _MEANINGS.get(stem.replace("_", ""))) and unit in _UNITS.get(meaning, ()):
        return meaning, unit
    meaning = _MEANINGS.get(column.replace("_", ""))
    return (meaning, "") if meaning else None


def is_blank(cell: str, meaning: str) -> bool:
    """Empty, or what a database, pandas or Slurm writes for that. A word may still be somebody's name."""
    return cell in _NULLS or (cell.lower() in _NOTHING and meaning not in _NAMES)


def is_job_header(columns: list[str], stated: Mapping[str, str]) -> bool:
    names = {column_name(column): column_name(meaning) for column, meaning in stated.items()}
    meanings = {found[0] for column in columns if (found := _meaning(names.get(column, column)))}
    return len(meanings) >= 2 and meanings != {"name", "id"}


class JobColumns:
    def __init__(self, table: Table, stated: Mapping[str, str]) -> None:
        """`stated` is what the user says that columns hold. Raises InputError."""
        self._table = table
        self._stated = {column_name(column): column_name(meaning) for column, meaning in stated.items()}
        self.by_meaning: dict[str, str] = {}
        self.units: dict[str, str] = {}  # by column
        self._unknown: list[str] = []
        doubts = list(self._wrongly_stated())
        for column in filter(None, table.columns):
            if found := _meaning(self._stated.get(column, column)):
                meaning, self.units[column] = found
                if (first := self.by_meaning.setdefault(meaning, column)) != column:
                    doubts.append(f"{first} and {column} both give the {meaning}; drop one with --column NAME={IGNORE}")
            elif column not in self._stated:
                self._unknown.append(column)
        for meaning in _PER_POD:
            if {meaning, f"total_{meaning}"} <= self.by_meaning.keys():  # the one for each pod says it all
                del self.by_meaning[f"total_{meaning}"]
        if "submit" not in self.by_meaning and "start" in self.by_meaning:
            self.by_meaning = {"submit" if key == "start" else key: one for key, one in self.by_meaning.items()}
        elif {"submit", "end"} <= self.by_meaning.keys() and not {"start", "duration"} & self.by_meaning.keys():
            submit, end = self.by_meaning["submit"], self.by_meaning["end"]
            doubts.append(
                f"from {submit} to {end} a job both waited and ran. Add a column start or duration; "
                f"if no job waited, write --column {submit}=start"
            )
        if "submit" not in self.by_meaning and (end := self.by_meaning.get("end", "")):
            doubts.append(f"{end} needs a column submit or start; or write --column {end}={IGNORE}")
        # Whether each row tells when its job really started.
        self.has_starts = "start" in self.by_meaning or (
            {"end", "duration"} <= self.by_meaning.keys() and self._means("submit")
        )
        if not self.has_starts and "state" in self.by_meaning:
            self._unknown.append(self.by_meaning.pop("state"))
        if doubts := [*doubts, *self._unread_amounts(), *self._unclear_units()]:
            raise InputError(map(table.problem, doubts))

    def notes(self) -> Iterator[Problem]:
        origin = Origin(self._table.file.name, self._table.header_line)
        taken = [
            f"{column} as each pod's {meaning}" if meaning in _PER_POD else f"{column} as {meaning}"
            for meaning, column in self.by_meaning.items()
            if column not in self._stated
            and meaning not in ("name", "id", "alloc_tres", "req_tres")
            and column.removesuffix(f"_{self.units[column]}") != meaning
        ]
        if taken:
            yield Problem("note", "assumed-column", f"read {', '.join(taken)}; --column says otherwise", origin)
        if (column := self.by_meaning.get("submit")) and column not in self._stated and not self._means("submit"):
            yield Problem("warning", "no-submit", NO_SUBMIT)
        if self._unknown:
            message = f"these columns are not read: {', '.join(self._unknown)}; the columns are {', '.join(_SPELLINGS)}"
            yield Problem("warning", "unknown-column", message, origin)

    def _means(self, meaning: str) -> bool:
        """Whether its column is one by name, and does not just stand in for it."""
        column = self.by_meaning.get(meaning, "")
        found = _meaning(self._stated.get(column, column))
        return bool(found and found[0] == meaning)

    def _wrongly_stated(self) -> Iterator[str]:
        for column, meaning in self._stated.items():
            if column not in self._table.columns:
                yield f"--column names {column}, which is not in this header"
            elif meaning != IGNORE and not _meaning(meaning):
                yield f"--column {column}={meaning}: a column holds one of {', '.join(_SPELLINGS)}; or write {IGNORE}"

    def _unread_amounts(self) -> Iterator[str]:
        if unread := list(filter(self._is_size_or_time, self._unknown)):
            yield (
                f"what {'do' if unread[1:] else 'does'} {' and '.join(unread)} mean? A size or a time is not dropped "
                f"unasked. Write --column {unread[0]}=MEANING, with one of submit, start, end, duration, replicas, "
                "min_available, cpu, memory and gpu (the last three for each pod; total_gpu and so on for the job), "
                f"or --column {unread[0]}={IGNORE}"
            )

    def _is_size_or_time(self, column: str) -> bool:
        cells = self._table.cells(column)
        if cells and all(is_date(cell) or _AMOUNT.fullmatch(cell) for cell in cells):
            return True
        return bool(_SIZE_OR_TIME.search(column)) and any(re.search(r"(?:^|[=:])\d", cell) for cell in cells)

    def _unclear_units(self) -> Iterator[str]:
        """A bare number is seconds, unless all of them look like something else."""
        for meaning in (*MOMENTS, "duration"):
            column = self.by_meaning.get(meaning, "")
            cells = self._table.cells(column) if column and not self.units[column] else []
            cells = [cell for cell in cells if not is_blank(cell, meaning)]
            if not cells or not all(map(is_number, cells)):
                continue
            numbers = [Decimal(cell.replace(",", ".")) for cell in cells]
            least, most = min(numbers), max(numbers)
            if meaning in MOMENTS and least > _PAST_UNIX_SECONDS:
                likely, unit = "Unix times in milliseconds", "ms"
            elif meaning in MOMENTS and _SERIAL_DATES[0] <= least <= most < _SERIAL_DATES[1]:
                likely, unit = "a spreadsheet's dates, in days", "days"
            elif meaning == "duration" and 0 < most < 1:
                likely, unit = "a spreadsheet's times, in days", "days"
            else:
                continue
            choices = f"--column {column}={meaning}_{unit}, or {column}={meaning}_s if they are seconds"
            yield f"the numbers in {column} look like {likely}; write {choices}"

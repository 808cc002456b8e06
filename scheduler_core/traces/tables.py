"""CSV as spreadsheets save it: commas, semicolons or tabs, any letter case, and titles above the header."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import TypeVar

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.schema.checker import MOST_PROBLEMS
from scheduler_core.model.problems import InputError, Origin, Problem

_TITLE_ROWS = 20
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:[eE][-+]?[01]?\d)?")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

T = TypeVar("T")
Row = Mapping[str, str]


@dataclass(frozen=True)
class Table:
    file: SourceFile
    delimiter: str
    header_line: int
    columns: list[str]  # in lower case, with _ between words

    def read(self, convert: Callable[[Row], T]) -> list[T]:
        """`convert` raises ValueError on a bad row. Raises InputError with all of those."""
        converted, problems = [], []
        for line, cells in self._body:
            try:
                if any(cells[len(self.columns) :]):
                    raise ValueError(f"this row has {len(cells)} cells, but the header has {len(self.columns)}")
                converted.append(
                    convert(dict.fromkeys(self.columns, "") | dict(zip(self.columns, cells, strict=False)))
                )
            except ValueError as error:
                problems.append(Problem("error", "bad-row", str(error), Origin(self.file.name, line)))
        if problems or not converted:
            raise InputError(problems[:MOST_PROBLEMS] or [self.problem("there are no rows below this header")])
        return converted

    def cells(self, column: str) -> list[str]:
        """Those that are not empty."""
        index = self.columns.index(column)
        return [cells[index] for _, cells in self._body if index < len(cells) and cells[index]]

    @cached_property
    def _body(self) -> list[tuple[int, list[str]]]:
        rows = (row for row in _rows(self.file, self.delimiter) if row[0] > self.header_line)
        return [(line, cells) for line, cells in rows if list(map(column_name, cells)) != self.columns]

    def problem(self, message: str) -> Problem:
        return Problem("error", "bad-header", message, Origin(self.file.name, self.header_line))

    def number(self, row: Row, column: str) -> Decimal:
        """A decimal comma is taken, but not where it might as well mark thousands."""
        text = row[column]
        if _MAYBE_THOUSANDS.fullmatch(text) and ("," in text or self.delimiter == ";"):
            raise ValueError(f"{column}: {text} could be a fraction or thousands; write it like 1234 or 1.2340")
        if not is_number(text):
            raise ValueError(f"{column}: {text[:40]!r} is not a number")
        return Decimal(text.replace(",", "."))

    def count(self, row: Row, column: str) -> int:
        number = self.number(row, column)
        if number < 0 or number != int(number):
            raise ValueError(f"{column}: {row[column]} is not a whole number of 0 or more")
        return int(number)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def find_table(file: SourceFile, is_header: Callable[[list[str]], bool]) -> Table | None:
    for delimiter in ",;\t|":
        for line, cells in islice(_rows(file, delimiter, strict=False), _TITLE_ROWS):
            if is_header(columns := list(map(column_name, cells))):
                table = Table(file, delimiter, line, columns)
                if twice := next((name for name in columns if name and columns.count(name) > 1), None):
                    raise InputError([table.problem(f"the column {twice} appears twice")])
                return table
    return None


def column_name(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", cell.lower()))


def _rows(file: SourceFile, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with the line that it starts on."""
    reader = csv.reader(io.StringIO(file.text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            message = f"this is not valid CSV ({error}); is a quote left open?"
            raise InputError([Problem("error", "bad-row", message, Origin(file.name, line))]) from None

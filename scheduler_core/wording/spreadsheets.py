"""CSV in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_not_a_formula, row) for row in rows)
    return text.getvalue()


def _not_a_formula(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
    return re.sub(r"(^|;)(?=[ \"]*[=+\-@])", r"\1'", " ".join(cell.split()))

"""Dates as spreadsheets write them: 2026/03/01 9:00, 13.03.2026 09:00:00 or 3/13/2026 9:00 AM."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from scheduler_core.manifests.schema.fields import timestamp

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d\d(?!.*M$))", re.IGNORECASE)
_DATE = re.compile(r"(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})(?!\d)")
_TIME = re.compile(r"(?:,? +(\d\d?):(\d\d)(?::(\d\d))? *([AP]M)?)?", re.IGNORECASE)
_EXAMPLE = "write it like 2026-03-01 09:00:00"


def is_date(text: str) -> bool:
    return bool(_DATE.match(text))


class Dates:
    """Of one column. A day past the 12th anywhere in it tells whether days or months come first."""

    def __init__(self, column: Iterable[str]) -> None:
        pairs = [(int(date[1]), int(date[2])) for text in column if (date := _DATE.match(text)) and len(date[1]) < 3]
        self._day_first = any(first > 12 for first, _ in pairs)
        self._month_first = any(second > 12 for _, second in pairs)

    def read(self, text: str) -> datetime:
        """Raises ValueError."""
        if _ISO.match(text):
            return timestamp(text)
        date = _DATE.match(text)
        time = _TIME.fullmatch(text, date.end()) if date else None
        if not date or not time or 4 not in (len(date[1]), len(date[3])):
            raise ValueError(f"{text[:40]!r} is not a date with a year of four digits; {_EXAMPLE}")
        year, month, day = map(int, date.groups())
        if len(date[1]) < 4:
            if self._day_first == self._month_first and year != month:
                raise ValueError(f"day and month are ambiguous in {text[:40]}; {_EXAMPLE}")
            year, month, day = (day, month, year) if self._day_first else (day, year, month)
        hour, minute, second = (int(part or 0) for part in time.groups()[:3])
        if time[4]:
            hour = hour % 12 + 12 * (time[4].upper() == "PM")
        try:
            return datetime(year, month, day, hour, minute, second, tzinfo=UTC)
        except ValueError:
            raise ValueError(f"there is no such date and time as {text[:40]}") from None

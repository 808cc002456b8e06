"""Five cron fields, as robfig/cron reads them for both Kubernetes' CronJob and Volcano's.

That differs from Vixie cron: Sunday is 0 alone, `*/2` is no wildcard, and a time that the clocks skip or repeat is
skipped or repeated.
"""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

_WORDS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}
_DAYS_SEARCHED = 6 * 366  # past five years, a schedule is taken never to fall due


class _Scale(NamedTuple):
    first: int
    last: int
    names: str = ""

    def number(self, text: str) -> int:
        if text.lower() in self.names.split():
            return self.first + self.names.split().index(text.lower())
        return _whole_number(text)


_SCALES = (
    _Scale(0, 59),
    _Scale(0, 23),
    _Scale(1, 31),
    _Scale(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    _Scale(0, 6, "sun mon tue wed thu fri sat"),
)


class _Field(NamedTuple):
    values: list[int]
    wildcard: bool


class Cron:
    """Raises ValueError, with the library's words."""

    def __init__(self, text: str, zone: tzinfo = UTC) -> None:
        if text.startswith("@") and text not in _WORDS:
            raise ValueError(f"unrecognized descriptor: {text}")
        parts = _WORDS.get(text, text).split()
        if len(parts) != len(_SCALES):
            raise ValueError(f"expected exactly 5 fields, found {len(parts)}: [{' '.join(parts)}]")
        self._zone = zone
        self._minutes, self._hours, self._days, self._months, self._weekdays = map(_field, parts, _SCALES)

    def after(self, moment: datetime) -> datetime | None:
        return next((found for found in self._outwards(moment, 1) if found > moment), None)

    def at_or_before(self, moment: datetime) -> datetime | None:
        return next((found for found in self._outwards(moment, -1) if found <= moment), None)

    def _outwards(self, moment: datetime, direction: int) -> Iterator[datetime]:
        """Its moments in UTC, forwards or backwards, from just short of that one."""
        start = (moment - direction * timedelta(hours=2)).astimezone(self._zone)  # room for a change of the clocks
        for offset in range(_DAYS_SEARCHED):
            day = start.date() + timedelta(days=offset * direction)
            if self._falls_on(day):
                for hour in self._hours.values[::direction]:
                    if offset or (hour - start.hour) * direction >= 0:
                        yield from self._within(day, hour)[::direction]

    def _falls_on(self, day: date) -> bool:
        matches = (day.day in self._days.values, day.isoweekday() % 7 in self._weekdays.values)
        needs = all if self._days.wildcard or self._weekdays.wildcard else any
        return day.month in self._months.values and needs(matches)

    def _within(self, day: date, hour: int) -> list[datetime]:
        moments = set()
        for minute in self._minutes.values:
            first = datetime.combine(day, time(hour, minute), self._zone)
            second = first.replace(fold=1)
            if (earlier := first.astimezone(UTC)) <= (later := second.astimezone(UTC)):  # or else the clocks skip it
                moments |= {earlier, later}
        return sorted(moments)


def _field(text: str, scale: _Scale) -> _Field:
    values: set[int] = set()
    wildcard = False
    for term in filter(None, text.split(",")):
        span, *steps = term.split("/")
        ends = span.split("-")
        everything = ends[0] in ("*", "?")
        if len(steps) > 1 or (len(ends) > 2 and not everything):
            raise ValueError(f"too many {'slashes' if len(steps) > 1 else 'hyphens'}: {term}")
        first = scale.first if everything else scale.number(ends[0])
        last = scale.last if everything or (steps and len(ends) == 1) else scale.number(ends[-1])
        step = _whole_number(steps[0]) if steps else 1
        for wrong, complaint in (
            (first < scale.first, f"beginning of range ({first}) below minimum ({scale.first})"),
            (last > scale.last, f"end of range ({last}) above maximum ({scale.last})"),
            (first > last, f"beginning of range ({first}) beyond end of range ({last})"),
            (step == 0, "step of range should be a positive number"),
        ):
            if wrong:
                raise ValueError(f"{complaint}: {term}")
        values.update(range(first, last + 1, step))
        wildcard |= everything and step == 1
    return _Field(sorted(values), wildcard)


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,18}", text):
        raise ValueError(f'failed to parse int from {text}: strconv.Atoi: parsing "{text}": invalid syntax')
    return int(text)

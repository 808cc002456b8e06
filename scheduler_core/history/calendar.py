"""Simulated time as Kubernetes writes it."""

from datetime import UTC, datetime, timedelta

_LAST = datetime.max.replace(tzinfo=UTC)


def date_at(start: datetime, at: int) -> datetime:
    return start.astimezone(UTC) + min(timedelta(milliseconds=at), _LAST - start)


class Calendar:
    def __init__(self, start: datetime) -> None:
        self._start = start
        self._dates: dict[int, str] = {}

    def __call__(self, at: int) -> str:
        if at not in self._dates:
            self._dates[at] = date_at(self._start, at).isoformat(timespec="seconds").replace("+00:00", "Z")
        return self._dates[at]

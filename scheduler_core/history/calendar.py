"""Simulated time as Kubernetes writes it."""

from datetime import UTC, datetime, timedelta


class Calendar:
    def __init__(self, start: datetime) -> None:
        self._start = start.astimezone(UTC).replace(tzinfo=None)
        self._dates: dict[int, str] = {}

    def __call__(self, at: int) -> str:
        if at not in self._dates:
            moment = self._start + min(timedelta(milliseconds=at), datetime.max - self._start)
            self._dates[at] = moment.isoformat(timespec="seconds") + "Z"
        return self._dates[at]

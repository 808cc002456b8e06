"""A CronJob's schedule: whether it is accepted, and its moments on the run's clock."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from scheduler_core.admission.refusals import deny, invalid
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.model.objects import Body

_WORDS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}
_MILLISECOND = timedelta(milliseconds=1)
_UNREADABLE = "schedule is not a valid cron expression"


class Schedule:
    """Raises ValueError, with the webhook's words."""

    def __init__(self, spec: Body, epoch: datetime) -> None:
        self._epoch = epoch.astimezone(UTC)
        text = (spec.get("schedule") or "").strip()
        if "TZ" in text:
            raise ValueError("schedule should not contain TZ or CRON_TZ, TZ should only be set in the timeZone field")
        try:
            self._zone = ZoneInfo(spec["timeZone"]) if spec.get("timeZone") else UTC
        except (KeyError, ValueError, OSError):
            raise ValueError("invalid timeZone") from None
        self._fields, self._period = _WORDS.get(text, text).replace("?", "*"), 0
        try:
            if text.startswith("@every "):
                self._period = max(1, parse_duration(text.removeprefix("@every ")) // SECOND) * SECOND
            else:
                CronSim(self._fields, epoch)
        except (ValueError, CronSimError):
            raise ValueError(_UNREADABLE) from None
        if not self._period and len(self._fields.split()) != 5:
            raise ValueError(_UNREADABLE)

    def latest(self, last: int, now: int) -> int | None:
        """The newest moment after the last run that has come."""
        moment = now - (now - last) % self._period if self._period else self._search(now + SECOND, backwards=True)
        return moment if moment is not None and last < moment <= now else None

    def next(self, last: int, now: int) -> int | None:
        return now + self._period - (now - last) % self._period if self._period else self._search(now)

    def _search(self, start: int, backwards: bool = False) -> int | None:
        date = (self._epoch + start * _MILLISECOND).astimezone(self._zone)
        found = next(CronSim(self._fields, date, reverse=backwards), None)
        return (found - self._epoch) // _MILLISECOND if found else None


def admit_cron_job(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    check_schema(cluster.release, "CronJob.batch.volcano.sh", name, spec)
    try:
        Schedule(spec, datetime.fromtimestamp(0, UTC))
    except ValueError as error:
        deny("cronjob", [invalid("spec.schedule", str(error))])
    return body

"""A CronJob's schedule: whether it is accepted, and its moments on the run's clock."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from scheduler_core.admission.refusals import deny, invalid
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.cron import Cron
from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason

LONGEST_NAME = 52  # leaves room for the time in a job's name
_MILLISECOND = timedelta(milliseconds=1)


def time_zone(name: str | None) -> tzinfo:
    """Raises ValueError."""
    try:
        return ZoneInfo(name) if name else UTC
    except (KeyError, ValueError, OSError):
        raise ValueError(f"unknown time zone {name}") from None


class Schedule:
    """The `schedule` and `timeZone` of a spec, as a controller reads them. Raises ValueError."""

    def __init__(self, spec: Body, epoch: datetime) -> None:
        self._epoch = epoch.astimezone(UTC)
        text, zone = spec.get("schedule") or "", time_zone(spec.get("timeZone"))
        if text.startswith(("TZ=", "CRON_TZ=")):  # no longer admitted, but an old CronJob may have it
            prefix, _, text = text.partition(" ")
            text, zone = text.strip(), time_zone(prefix.partition("=")[2])
        self._period = 0
        if text.startswith("@every "):
            self._period = max(1, parse_duration(text.removeprefix("@every ")) // SECOND) * SECOND
        else:
            self._cron = Cron(text, zone)

    def latest(self, last: int, now: int) -> int | None:
        """The newest moment after the last run that has come."""
        if self._period:
            moment: int | None = now - (now - last) % self._period
        else:
            moment = self._on_clock(self._cron.at_or_before(self._epoch + now * _MILLISECOND))
        return moment if moment is not None and last < moment else None

    def next(self, last: int, now: int) -> int | None:
        if self._period:
            return now + self._period - (now - last) % self._period
        return self._on_clock(self._cron.after(self._epoch + now * _MILLISECOND))

    def _on_clock(self, date: datetime | None) -> int | None:
        return (date - self._epoch) // _MILLISECOND if date else None


def admit_cron_job(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    check_schema(cluster.release, "CronJob.batch.volcano.sh", name, spec)
    deny("cronjob", list(_faults(name, spec)))
    return body


def _faults(name: str, spec: Body) -> Iterator[Reason]:
    schedule, zone = spec.get("schedule") or "", spec.get("timeZone")
    if "TZ" in schedule:
        message = "schedule should not contain TZ or CRON_TZ, TZ should only be set in the timeZone field"
        yield invalid("spec.schedule", message)
    else:
        try:
            Schedule({"schedule": schedule}, datetime.fromtimestamp(0, UTC))
        except ValueError:
            yield invalid("spec.schedule", "schedule is not a valid cron expression")
    if zone == "":
        yield invalid("spec.timeZone", "timeZone must be nil or non-empty string, got empty string")
    try:
        time_zone(zone)
    except ValueError:
        yield invalid("spec.timeZone", "invalid timeZone")
    if len(name) > LONGEST_NAME:
        limit = f"no more than {LONGEST_NAME} characters to accommodate job name suffix (max 63 total)"
        yield invalid("metadata.name", f"cronJob name must be {limit}")

"""The API server's checks of Kubernetes' CronJob."""

from collections.abc import Iterator
from datetime import UTC, datetime

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.admission.schedules import LONGEST_NAME, Schedule, time_zone
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.reasons import Reason

_COUNTS = ("startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit")


def admit_batch_cron_job(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    faults = list(_schedule_faults(spec, had_zone="TZ" in (dig(old, "spec", "schedule") or "")))
    faults += [
        _wrong(f"spec.{key}", spec[key], "must be greater than or equal to 0")
        for key in _COUNTS
        if (spec.get(key) or 0) < 0
    ]
    if len(name) > LONGEST_NAME:
        faults.append(_wrong("metadata.name", name, f"must be no more than {LONGEST_NAME} characters"))
    reject("CronJob.batch", name, faults)
    return body


def _schedule_faults(spec: Body, had_zone: bool) -> Iterator[Reason]:
    schedule, zone = spec.get("schedule"), spec.get("timeZone")
    if not schedule:
        yield invalid("spec.schedule", "spec.schedule: Required value")
    elif "TZ" in schedule and not had_zone:
        yield _wrong("spec.schedule", schedule, "cannot use TZ or CRON_TZ in schedule, use timeZone field instead")
    else:
        try:
            Schedule({"schedule": schedule}, datetime.fromtimestamp(0, UTC))
        except ValueError as error:
            yield _wrong("spec.schedule", schedule, str(error))
    if zone == "":
        yield _wrong("spec.timeZone", zone, "timeZone must be nil or non-empty string")
    try:
        time_zone(zone)
    except ValueError as error:
        yield _wrong("spec.timeZone", zone, str(error))


def _wrong(field: str, value: object, rule: str) -> Reason:
    shown = f'"{value}"' if isinstance(value, str) else value
    return invalid(field, f"{field}: Invalid value: {shown}: {rule}")

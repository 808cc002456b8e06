"""The tables of Kubernetes' own workloads."""

from datetime import datetime
from functools import partial

from scheduler_core.history.tables.columns import (
    AGE,
    NAME,
    NONE,
    Column,
    age_of,
    field,
    is_deleted,
    labels_text,
    selector_text,
    since,
    true_conditions,
)
from scheduler_core.model.objects import Body, dig

_JOB_STATUSES = ("Complete", "Failed", "Terminating", "Suspended", "FailureTarget", "SuccessCriteriaMet")


def _template_columns(*spec: str) -> list[Column]:
    def of_containers(key: str, body: Body, now: datetime) -> str:
        return ",".join(one.get(key) or "" for one in dig(body, *spec, "template", "spec", "containers") or [])

    return [
        Column("Containers", partial(of_containers, "name"), wide=True),
        Column("Images", partial(of_containers, "image"), wide=True),
        Column("Selector", lambda body, now: selector_text(dig(body, *spec, "selector")), wide=True),
    ]


def _count(name: str, key: str, declared: str = "integer") -> Column:
    return Column(name, field(f"status.{key}", 0), declared, shows="outcome")


def _ready(body: Body, now: datetime) -> str:
    return f"{dig(body, 'status', 'readyReplicas') or 0}/{body['spec']['replicas']}"


def _job_status(job: Body, now: datetime) -> str:
    holding = true_conditions(job) | ({"Terminating"} if is_deleted(job) else set())
    return next((word for word in _JOB_STATUSES if word in holding), "Running")


def _completions(job: Body, now: datetime) -> str:
    spec, succeeded = job["spec"], dig(job, "status", "succeeded") or 0
    if spec.get("completions") is not None:
        return f"{succeeded}/{spec['completions']}"
    return f"{succeeded}/1 of {spec['parallelism']}" if spec["parallelism"] > 1 else f"{succeeded}/1"


def _duration(job: Body, now: datetime) -> str:
    ended = dig(job, "status", "completionTime")
    return since(dig(job, "status", "startTime"), datetime.fromisoformat(ended) if ended else now, "")


_READY = Column("Ready", _ready, shows="outcome")
_TEMPLATE = _template_columns("spec")

TABLES = {
    "deployment": [
        NAME,
        _READY,
        _count("Up-to-date", "updatedReplicas", "string"),
        _count("Available", "availableReplicas", "string"),
        AGE,
        *_TEMPLATE,
    ],
    "replicaset": [
        NAME,
        Column("Desired", field("spec.replicas"), "integer"),
        _count("Current", "replicas"),
        _count("Ready", "readyReplicas"),
        AGE,
        *_TEMPLATE,
    ],
    "statefulset": [NAME, _READY, AGE, *_TEMPLATE[:2]],
    "daemonset": [
        NAME,
        Column("Desired", field("status.desiredNumberScheduled", 0), "integer"),
        _count("Current", "currentNumberScheduled"),
        _count("Ready", "numberReady"),
        _count("Up-to-date", "updatedNumberScheduled"),
        _count("Available", "numberAvailable"),
        Column("Node Selector", lambda body, now: labels_text(dig(body, "spec", "template", "spec", "nodeSelector"))),
        AGE,
        *_TEMPLATE,
    ],
    "job": [
        NAME,
        Column("Status", _job_status, shows="status"),
        Column("Completions", _completions, shows="outcome"),
        Column("Duration", _duration, shows="outcome"),
        AGE,
        *_TEMPLATE,
    ],
    "cronjob": [
        NAME,
        Column("Schedule", field("spec.schedule")),
        Column("Timezone", field("spec.timeZone", NONE)),
        Column("Suspend", lambda body, now: str(body["spec"]["suspend"]), "boolean"),
        Column("Active", lambda body, now: len(dig(body, "status", "active") or ()), "integer", shows="outcome"),
        Column("Last Schedule", age_of("status.lastScheduleTime", NONE)),
        AGE,
        *_template_columns("spec", "jobTemplate", "spec"),
    ],
}

"""What the API server fills in where a manifest is silent. Only what the simulation also takes for granted."""

from typing import Any

from scheduler_core.model.objects import Body
from scheduler_core.model.pods import CONTAINER_LISTS, DEFAULT_SCHEDULER
from scheduler_core.model.volumes import CLAIM, STORAGE_CLASS, VOLUME

_JOB = {"parallelism": 1, "backoffLimit": 6, "completionMode": "NonIndexed", "suspend": False}
_CRON_JOB = {
    "concurrencyPolicy": "Allow",
    "suspend": False,
    "successfulJobsHistoryLimit": 3,
    "failedJobsHistoryLimit": 1,
}
_FIRST_GENERATION = {"metadata": {"generation": 1}}
_DEFAULTS: dict[str, Body] = {
    "pod": {
        "spec": {"restartPolicy": "Always", "schedulerName": DEFAULT_SCHEDULER, "terminationGracePeriodSeconds": 30}
    },
    **{kind: {"spec": {}} for kind in ("node", "queue", "podgroup", "vcjob")},
    "deployment": {**_FIRST_GENERATION, "spec": {"replicas": 1, "strategy": {"type": "RollingUpdate"}}},
    "replicaset": {**_FIRST_GENERATION, "spec": {"replicas": 1}},
    "statefulset": {
        **_FIRST_GENERATION,
        "spec": {"replicas": 1, "podManagementPolicy": "OrderedReady", "updateStrategy": {"type": "RollingUpdate"}},
    },
    "daemonset": {**_FIRST_GENERATION, "spec": {"updateStrategy": {"type": "RollingUpdate"}}},
    "job": {"spec": _JOB},
    "cronjob": {"spec": _CRON_JOB},
    "leaderworkerset": {"spec": {"replicas": 1}},
    "service": {"spec": {"type": "ClusterIP"}},
    "priorityclass": {"value": 0, "preemptionPolicy": "PreemptLowerPriority"},
    CLAIM: {"spec": {"volumeMode": "Filesystem"}},
    VOLUME: {"spec": {"persistentVolumeReclaimPolicy": "Retain", "volumeMode": "Filesystem"}},
    STORAGE_CLASS: {"reclaimPolicy": "Delete", "volumeBindingMode": "Immediate"},
}


def with_defaults(kind: str, body: Body) -> Body:
    if kind not in _DEFAULTS:
        return body
    filled = _filled(body, _DEFAULTS[kind])
    stated = body.get("spec") or {}
    if kind == "pod":
        filled["spec"] |= {key: list(map(_with_requests, stated[key])) for key in CONTAINER_LISTS if stated.get(key)}
    elif kind == "job":
        if stated.get("parallelism") is None and stated.get("completions") is None:
            filled["spec"]["completions"] = 1
        if stated.get("backoffLimitPerIndex") is not None and stated.get("backoffLimit") is None:
            filled["spec"]["backoffLimit"] = 2**31 - 1
    elif kind == "deployment" and filled["spec"]["strategy"]["type"] == "RollingUpdate":
        filled = _filled(
            filled, {"spec": {"strategy": {"rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"}}}}
        )
    return filled


def _filled(stated: Any, defaults: Body) -> Body:
    filled = dict(stated or {})
    for key, default in defaults.items():
        if isinstance(default, dict):
            filled[key] = _filled(filled.get(key), default)
        elif filled.get(key) is None:
            filled[key] = default
    return filled


def _with_requests(container: Body) -> Body:
    resources = container.get("resources") or {}
    if not resources.get("limits"):
        return container
    return container | {"resources": resources | {"requests": resources["limits"] | (resources.get("requests") or {})}}

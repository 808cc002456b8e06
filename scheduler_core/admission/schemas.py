"""The bounds in Volcano's CustomResourceDefinitions, which the API server checks before any validating webhook."""

import json
import re
from collections.abc import Callable
from typing import Any

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.admission.validation.names import LABEL, SUBDOMAIN
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body
from scheduler_core.releases import Release

Rule = Callable[[str, Any], str | None]  # from a field's path and value to what is wrong with it
Schema = Rule | dict[str, "Schema"] | list["Schema"] | tuple["Schema", ...]  # of a tuple, all hold


def _between(least: int, most: int | None = None) -> Rule:
    def rule(path: str, value: int) -> str | None:
        if value < least:
            return f"Invalid value: {value}: {path} in body should be greater than or equal to {least}"
        if most is not None and value > most:
            return f"Invalid value: {value}: {path} in body should be less than or equal to {most}"
        return None

    return rule


def _one_of(*allowed: str) -> Rule:
    listed = ", ".join(map(json.dumps, allowed))
    return lambda _, value: None if value in allowed else f'Unsupported value: "{value}": supported values: {listed}'


def _no_longer_than(most: int) -> Rule:
    return lambda _, value: f"Too long: may not be more than {most} bytes" if len(value) > most else None


def _not_empty(path: str, value: str | list[Any]) -> str | None:
    return None if value else f"Invalid value: {json.dumps(value)}: {path} in body should not be empty"


def _keyed_by(**defaults: str) -> Rule:
    def rule(_: str, entries: list[Body]) -> str | None:
        if len(entries) < 2:
            return None
        keys = [{key: entry.get(key, default) for key, default in defaults.items()} for entry in entries]
        return next((f"Duplicate value: {json.dumps(key)}" for at, key in enumerate(keys) if key in keys[:at]), None)

    return rule


def _matching(pattern: str) -> Rule:
    fits = re.compile(pattern).fullmatch
    return lambda path, value: (
        None if fits(value) else f"Invalid value: \"{value}\": {path} in body should match '{pattern}'"
    )


_COUNT, _POSITIVE = _between(0), _between(1)
_NAME = _matching(f"^{SUBDOMAIN}$"), _no_longer_than(253)
_TOPOLOGY: Schema = {"mode": _one_of("hard", "soft"), "highestTierAllowed": _COUNT}
_EVENT = _one_of(
    *("*", "PodPending", "PodRunning", "PodFailed", "PodEvicted", "Unknown", "TaskCompleted", "OutOfSync"),
    *("CommandIssued", "JobUpdated", "TaskFailed"),
)
_POLICIES: Schema = [{"event": _EVENT, "events": [_EVENT]}]
_CONTAINERS: Schema = _keyed_by(name=""), [{"ports": _keyed_by(containerPort="", protocol="TCP")}]
_POD: Schema = {
    "containers": _CONTAINERS,
    "initContainers": _CONTAINERS,
    "schedulingGates": _keyed_by(name=""),
    "topologySpreadConstraints": _keyed_by(topologyKey="", whenUnsatisfiable=""),
    "volumes": _keyed_by(name=""),
}
_TASK: Schema = {
    "name": (_matching(f"^{LABEL}$"), _no_longer_than(63)),
    "template": {"spec": _POD},
    "replicas": _COUNT,
    "minAvailable": _COUNT,
    "maxRetry": _COUNT,
    "policies": _POLICIES,
    "topologyPolicy": _one_of("none", "best-effort", "restricted", "single-numa-node"),
    "partitionPolicy": {
        "totalPartitions": _POSITIVE,
        "partitionSize": _POSITIVE,
        "minPartitions": _COUNT,
        "networkTopology": _TOPOLOGY,
    },
}
_JOB: dict[str, Schema] = {
    "schedulerName": _no_longer_than(63),
    "queue": _NAME,
    "priorityClassName": _NAME,
    "minAvailable": _COUNT,
    "minSuccess": _POSITIVE,
    "maxRetry": _COUNT,
    "ttlSecondsAfterFinished": _COUNT,
    "networkTopology": _TOPOLOGY,
    "policies": _POLICIES,
    "tasks": [_TASK],
    "volumes": [{"mountPath": _matching("^[^:]+$")}],
}
_JOB_TEMPLATE = _JOB | {"tasks": (_not_empty, [_TASK])}  # of a Job without tasks, its webhook speaks
_MEMBER: Schema = {
    "type": _one_of("Node", "HyperNode"),
    "selector": {"exactMatch": {"name": _NAME}, "regexMatch": {"pattern": _not_empty}},
}
_SPECS: dict[str, Schema] = {
    "Job.batch.volcano.sh": _JOB,
    "JobTemplate.flow.volcano.sh": _JOB_TEMPLATE,
    "JobFlow.flow.volcano.sh": {
        "jobRetainPolicy": _one_of("retain", "delete"),
        "flows": [{"name": _not_empty, "patch": {"jobSpec": _JOB_TEMPLATE}}],
    },
    "PodGroup.scheduling.volcano.sh": {
        "queue": _NAME,
        "minMember": _COUNT,
        "networkTopology": _TOPOLOGY,
        "subGroupPolicy": [{"subGroupSize": _POSITIVE, "minSubGroups": _COUNT, "networkTopology": _TOPOLOGY}],
    },
    "Queue.scheduling.volcano.sh": {
        "parent": _NAME,
        "weight": _between(1, 65535),
        "priority": _COUNT,
        "dequeueStrategy": _one_of("fifo", "traverse"),
    },
    "HyperNode.topology.volcano.sh": {"tier": _COUNT, "members": [_MEMBER]},
    "CronJob.batch.volcano.sh": {
        "concurrencyPolicy": _one_of("Allow", "Forbid", "Replace"),
        "jobTemplate": {"spec": _JOB_TEMPLATE},
        "startingDeadlineSeconds": _COUNT,
        "failedJobsHistoryLimit": _COUNT,
        "successfulJobsHistoryLimit": _COUNT,
    },
}
_HOLDERS_OF_JOBS = re.compile(r"^(JobTemplate:spec|.*\.jobSpec|.*\.jobTemplate\.spec)\.")


def admit_by_schema(kind: str, cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    """For a kind that has no webhook."""
    check_schema(cluster.release, kind, name, body.get("spec") or {})
    return body


def check_schema(release: Release, kind: str, name: str, spec: Body) -> None:
    def is_bounded(field: str) -> bool:
        bound = _HOLDERS_OF_JOBS.sub("Job:spec.", kind.partition(".")[0] + ":" + re.sub(r"\d+", "", field))
        return not release.contents.lacks("bound", bound)

    found: list[tuple[str, str]] = []
    _check(_SPECS[kind], "spec", spec, found)
    reject(kind, name, [invalid(path, f"{path}: {wrong}") for path, wrong in found if is_bounded(path)])


def _check(schema: Schema, path: str, value: Any, found: list[tuple[str, str]]) -> None:
    """Adds each field that is wrong, and how."""
    if callable(schema):
        if wrong := schema(path, value):
            found.append((path, wrong))
    elif isinstance(schema, dict):
        for key, stated in value.items():
            if key in schema and stated is not None:
                _check(schema[key], f"{path}.{key}", stated, found)
    elif isinstance(schema, list):
        for index, entry in enumerate(value):
            _check(schema[0], f"{path}[{index}]", entry, found)
    else:
        for part in schema:
            _check(part, path, value, found)

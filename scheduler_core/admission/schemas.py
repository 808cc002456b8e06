"""The bounds in Volcano's CustomResourceDefinitions, which the API server checks before any validating webhook."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.admission.validation.names import LABEL, SUBDOMAIN
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import Release

Rule = Callable[[str, Any], str | None]  # from a field's path and value to what is wrong with it
Schema = Rule | dict[str, "Schema"] | list["Schema"]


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


def _matching(pattern: str) -> Rule:
    fits = re.compile(pattern).fullmatch
    return lambda path, value: (
        None if not value or fits(value) else f"Invalid value: \"{value}\": {path} in body should match '{pattern}'"
    )


_COUNT, _POSITIVE = _between(0), _between(1)
_NAME = _matching(f"^{SUBDOMAIN}$")
_TOPOLOGY: Schema = {"mode": _one_of("hard", "soft"), "highestTierAllowed": _COUNT}
_EVENT = _one_of(
    *("*", "PodPending", "PodRunning", "PodFailed", "PodEvicted", "Unknown", "TaskCompleted", "OutOfSync"),
    *("CommandIssued", "JobUpdated", "TaskFailed"),
)
_POLICIES: Schema = [{"event": _EVENT, "events": [_EVENT]}]
_TASK: Schema = {
    "name": _matching(f"^{LABEL}$"),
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
_SPECS: dict[str, Schema] = {
    "Job.batch.volcano.sh": {
        "queue": _NAME,
        "priorityClassName": _NAME,
        "minAvailable": _COUNT,
        "minSuccess": _POSITIVE,
        "maxRetry": _COUNT,
        "ttlSecondsAfterFinished": _COUNT,
        "networkTopology": _TOPOLOGY,
        "policies": _POLICIES,
        "tasks": [_TASK],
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
    "HyperNode.topology.volcano.sh": {"tier": _COUNT, "members": [{"type": _one_of("Node", "HyperNode")}]},
    "CronJob.batch.volcano.sh": {
        "concurrencyPolicy": _one_of("Allow", "Forbid", "Replace"),
        "failedJobsHistoryLimit": _COUNT,
        "successfulJobsHistoryLimit": _COUNT,
    },
}


def check_schema(release: Release, kind: str, name: str, spec: Body) -> None:
    def is_bounded(fault: Reason[codes.BadField]) -> bool:
        field = re.sub(r"\d+", "", fault.facts["field"])
        return not release.contents.lacks("bound", f"{kind.partition('.')[0]}:{field}")

    reject(kind, name, [fault for fault in _faults(_SPECS[kind], "spec", spec) if is_bounded(fault)])


def _faults(schema: Schema, path: str, value: Any) -> Iterator[Reason[codes.BadField]]:
    if isinstance(schema, dict):
        for key, stated in value.items():
            if key in schema and stated is not None:
                yield from _faults(schema[key], f"{path}.{key}", stated)
    elif isinstance(schema, list):
        for index, entry in enumerate(value):
            yield from _faults(schema[0], f"{path}[{index}]", entry)
    elif wrong := schema(path, value):
        yield invalid(path, f"{path}: {wrong}")

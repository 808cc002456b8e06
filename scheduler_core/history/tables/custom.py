"""The tables of Volcano's and the operators' kinds: the additionalPrinterColumns of their definitions."""

from datetime import datetime
from typing import Literal

from scheduler_core.history.tables.columns import NAME, Cell, Column, since
from scheduler_core.model.objects import Body, dig

_AGE = "metadata.creationTimestamp"


def _column(name: str, path: str, declared: str = "string", wide: bool = False, is_status: bool = False) -> Column:
    keys = path.split(".")

    def cell(body: Body, now: datetime) -> Cell:
        value: Cell = dig(body, *keys)
        if value is None or value == "":
            return None
        return since(str(value), now) if declared == "date" else str(value) if declared == "string" else value

    is_outcome = keys[0] == "status" and keys[1] != "minAvailable" and not keys[1].startswith("desired")
    shows: Literal["input", "outcome", "status"] = "status" if is_status else "outcome" if is_outcome else "input"
    return Column(name, cell, declared, wide, shows=shows)


def _last_condition(body: Body, now: datetime) -> Cell:
    conditions = dig(body, "status", "conditions")
    return conditions[-1].get("type") if conditions else None


_ONLY_AGE = [_column("Age", _AGE, "date")]  # what a definition without columns gets
_KUBEFLOW = [Column("State", _last_condition, shows="status"), *_ONLY_AGE]
_GANG = [
    _column("RUNNINGS", "status.running", "integer"),
    _column("AGE", _AGE, "date"),
    _column("QUEUE", "spec.queue", wide=True),
]
_ADDITIONAL = {
    "vcjob": [
        _column("STATUS", "status.state.phase", is_status=True),
        _column("minAvailable", "status.minAvailable", "integer"),
        *_GANG,
    ],
    "podgroup": [
        _column("STATUS", "status.phase", is_status=True),
        _column("minMember", "spec.minMember", "integer"),
        *_GANG,
    ],
    "queue": [_column("PARENT", "spec.parent")],
    "hypernode": [
        _column("Tier", "spec.tier"),
        _column("TierName", "spec.tierName"),
        _column("NodeCount", "status.nodeCount", "integer"),
        *_ONLY_AGE,
    ],
    "jobflow": [_column("Status", "status.state.phase", is_status=True), *_ONLY_AGE],
    **dict.fromkeys(["jobtemplate", "cronvcjob", "mpijob", "trainingruntime", "clustertrainingruntime"], _ONLY_AGE),
    **dict.fromkeys(["pytorchjob", "tfjob", "trainjob"], _KUBEFLOW),
    "rayjob": [
        _column("job status", "status.jobStatus"),
        _column("deployment status", "status.jobDeploymentStatus", is_status=True),
        _column("ray cluster name", "status.rayClusterName"),
        _column("start time", "status.startTime"),
        _column("end time", "status.endTime"),
        _column("age", _AGE, "date"),
    ],
    "raycluster": [
        _column("desired workers", "status.desiredWorkerReplicas", "integer"),
        _column("available workers", "status.availableWorkerReplicas", "integer"),
        _column("cpus", "status.desiredCPU"),
        _column("memory", "status.desiredMemory"),
        _column("gpus", "status.desiredGPU"),
        _column("tpus", "status.desiredTPU", wide=True),
        _column("status", "status.state", is_status=True),
        _column("age", _AGE, "date"),
        _column("head pod IP", "status.head.podIP", wide=True),
        _column("head service IP", "status.head.serviceIP", wide=True),
    ],
    "sparkapplication": [
        _column("Suspend", "spec.suspend", "boolean"),
        _column("Status", "status.applicationState.state", is_status=True),
        _column("Attempts", "status.executionAttempts"),
        _column("Start", "status.lastSubmissionAttemptTime"),
        _column("Finish", "status.terminationTime"),
        *_ONLY_AGE,
    ],
    "leaderworkerset": [
        _column("Ready", "status.readyReplicas", "integer"),
        _column("Desired", "spec.replicas", "integer"),
        _column("Up-to-date", "status.updatedReplicas", "integer"),
        *_ONLY_AGE,
    ],
}

TABLES = {kind: [NAME, *columns] for kind, columns in _ADDITIONAL.items()}

"""`fix`, for a huge gang and for one job in a busy day."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, Row, Words, multiple, within

_PATIENCE = 50  # times `run`


def large_gang(bench: Bench) -> Words:
    """The command for a gang of 4,096 pods with a GPU each, on 500 nodes that have 4,000."""
    nodes = {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": "gpu", "annotations": {"playground/count": "500"}},
        "status": {"allocatable": {"cpu": "96", "memory": "768Gi", "nvidia.com/gpu": "8"}},
    }
    return "fix", "vcjob/big", "-f", _written(bench, "large-gang.yaml", nodes, _job("big", 4096, "default", "0s"))


def day_with_wrong_selector(bench: Bench) -> Words:
    """The options for `day --scale 0.1`, with a job at noon that selects a zone which no node is in."""
    job = _job("lost", 2, "team0", "12h", nodeSelector={"zone": "z9"})
    job["spec"]["tasks"][0]["template"]["metadata"] = {"annotations": {"playground/run-for": "1h"}}
    return "-f", bench.workload("day", 0.1), "-f", _written(bench, "wrong-selector.yaml", job)


def gang(bench: Bench) -> Iterator[Row]:
    yield within("`fix` for a waiting gang of 4,096 pods", bench.time(*large_gang(bench)), 4)


def selector(bench: Bench) -> Iterator[Row]:
    files = day_with_wrong_selector(bench)
    run = bench.time("run", *files)
    fix = bench.time("fix", "vcjob/lost", *files, patience=math.ceil(_PATIENCE * run.released.cpu_seconds))
    yield multiple("`fix` for a job with a wrong nodeSelector, in `day --scale 0.1`", fix, 5, "`run`", run)


def _job(name: str, replicas: int, queue: str, at: str, **placement: Any) -> dict[str, Any]:
    container = {"name": "main", "image": "busybox", "resources": {"limits": {"cpu": "8", "nvidia.com/gpu": "1"}}}
    task = {"name": "worker", "replicas": replicas, "template": {"spec": {"containers": [container], **placement}}}
    return {
        "apiVersion": "batch.volcano.sh/v1alpha1",
        "kind": "Job",
        "metadata": {"name": name, "annotations": {"playground/at": at}},
        "spec": {"schedulerName": "volcano", "queue": queue, "minAvailable": replicas, "tasks": [task]},
    }


def _written(bench: Bench, name: str, *documents: dict[str, Any]) -> Path:
    path = bench.scratch / name
    path.write_text("\n---\n".join(map(json.dumps, documents)))
    return path

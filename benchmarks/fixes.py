"""`fix`, for a huge gang and for one job in a busy day."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, Row, time_command

Words = tuple[str | Path, ...]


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
    timing = time_command(*large_gang(bench))
    yield Row("`fix` for a waiting gang of 4,096 pods", "4 s", str(timing), timing.cpu_seconds <= 4)


def selector(bench: Bench) -> Iterator[Row]:
    files = day_with_wrong_selector(bench)
    run, fix = time_command("run", *files), time_command("fix", "vcjob/lost", *files)
    times = fix.cpu_seconds / run.cpu_seconds
    work = "`fix` for a job with a wrong nodeSelector, in `day --scale 0.1`"
    yield Row(work, "5 times `run`", f"{times:.1f} times ({fix})", times <= 5)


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

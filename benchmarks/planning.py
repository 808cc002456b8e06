"""Sizing one pool for a month of jobs, on two workers."""

import csv
import json
import random
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import psutil

from benchmarks.harness import COMMAND, MEGABYTE, Bench, Row, time_command
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.reading.entries import conf_map
from scheduler_core.manifests.yaml.writing import dump_scenario

_MONTH = 30 * 86_400
_GOAL_SECONDS, _GOAL_MEGABYTES = 600, 2048
_GANGS = {1: 22, 2: 16, 4: 18, 8: 18, 16: 15, 32: 8, 64: 3}  # sizes and their odds, as in `day`
_PACKING = """\
actions: enqueue, allocate, backfill
tiers:
- plugins: [{name: priority}, {name: gang}, {name: conformance}]
- plugins:
  - {name: overcommit}
  - {name: drf}
  - {name: predicates}
  - {name: proportion}
  - {name: nodeorder}
  - name: binpack
    arguments: {binpack.weight: 10, binpack.resources: nvidia.com/gpu, binpack.resources.nvidia.com/gpu: 10}
"""


def rows(bench: Bench, scale: float = 1) -> Iterator[Row]:
    path, output = bench.scratch / f"month-{scale}.yaml", bench.scratch / "plan.json"
    documents = list(month(scale))
    path.write_text(dump_scenario(documents))
    time_command("run", "-f", path, "--seed", "99", "-o", "csv", output=output)
    _add_real_waits(documents, csv.DictReader(output.read_text().splitlines()))
    path.write_text(dump_scenario(documents))
    words = ["plan", "-f", str(path), "--max-wait", "team0:p95=30m", "--pool", "gpu=h100", "--workers", "2"]
    start, megabytes = time.perf_counter(), 0.0
    with output.open("wb") as stream, psutil.Popen([*COMMAND, *words, "-o", "json"], stdout=stream) as process:
        while process.poll() is None:
            megabytes = max(megabytes, _resident(process) / MEGABYTE)
            time.sleep(0.25)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words)
    plan = json.loads(output.read_bytes())
    found = f"{plan['trials']} trials, for {plan['answers'][0]['point']['values'][0]} nodes"
    yield Row(
        f"`plan`: a pool's size for a month of {300 * scale:,.0f} nodes and {20_000 * scale:,.0f} jobs",
        "10 minutes, 2 GB",
        f"{seconds:.0f} s, {megabytes:,.0f} MB in all its processes; {found}",
        seconds <= _GOAL_SECONDS and megabytes <= _GOAL_MEGABYTES,
    )


def month(scale: float) -> Iterator[dict[str, Any]]:
    """Gangs in 8 queues ask for about three quarters of the GPU time. Two thirds of the nodes are the pool."""
    chance, nodes = random.Random(1), round(300 * scale)
    for index in range(nodes):
        labels = {"gpu": "h100" if index % 3 else "a100", "zone": f"z{index % 4}"}
        room = {"cpu": "96", "memory": "768Gi", "nvidia.com/gpu": "8"}
        yield new_manifest("node", f"node-{index}", labels=labels) | {"status": {"allocatable": room}}
    yield conf_map(_PACKING)
    for index in range(8):
        yield new_manifest("queue", f"team{index}") | {"spec": {"weight": 1 + index % 3}}
    gangs = {size: odds for size, odds in _GANGS.items() if size <= nodes / 4}
    # Small clusters get small gangs, which run longer for the same load.
    longer = _mean(_GANGS) / _mean(gangs)
    for index, at in enumerate(sorted(chance.randrange(1, _MONTH) for _ in range(round(20_000 * scale)))):
        [replicas] = chance.choices(list(gangs), list(gangs.values()))
        yield _job(f"job{index}", at, replicas, round(longer * chance.lognormvariate(8.6, 1)) + 30, chance)


def _job(name: str, at: int, replicas: int, seconds: int, chance: random.Random) -> dict[str, Any]:
    [gpus] = chance.choices([1, 2, 4, 8], [45, 25, 18, 12])
    cpu, memory = gpus * chance.choice([4, 8, 11]), gpus * chance.choice([32, 64, 90])
    limits = {"cpu": str(cpu), "memory": f"{memory}Gi", "nvidia.com/gpu": str(gpus)}
    pod = {
        "restartPolicy": "Never",
        "containers": [{"name": "main", "image": "train", "resources": {"limits": limits}}],
    }
    selector = chance.choice([{}, {"nodeSelector": {"gpu": "h100"}}])
    template = {"metadata": {"annotations": {"playground/run-for": f"{seconds}s"}}, "spec": pod | selector}
    notes = {"playground/at": f"{at}s"}
    tasks = [{"name": "worker", "replicas": replicas, "template": template}]
    spec = {"queue": f"team{chance.randrange(8)}", "minAvailable": replicas, "tasks": tasks}
    return new_manifest("vcjob", name, annotations=notes) | {"spec": spec}


def _add_real_waits(documents: list[dict[str, Any]], jobs: Iterable[dict[str, str]]) -> None:
    """A run with another seed stands in for the cluster, so that the plan has the work of checking its replay."""
    notes = {one["metadata"]["name"]: one["metadata"]["annotations"] for one in documents if one["kind"] == "Job"}
    for job in (job for job in jobs if job["state"] == "Completed"):
        started, ended = (
            round(float(job[name]) - float(job["createdSeconds"])) for name in ("startedSeconds", "endedSeconds")
        )
        notes[job["name"]]["playground/real"] = f"Completed started={started}s until={ended}s"


def _mean(odds: dict[int, int]) -> float:
    return sum(size * weight for size, weight in odds.items()) / sum(odds.values())


def _resident(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):  # one of them has just ended
        for one in (process, *process.children(recursive=True)):
            total += one.memory_info().rss
    return total

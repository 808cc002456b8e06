"""Whole commands, the reading of their files included."""

import json
from collections.abc import Iterator

from benchmarks.harness import MEGABYTE, Bench, Row, time_command
from scheduler_core.releases import resolve_release

_DUMP_MOMENT = "4h15m"  # by then `day` has made about 50 MB of objects
_DUMPED_KINDS = "nodes,pods,queues,podgroups,vcjobs,priorityclasses"


def classic(bench: Bench) -> Iterator[Row]:
    timing = bench.run(bench.classic, repeats=5)
    yield Row("`run` on a classic case", "0.5 s", str(timing), timing.seconds <= 0.5)


def burst(bench: Bench) -> Iterator[Row]:
    timing = bench.run(bench.workload("burst"), repeats=3)
    yield Row("`burst`: 10,000 pods in 500 gangs on 1,000 nodes", "3 s", str(timing), timing.seconds <= 3)


def day(bench: Bench) -> Iterator[Row]:
    timing = bench.run(bench.workload("day"))
    met = timing.seconds <= 60 and timing.megabytes <= 1024
    yield Row("`day`: 10,000 gangs, 8 queues, 1,000 nodes, 24 hours", "60 s, 1 GB", str(timing), met)


def evictions(bench: Bench) -> Iterator[Row]:
    conf = resolve_release().contents.default_configuration.replace("backfill", "backfill, preempt, reclaim", 1)
    yield _day_with(bench, "`day --scale 0.3` with preempt and reclaim added", "evictions.conf", conf, 3, scale=0.3)


def hopeless(bench: Bench) -> Iterator[Row]:
    """Each asks for one GPU more than a node has, so it passes the queue's checks and fails on every node."""
    container = {"name": "main", "image": "busybox", "resources": {"limits": {"nvidia.com/gpu": "9"}}}
    task = {"name": "worker", "replicas": 2, "template": {"spec": {"containers": [container]}}}
    jobs = [
        {
            "apiVersion": "batch.volcano.sh/v1alpha1",
            "kind": "Job",
            "metadata": {"name": f"hopeless{number}"},
            "spec": {"schedulerName": "volcano", "queue": f"team{number % 8}", "minAvailable": 2, "tasks": [task]},
        }
        for number in range(2000)
    ]
    text = "\n---\n".join(map(json.dumps, jobs))
    yield _day_with(bench, "`day` with 2,000 gangs that can never fit", "hopeless.yaml", text, 1.5)


def _day_with(bench: Bench, work: str, name: str, text: str, most_times: float, scale: float = 1) -> Row:
    extra = bench.scratch / name
    extra.write_text(text)
    day = bench.workload("day", scale)
    plain, timing = bench.run(day), bench.run(day, extra)
    times = timing.seconds / plain.seconds
    return Row(work, f"{most_times} times as long as without", f"{times:.2f} times ({timing})", times <= most_times)


def alibaba(bench: Bench) -> Iterator[Row]:
    scenario = bench.scratch / "alibaba.yaml"
    time_command("import", *sorted((bench.source / "traces/alibaba-gpu-2023").glob("*.csv")), output=scenario)
    timing = bench.run(scenario)
    yield Row("the Alibaba trace, 8,152 pods", "15 s", str(timing), timing.seconds <= 15)


def scale(bench: Bench) -> Iterator[Row]:
    small, large = bench.run(bench.workload("burst"), repeats=3), bench.run(bench.workload("burst", 10))
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    measured = f"{time:.1f} and {memory:.1f} times ({large})"
    goal = "15 times the time and 10 times the memory of `burst`"
    yield Row("`burst --scale 10`", goal, measured, time <= 15 and memory <= 10)


def dump(bench: Bench) -> Iterator[Row]:
    for form in "json", "yaml":
        path = bench.scratch / f"dump.{form}"
        time_command("get", _DUMPED_KINDS, "-f", bench.workload("day"), "--at", _DUMP_MOMENT, "-o", form, output=path)
        timing = time_command("why", "-f", path)
        work = f"`why` on a dump, {path.stat().st_size / MEGABYTE:.0f} MB as {form.upper()}"
        yield (
            Row(work, "10 s", str(timing), timing.seconds <= 10) if form == "json" else Row(work, "", str(timing), None)
        )

"""Whole commands, the reading of their files included."""

import json
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.harness import MEGABYTE, Bench, Row, multiple, time_command, times, within
from scheduler_core.releases import resolve_release

_DUMP_MOMENT = "4h15m"  # by then `day` has made about 50 MB of objects
_DUMPED_KINDS = "nodes,pods,queues,podgroups,vcjobs,priorityclasses"


def classic(bench: Bench) -> Iterator[Row]:
    yield within("`run` on a classic case", bench.run(bench.classic), 0.5)


def burst(bench: Bench) -> Iterator[Row]:
    yield within("`burst`: 10,000 pods in 500 gangs on 1,000 nodes", bench.run(bench.workload("burst")), 3)


def day(bench: Bench) -> Iterator[Row]:
    today, released = bench.run(bench.workload("day"))
    work, goal = "`day`: 10,000 gangs, 8 queues, 1,000 nodes, 24 hours", "0.6 of the release's time, 400 MB"
    share = times(today, released)
    yield Row(work, goal, f"{share:.2f} of it ({today})", share <= 0.6 and today.megabytes <= 400, str(released))


def evictions(bench: Bench) -> Iterator[Row]:
    conf = resolve_release().contents.default_configuration.replace("backfill", "backfill, preempt, reclaim", 1)
    yield _day_with(bench, "`day` with preempt and reclaim added", "evictions.conf", conf, 3)


def shapes(bench: Bench) -> Iterator[Row]:
    for name in "vgpu", "partitions", "rollout":
        small, large = (bench.run(bench.shape(name, size)) for size in (100, 1000))
        yield multiple(f"the shape `{name}` at 1,000", large, 12, "its time at 100", small)


def loop(bench: Bench) -> Iterator[Row]:
    yield within("the shape `reclaim-loop` at 30, until it is reported", bench.run(bench.shape("reclaim-loop", 30)), 3)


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


def _day_with(bench: Bench, work: str, name: str, text: str, most_times: float) -> Row:
    extra = bench.scratch / name
    extra.write_text(text)
    day = bench.workload("day")
    return multiple(work, bench.run(day, extra), most_times, "`day`", bench.run(day))


def alibaba(bench: Bench) -> Iterator[Row]:
    scenario = bench.scratch / "alibaba.yaml"
    time_command("import", *sorted((bench.source / "traces/alibaba-gpu-2023").glob("*.csv")), output=scenario)
    yield within("the Alibaba trace, 8,152 pods", bench.run(scenario), 15)


def scale(bench: Bench) -> Iterator[Row]:
    small, large = bench.run(bench.workload("burst")), bench.run(bench.workload("burst", 10))
    row = multiple("`burst --scale 10`", large, 15, "`burst`, and 10 times its memory", small)
    yield replace(row, met=row.met and large.today.megabytes <= 10 * small.today.megabytes)


def dump(bench: Bench) -> Iterator[Row]:
    for form in "json", "yaml":
        path = bench.scratch / f"dump.{form}"
        time_command("get", _DUMPED_KINDS, "-f", bench.workload("day"), "--at", _DUMP_MOMENT, "-o", form, output=path)
        work = f"`why` on a dump, {path.stat().st_size / MEGABYTE:.0f} MB as {form.upper()}"
        yield within(work, bench.time("why", "-f", path), 10 if form == "json" else None)

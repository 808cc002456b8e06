"""A day through worker, database and socket, and questions about it once it is stored."""

import resource
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from benchmarks.harness import Bench, Row, Timing
from benchmarks.serving import follow
from tests.support.clients import Remote
from tests.support.kubectl import Kubectl
from tests.support.server import Server

_MOMENTS = 12
_PASSES = 3


def rows(bench: Bench) -> Iterator[Row]:
    alone = bench.run(bench.workload("day"))
    with Server(bench.scratch / "released-worker", env=bench.released_env) as server, Remote(server.url) as remote:
        released, _ = _measure(bench, server, remote, alone.released)
    with Server(bench.scratch / "worker") as server, Remote(server.url) as remote:
        today, run = _measure(bench, server, remote, alone.today)
        yield from (replace(row, released=earlier.measured) for row, earlier in zip(today, released, strict=True))
        end = remote.run(run)["progress"]["at"]
        for moment, at in ("noon", end // 2), ("its end", end):
            yield _list_pods(Kubectl.of_run(bench.scratch, remote, run, f"at={at}ms"), moment)


def _measure(bench: Bench, server: Server, remote: Remote, alone: Timing) -> tuple[list[Row], str]:
    """The rows, and the day's run."""
    small = statistics.median(follow(remote, bench.classic.read_bytes()).total for _ in range(21))
    day = follow(remote, bench.workload("day").read_bytes())
    ratio, first = day.total / alone.seconds, day.first_changes
    measured = f"{ratio:.2f} times ({day.total:.1f} s, {day.changes:,} changes)"
    found = [
        Row("a classic case, from upload to its socket's end", "", f"{small:.2f} s", None),
        Row("`day` through worker, database and socket", "1.5 times the command line", measured, ratio <= 1.5),
        Row("its first changes, once the input is read", "2 s", f"{first:.2f} s", first <= 2),
    ]
    end = remote.run(day.run)["progress"]["at"]
    for route in "objects", "why":
        paths = [f"runs/{day.run}/{route}/?at={end * n // _MOMENTS}ms" for n in range(1, _MOMENTS + 1)]
        passes = [[_answer(server, remote, path) for path in paths] for _ in range(_PASSES)]
        cpu = statistics.median(max(one.cpu_seconds for one in answers) for answers in passes)
        wait = statistics.median(max(one.seconds for one in answers) for answers in passes)
        work = f"`{route}/?at=` on the stored `day`, worst of {_MOMENTS}"
        found.append(Row(work, "0.5 s", f"{cpu:.2f} s of the server's CPU, in {wait:.2f} s", max(cpu, wait) <= 0.5))
    return found, day.run


class _Answer(NamedTuple):
    seconds: float
    cpu_seconds: float


def _answer(server: Server, remote: Remote, path: str) -> _Answer:
    before, start = _cpu_by_process(server), time.perf_counter()
    remote.get(path).raise_for_status()
    seconds = time.perf_counter() - start
    return _Answer(seconds, sum(used - before.get(pid, 0) for pid, used in _cpu_by_process(server).items()))


def _cpu_by_process(server: Server) -> dict[int, float]:
    return {process.pid: sum(process.cpu_times()[:2]) for process in server.family()}


def _list_pods(kubectl: Kubectl, moment: str) -> Row:
    start, before = time.perf_counter(), _cpu_of_children()
    pods = kubectl("get", "pods", "-A", "--no-headers").count("\n")
    seconds, own = time.perf_counter() - start, _cpu_of_children() - before
    measured = f"{seconds:.1f} s ({pods:,} pods; kubectl's own CPU {own:.1f} s)"
    return Row(f"`kubectl get pods -A` on the stored `day`, at {moment}", "3 s", measured, seconds <= 3)


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

"""A day through worker, database and socket, and questions about it once it is stored."""

import resource
import statistics
import time
from collections.abc import Iterator

from benchmarks.harness import Bench, Row
from benchmarks.serving import follow
from tests.support.clients import Remote
from tests.support.kubectl import Kubectl
from tests.support.server import Server

_MOMENTS = 12


def rows(bench: Bench) -> Iterator[Row]:
    day = bench.workload("day")
    alone = bench.run(day).seconds
    with Server(bench.scratch / "worker") as server, Remote(server.url) as remote:
        small = [follow(remote, bench.classic.read_bytes()).total for _ in range(21)]
        yield Row("a classic case, from upload to its socket's end", "", f"{statistics.median(small):.2f} s", None)

        followed = follow(remote, day.read_bytes())
        ratio = followed.total / alone
        measured = f"{ratio:.2f} times ({followed.total:.1f} s, {followed.changes:,} changes)"
        yield Row("`day` through worker, database and socket", "1.5 times the command line", measured, ratio <= 1.5)
        first = followed.first_changes
        yield Row("its first changes, once the input is read", "2 s", f"{first:.2f} s", first <= 2)

        end = remote.run(followed.run)["progress"]["at"]
        for route in "objects", "why":
            paths = (f"runs/{followed.run}/{route}/?at={end * n // _MOMENTS}ms" for n in range(1, _MOMENTS + 1))
            worst = max(_seconds(remote, path) for path in paths)
            yield Row(
                f"`{route}/?at=` on the stored `day`, worst of {_MOMENTS}", "0.5 s", f"{worst:.2f} s", worst <= 0.5
            )

        for moment, at in ("noon", end // 2), ("its end", end):
            yield _list_pods(Kubectl.of_run(bench.scratch, remote, followed.run, f"at={at}ms"), moment)


def _seconds(remote: Remote, path: str) -> float:
    start = time.perf_counter()
    remote.get(path).raise_for_status()
    return time.perf_counter() - start


def _list_pods(kubectl: Kubectl, moment: str) -> Row:
    start, before = time.perf_counter(), _cpu_of_children()
    pods = kubectl("get", "pods", "-A", "--no-headers").count("\n")
    seconds, own = time.perf_counter() - start, _cpu_of_children() - before
    measured = f"{seconds:.1f} s ({pods:,} pods; kubectl's own CPU {own:.1f} s)"
    return Row(f"`kubectl get pods -A` on the stored `day`, at {moment}", "3 s", measured, seconds <= 3)


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime

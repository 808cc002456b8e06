"""A day through worker, database and socket, and questions about it once it is stored."""

import statistics
import time
from collections.abc import Iterator

from benchmarks.harness import Bench, Row
from benchmarks.serving import follow
from tests.support.clients import Remote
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
            yield Row(f"`{route}/?at=` on the stored `day`, worst of {_MOMENTS}", "1 s", f"{worst:.2f} s", worst <= 1)


def _seconds(remote: Remote, path: str) -> float:
    start = time.perf_counter()
    remote.get(path).raise_for_status()
    return time.perf_counter() - start

"""An instance given input that is past its limits, or near them."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import httpx
import psutil

from benchmarks.harness import MEGABYTE, Bench, Row
from benchmarks.serving import follow
from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import CLUSTER, STUCK, job, script

_ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
_EXCESSES = {
    "an alias bomb": CLUSTER + _ALIASES,
    "deep nesting": "a: " + "[" * 1_000_000,
    "`replicas: 2000000000`": CLUSTER + job("vast", 2_000_000_000),
    "`until: 100000h`": CLUSTER + script("{until: 100000h}"),
}


@dataclass
class _Watched:
    """What happened while an upload was being answered."""

    response: httpx.Response
    megabytes: float  # the peak of the web process with its readers
    slowest_read: float
    slowest_run: float


class _Peak:
    """Readers are forked, so a sum of resident sizes would count the pages that they share once for each."""

    def __init__(self) -> None:
        self.proportional = self._resident = 0

    def sample(self, processes: set[psutil.Process]) -> None:
        with suppress(psutil.Error):  # one of them has just ended
            resident = sum(process.memory_info().rss for process in processes)
            if resident > 1.05 * self._resident:  # reading it stalls the process
                proportional = sum(process.memory_full_info().pss for process in processes)
                self.proportional, self._resident = max(self.proportional, proportional), resident


def rows(bench: Bench) -> Iterator[Row]:
    large = bench.workload("day", scale=10).read_bytes()
    with Server(bench.scratch / "excess-embedded") as server:
        yield from (_refusal(server, name, text) for name, text in _EXCESSES.items())
        yield _beside_upload(server, large, "embedded")
    with Server(bench.scratch / "excess-postgres", "postgres") as server:
        yield _beside_upload(server, large, "Redis and PostgreSQL")


def _watch_upload(server: Server, text: str | bytes) -> _Watched:
    workers, peak, reads, runs = set(server.workers()), _Peak(), [0.0], [0.0]
    with ThreadPoolExecutor(2) as threads, Remote(server.url) as sender, Remote(server.url) as reader:
        follow(reader, STUCK.encode())  # a first run also waits for the readers and workers to start
        upload = threads.submit(sender.post, "scenarios/", content=text, timeout=600)

        def keep_running() -> None:
            with Remote(server.url) as remote:
                while not upload.done():
                    runs.append(follow(remote, STUCK.encode()).total)
                    time.sleep(0.2)

        running = threads.submit(keep_running)
        while not (upload.done() and peak.proportional):
            reads.append(reader.get("scenarios/").raise_for_status().elapsed.total_seconds())
            peak.sample(set(server.family()) - workers)
            time.sleep(0.05)
        running.result()
    return _Watched(upload.result(), peak.proportional / MEGABYTE, max(reads), max(runs))


def _refusal(server: Server, name: str, text: str) -> Row:
    watched = _watch_upload(server, text)
    response, seconds = watched.response, watched.response.elapsed.total_seconds()
    refused = response.status_code == 400 and "PLAYGROUND_MAX_" in response.text
    measured = f"{response.status_code} in {seconds:.2f} s, {watched.megabytes:.0f} MB"
    return Row(f"refusing {name}", "5 s, 500 MB", measured, refused and seconds < 5 and watched.megabytes < 500)


def _beside_upload(server: Server, text: bytes, mode: str) -> Row:
    watched = _watch_upload(server, text)
    seconds = watched.response.raise_for_status().elapsed.total_seconds()
    measured = (
        f"at worst {watched.slowest_read:.2f} s for a read and {watched.slowest_run:.2f} s from submit to done; "
        f"the upload took {seconds:.0f} s and {watched.megabytes:,.0f} MB"
    )
    work = f"others while {len(text) / MEGABYTE:.0f} MB of YAML is uploaded, {mode}"
    return Row(work, "2 s", measured, max(watched.slowest_read, watched.slowest_run) < 2)

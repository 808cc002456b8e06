"""One user's runs, while another asks for more than their share. Both come from one address."""

import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx

from benchmarks.harness import MEGABYTE, Bench, Row
from benchmarks.serving import follow
from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import STUCK

_SCALE_OF_SIX_SECONDS = 0.13
_SECONDS_OF_ABUSE = 15
_DEFAULT_WORKERS = {"PLAYGROUND_LONG_WORKERS": ""}

Abuse = Callable[[Remote], None]  # one round of it


def rows(bench: Bench) -> Iterator[Row]:
    medium = bench.workload("day", _SCALE_OF_SIX_SECONDS).read_bytes()
    inputs = bench.source / "faults/input"
    abuses: dict[str, Abuse] = {
        "three clients that ask for 4,096 wide pods as YAML and leave": partial(
            _ask_and_leave, (inputs / "wide-pods.yaml").read_bytes()
        ),
        "two runs of `partitions 1000` at a time": partial(
            _run_twice, bench.shape("partitions", 1000).read_bytes(), ""
        ),
        "two of `reclaim-loop 30`, with `until`": partial(
            _run_twice, bench.shape("reclaim-loop", 30).read_bytes(), "50m"
        ),
        "uploads that each store 0.6 MB": partial(_upload_many, (inputs / "small-big.yaml").read_bytes()),
    }
    with Server(bench.scratch / "neighbours", env=_DEFAULT_WORKERS) as server:
        yield from _beside_sweep(server, medium)
        for name, abuse in abuses.items():
            yield _beside(server, name, abuse)


def _beside_sweep(server: Server, medium: bytes) -> Iterator[Row]:
    with Remote(server.url) as neighbour, Remote(server.url) as user:
        follow(user, STUCK.encode())  # the server is warm from here on
        alone = follow(neighbour, medium)
        sweep = neighbour.post(f"runs/{alone.run}/compare/?wait=3s", json={"seeds": 50}).raise_for_status().json()
        beside = follow(user, medium).total
        measured = f"{beside:.1f} s; {alone.total:.1f} s alone"
        yield Row("a run beside another user's sweep of 50 seeds", "15 s, for 6 s alone", measured, beside < 15)
        yield _beside(server, "that sweep", lambda _: time.sleep(1))
        neighbour.post(f"analyses/{sweep['id']}/cancel/").raise_for_status()


def _beside(server: Server, name: str, abuse: Abuse) -> Row:
    def keep_abusing() -> None:
        end = time.monotonic() + _SECONDS_OF_ABUSE
        with Remote(server.url) as neighbour:
            while time.monotonic() < end:
                abuse(neighbour)
            neighbour.headers["X-CSRFToken"] = neighbour.cookies.get("csrftoken") or ""
            for scenario in neighbour.get("scenarios/?limit=1000").json()["results"]:
                neighbour.delete(f"scenarios/{scenario['id']}/").raise_for_status()

    seconds, megabytes = [], 0.0
    with ThreadPoolExecutor() as threads, Remote(server.url) as user:
        abusing = threads.submit(keep_abusing)
        while not abusing.done():
            start = time.perf_counter()
            user.get(f"runs/{follow(user, STUCK.encode()).run}/why/").raise_for_status()
            seconds.append(time.perf_counter() - start)
            megabytes = max(megabytes, server.process.memory_info().rss / MEGABYTE)
            time.sleep(0.1)
        abusing.result()
    p95 = statistics.quantiles(seconds, n=20)[-1]
    measured = f"p95 {p95:.2f} s, worst {max(seconds):.2f} s, {len(seconds)} runs; {megabytes:.0f} MB"
    return Row(f"tiny runs beside {name}", "p95 1 s, 500 MB", measured, p95 < 1 and megabytes < 500)


def _ask_and_leave(text: bytes, neighbour: Remote) -> None:
    path = f"runs/{follow(neighbour, text).run}/objects/?output=yaml"

    def ask(patience: float) -> None:
        with suppress(httpx.TimeoutException):
            neighbour.get(path, timeout=patience).raise_for_status()

    with ThreadPoolExecutor() as threads:
        list(threads.map(ask, [2, 4, 6]))


def _run_twice(text: bytes, until: str, neighbour: Remote) -> None:
    options = {"until": until} if until else {}
    created = [neighbour.post("scenarios/", params=options, content=text).raise_for_status().json() for _ in range(2)]
    for scenario in created:
        if (run := neighbour.finished(scenario["run"]["id"]))["status"] != "done":
            raise RuntimeError(f"the run is {run['status']}: {run['stopped']}")


def _upload_many(text: bytes, neighbour: Remote) -> None:
    for _ in range(10):
        neighbour.submit(text)
    time.sleep(1)

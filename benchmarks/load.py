"""An instance under load, and under input that is past its limits. Clients and servers share the machine."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

import playground
from benchmarks.harness import MEGABYTE, Bench, Row
from tests.support.clients import Remote
from tests.support.deployment import Deployment
from tests.support.server import Server
from tests.support.texts import CLUSTER, busy, job, script

CLASS_SECONDS, SECONDS_BETWEEN_RUNS = 60, 10
VIEWERS = 500
_LESSONS = sorted(Path(playground.__file__).parent.glob("lessons/*/scenario.yaml"))
_ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
_EXCESSES = {
    "an alias bomb": CLUSTER + _ALIASES,
    "deep nesting": "a: " + "[" * 1_000_000,
    "`replicas: 2000000000`": CLUSTER + job("vast", 2_000_000_000),
    "`until: 100000h`": CLUSTER + script("{until: 100000h}"),
}


def rows(bench: Bench) -> Iterator[Row]:
    day = bench.workload("day").read_bytes()
    folder = bench.scratch / "load"
    folder.mkdir()
    with Deployment(folder) as deployment:
        yield asyncio.run(_class(deployment.url, day, 100, "Redis and PostgreSQL"))
        yield asyncio.run(_audience(deployment.url))
    with Server(folder) as server:
        yield from (_refusal(server, name, text) for name, text in _EXCESSES.items())
        yield _beside_upload(server, bench.workload("day", scale=10).read_bytes())
        yield asyncio.run(_class(server.url, day, 30, "embedded"))
        locked = server.log.read_text().count("database is locked")
        yield Row('"database is locked" in that log', "none", str(locked), not locked)


async def _followed(url: str, run: str) -> tuple[str, int, int]:
    """Its last status, how many changes that names, and the number of the last one that came."""
    page = '"seq":0,'
    async with connect(
        f"{url.replace('http', 'ws')}/ws/runs/{run}/", proxy=None, max_size=None, open_timeout=60
    ) as socket:
        async for message in socket:
            page = message if isinstance(message, str) and message.startswith('{"type":"changes"') else page
    last = json.loads(message)["run"]
    return last["status"], last["progress"]["changes"], int(page.rpartition('"seq":')[2].partition(",")[0])


async def _pupil(url: str, number: int, waits: list[float], errors: list[str]) -> None:
    """Makes a scenario, then edits it every ten seconds, following each run and reading its findings."""
    rng = random.Random(number)
    start = time.perf_counter() + rng.uniform(0, SECONDS_BETWEEN_RUNS)
    method, path = "POST", "scenarios/"
    async with httpx.AsyncClient(base_url=f"{url}/api/v1/", trust_env=False, verify=False, timeout=60) as client:
        for offset in range(0, CLASS_SECONDS, SECONDS_BETWEEN_RUNS):
            await asyncio.sleep(start + offset - time.perf_counter())
            try:
                text = rng.choice(_LESSONS).read_bytes()
                saved = (await client.request(method, f"{path}?draft=true", content=text)).raise_for_status().json()
                if "token" in saved:
                    client.headers["Authorization"] = f"Bearer {saved['token']}"
                    method, path = "PUT", f"scenarios/{saved['id']}/"
                status, count, last = await _followed(url, saved["run"]["id"])
                waits.append(time.perf_counter() - start - offset)
                (await client.get(f"runs/{saved['run']['id']}/findings/")).raise_for_status()
                errors += [f"{status} with {last} of {count} changes"] * (status != "done" or last != count)
            except Exception as error:
                errors.append(repr(error))


async def _class(url: str, day: bytes, size: int, mode: str) -> Row:
    waits: list[float] = []
    errors: list[str] = []

    def keep_a_day_running(until: float) -> None:
        with Remote(url) as remote:
            while time.monotonic() < until:
                if (status := remote.finished(remote.submit(day))["status"]) != "done":
                    errors.append(f"the day is {status}")

    beside = asyncio.to_thread(keep_a_day_running, time.monotonic() + CLASS_SECONDS)
    await asyncio.gather(beside, *(_pupil(url, number, waits, errors) for number in range(size)))
    p95 = statistics.quantiles(waits, n=20)[-1]
    measured = f"p95 {p95:.2f} s, median {statistics.median(waits):.2f} s; {len(waits)} runs, {len(errors)} errors"
    work = f"a class of {size} beside a `day`, {mode}"
    return Row(work, "p95 2 s, no error", " ".join([measured, *errors[:1]]), p95 < 2 and not errors)


async def _audience(url: str) -> Row:
    start = time.perf_counter()
    with Remote(url) as remote:
        run = remote.submit(busy(300))
    ends = await asyncio.gather(*(_followed(url, run) for _ in range(VIEWERS)))
    whole = sum(status == "done" and last == count for status, count, last in ends)
    measured = f"{whole} had all {ends[0][1]:,} changes in {time.perf_counter() - start:.1f} s"
    return Row(f"{VIEWERS} viewers of one run", "all get it", measured, whole == VIEWERS)


def _watch_upload(server: Server, text: str | bytes) -> tuple[httpx.Response, float, float, float]:
    """Its answer and seconds, the peak memory of the web process with its reader, and the slowest other request."""
    workers, memory, slowest = set(server.workers()), 0, 0.0
    with ThreadPoolExecutor(1) as threads, Remote(server.url) as sender, Remote(server.url) as other:
        upload = threads.submit(sender.post, "scenarios/", content=text, timeout=600)
        while not (upload.done() and memory):
            slowest = max(slowest, other.get("scenarios/").elapsed.total_seconds())
            processes = [
                process.as_dict(["memory_info"]) for process in set(server.family()) - workers if process.is_running()
            ]
            memory = max(memory, sum(info["memory_info"].rss for info in processes if info["memory_info"]))
            time.sleep(0.02)
    return upload.result(), upload.result().elapsed.total_seconds(), memory / MEGABYTE, slowest


def _refusal(server: Server, name: str, text: str) -> Row:
    response, seconds, megabytes, _ = _watch_upload(server, text)
    refused = response.status_code == 400 and "PLAYGROUND_MAX_" in response.text
    measured = f"{response.status_code} in {seconds:.2f} s, {megabytes:.0f} MB"
    return Row(f"refusing {name}", "5 s, 500 MB", measured, refused and seconds < 5 and megabytes < 500)


def _beside_upload(server: Server, text: bytes) -> Row:
    response, seconds, megabytes, slowest = _watch_upload(server, text)
    created = response.raise_for_status().json()
    with Remote(server.url, headers={"Authorization": f"Bearer {created['token']}"}) as remote:
        remote.post(f"runs/{created['run']['id']}/cancel/")
    measured = f"{slowest:.2f} s at worst; reading took {seconds:.0f} s and {megabytes:,.0f} MB"
    return Row(f"other requests while {len(text) / MEGABYTE:.0f} MB of YAML is read", "", measured, None)

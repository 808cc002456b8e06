"""An instance under load. Clients and servers share the machine."""

import asyncio
import itertools
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

import playground
from benchmarks.harness import Bench, Row
from tests.support.clients import Remote
from tests.support.deployment import Deployment
from tests.support.server import Server
from tests.support.texts import busy

SECONDS_BETWEEN_RUNS = 10
VIEWERS = 500
_LESSONS = sorted(Path(playground.__file__).parent.glob("lessons/*/scenario.yaml"))


def rows(bench: Bench) -> Iterator[Row]:
    day = bench.workload("day").read_bytes()
    folder = bench.scratch / "load"
    folder.mkdir()
    with Deployment(folder) as deployment:
        yield asyncio.run(_class(deployment.url, day, 100, "Redis and PostgreSQL"))
        yield asyncio.run(_audience(deployment.url))
    with Server(folder) as server:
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


async def _pupil(url: str, number: int, over: Callable[[], bool], waits: list[float], errors: list[str]) -> None:
    """Makes a scenario, then edits it every ten seconds, following each run and reading its findings."""
    rng = random.Random(number)
    start = time.perf_counter() + rng.uniform(0, SECONDS_BETWEEN_RUNS)
    method, path = "POST", "scenarios/"
    async with httpx.AsyncClient(base_url=f"{url}/api/v1/", trust_env=False, verify=False, timeout=60) as client:
        for offset in itertools.count(0, SECONDS_BETWEEN_RUNS):
            await asyncio.sleep(start + offset - time.perf_counter())
            if over():
                return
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
    """It lasts from the day's upload to its end."""
    waits: list[float] = []
    errors: list[str] = []

    def run_the_day() -> float:
        start = time.perf_counter()
        with Remote(url) as remote:
            run = remote.post("scenarios/", content=day, timeout=600).raise_for_status().json()["run"]["id"]
            messages, _ = remote.conversation(f"runs/{run}/?changes=false")
        if (status := messages[-1]["run"]["status"]) != "done":
            errors.append(f"the day is {status}")
        return time.perf_counter() - start

    beside = asyncio.create_task(asyncio.to_thread(run_the_day))
    await asyncio.gather(*(_pupil(url, number, beside.done, waits, errors) for number in range(size)))
    p95 = statistics.quantiles(waits, n=20)[-1]
    measured = (
        f"p95 {p95:.2f} s, median {statistics.median(waits):.2f} s, worst {max(waits):.2f} s; "
        f"{len(waits):,} runs, {len(errors)} errors; the day took {beside.result():.0f} s"
    )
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

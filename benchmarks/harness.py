"""What the benchmarks share: the workloads, and a stopwatch for whole commands, of today's code and of a release's."""

import os
import resource
import signal
import subprocess
import sys
import time
import tomllib
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from conformance.corpus import SCENARIOS

COMMAND = (sys.executable, "-m", "playground.cli")
MEGABYTE = 1024 * 1024
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


_REPEATS = 3
_ONCE_ABOVE = 300  # seconds of CPU

Words = tuple[str | Path, ...]


@dataclass(frozen=True)
class Row:
    work: str
    goal: str
    measured: str
    met: bool | None  # None where there is no goal
    released: str = ""  # the same, for the release


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float  # well below `seconds` when something else kept the machine busy
    megabytes: float
    was_stopped: bool = False

    def __str__(self) -> str:
        cpu = f"{self.cpu_seconds:,.0f}" if self.cpu_seconds >= 100 else f"{self.cpu_seconds:.3g}"
        return f"stopped after {cpu} s" if self.was_stopped else f"{cpu} s, {self.megabytes:,.0f} MB"


class Timings(NamedTuple):
    today: Timing
    released: Timing


def time_command(
    *words: str | Path, output: Path | None = None, env: dict[str, str] | None = None, most_cpu: int | None = None
) -> Timing:
    """One `volcano-playground` process, from its start to its exit. It is stopped after `most_cpu` seconds."""

    def limit() -> None:
        if most_cpu:
            resource.setrlimit(resource.RLIMIT_CPU, (most_cpu, most_cpu))

    with open(output or os.devnull, "wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen([*COMMAND, *words], stdout=stream, env=os.environ | (env or {}), preexec_fn=limit)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode, cpu_seconds = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime
    was_stopped = most_cpu is not None and process.returncode in (-signal.SIGXCPU, -signal.SIGKILL)
    if process.returncode and not was_stopped:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Timing(seconds, cpu_seconds, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / MEGABYTE, was_stopped)


def times(one: Timing, other: Timing) -> float:
    return one.cpu_seconds / other.cpu_seconds


def within(work: str, timings: Timings, seconds: float | None) -> Row:
    today, released = timings
    goal, met = (f"{seconds} s", today.cpu_seconds <= seconds) if seconds else ("", None)
    return Row(work, goal, str(today), met, str(released))


def multiple(work: str, timings: Timings, most: float, of: str, bases: Timings) -> Row:
    today, released = (
        f"{'over ' * timing.was_stopped}{times(timing, base):.3g} times ({timing})"
        for timing, base in zip(timings, bases, strict=True)
    )
    return Row(work, f"{most} times {of}", today, times(timings.today, bases.today) <= most, released)


@dataclass
class Bench:
    source: Path  # holds bench/workload.py and traces/
    scratch: Path
    release: str  # the commit to measure beside today's code
    _timings: dict[Words, Timings] = field(default_factory=dict)

    @cached_property
    def released_env(self) -> dict[str, str]:
        """With which a command runs the release's code, on the dependencies that it asks for."""
        folder = self.scratch / "released"
        folder.mkdir()
        archive = subprocess.check_output(["git", "archive", self.release], cwd=Path(__file__).parent.parent)
        subprocess.run(["tar", "-xf", "-"], input=archive, cwd=folder, check=True)
        dependencies = tomllib.loads((folder / "pyproject.toml").read_text())["project"]["dependencies"]
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder, *dependencies], check=True)
        # Both, or under PYTHONDONTWRITEBYTECODE one of them would be timed with its compilation.
        today = [Path(__file__).parent.parent / package for package in ("playground", "scheduler_core")]
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder, *today], check=True)
        return {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}

    @property
    def classic(self) -> Path:
        return SCENARIOS / "classic-zombie-blocks-gang.yaml"

    def workload(self, name: str, scale: float = 1) -> Path:
        """`burst` or `day`."""
        path = self.scratch / f"{name}-{scale}.yaml"
        if not path.exists():
            script = self.source / "bench/workload.py"
            path.write_bytes(subprocess.check_output([sys.executable, script, name, "--scale", str(scale)]))
        return path

    def shape(self, name: str, size: int) -> Path:
        path = self.scratch / f"{name}-{size}.json"
        if not path.exists():
            path.write_bytes(
                subprocess.check_output([sys.executable, self.source / "bench/shapes.py", name, str(size)])
            )
        return path

    def run(self, *files: Path) -> Timings:
        return self.time("run", *(word for file in files for word in ("-f", file)))

    def time(self, *words: str | Path, patience: int | None = None) -> Timings:
        """The median by CPU time, with the two taking turns. It is measured once, however many rows ask.

        The release is stopped after `patience` seconds.
        """
        if words not in self._timings:
            env = self.released_env  # which also compiles today's code
            today: list[Timing] = []
            released: list[Timing] = []
            for _ in range(_REPEATS):
                if _is_worth_another(today):
                    today.append(time_command(*words))
                if _is_worth_another(released):
                    released.append(time_command(*words, env=env, most_cpu=patience))
            self._timings[words] = Timings(_median(today), _median(released))
        return self._timings[words]


def _is_worth_another(timings: list[Timing]) -> bool:
    return not timings or not (timings[0].was_stopped or timings[0].cpu_seconds > _ONCE_ABOVE)


def _median(timings: list[Timing]) -> Timing:
    return sorted(timings, key=attrgetter("cpu_seconds"))[len(timings) // 2]

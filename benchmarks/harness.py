"""What the benchmarks share: the workloads, and a stopwatch for whole commands."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from conformance.corpus import SCENARIOS

COMMAND = (sys.executable, "-m", "playground.cli")
MEGABYTE = 1024 * 1024
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Row:
    work: str
    goal: str
    measured: str
    met: bool | None  # None where there is no goal


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float  # well below `seconds` when something else kept the machine busy
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.cpu_seconds:.3g} s of CPU, {self.megabytes:,.0f} MB"


def time_command(*words: str | Path, output: Path | None = None) -> Timing:
    """One `volcano-playground` process, from its start to its exit."""
    with open(output or os.devnull, "wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen([*COMMAND, *words], stdout=stream)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / MEGABYTE)


@dataclass
class Bench:
    source: Path  # holds bench/workload.py and traces/
    scratch: Path
    _runs: dict[tuple[Path, ...], Timing] = field(default_factory=dict)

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

    def run(self, *files: Path, repeats: int = 1) -> Timing:
        """The median time of `run` on these files. It is measured once, however many rows ask."""
        if files not in self._runs:
            words = [word for file in files for word in ("-f", str(file))]
            timings = [time_command("run", *words) for _ in range(repeats)]
            median = statistics.median_low(timing.seconds for timing in timings)
            self._runs[files] = next(timing for timing in timings if timing.seconds == median)
        return self._runs[files]

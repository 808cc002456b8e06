"""What the findings add to a big run. Both are timed in one process, by its CPU time."""

import gc
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.harness import Bench, Row
from scheduler_core import SourceFile, State, load, simulate


def rows(bench: Bench, scale: float = 1) -> Iterator[Row]:
    # A command's peak memory is never below that of the process that starts it, so this one must stay small.
    with ProcessPoolExecutor(1) as pool:
        yield pool.submit(_row, bench.workload("day", scale)).result()


def _row(path: Path) -> Row:
    gc.set_threshold(200_000, 20, 50)  # as the command line does
    start = time.process_time()
    run = simulate(load([SourceFile(path.name, path.read_text())]))
    simulating = time.process_time() - start
    folding = _seconds(lambda: State(run.changes))  # any account of a run takes this much
    finding = _seconds(lambda: run.findings) - folding
    share = finding / (simulating + folding)
    measured = f"{share:.1%} ({finding:.2f} s beside {simulating + folding:.1f} s of CPU)"
    return Row("the findings of `day`", "a tenth of its time", measured, share <= 0.1)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start

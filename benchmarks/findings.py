"""What the findings add to a big run. Both are timed in one process, by its CPU time."""

import gc
import time
from collections.abc import Callable, Iterator

from benchmarks.harness import Bench, Row
from scheduler_core import SourceFile, State, load, simulate


def rows(bench: Bench, scale: float = 1) -> Iterator[Row]:
    path = bench.workload("day", scale)
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000, 20, 50)  # as the command line does
    start = time.process_time()
    run = simulate(load([SourceFile(path.name, path.read_text())]))
    simulating = time.process_time() - start
    folding = _seconds(lambda: State(run.changes))  # any account of a run takes this much
    finding = _seconds(lambda: run.findings) - folding
    gc.set_threshold(*thresholds)
    share = finding / (simulating + folding)
    measured = f"{share:.1%} ({finding:.2f} s beside {simulating + folding:.1f} s of CPU)"
    yield Row("the findings of `day`", "a tenth of its time", measured, share <= 0.1)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start

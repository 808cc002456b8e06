"""The table of a comparison: a row to a measure, a value to a run."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from scheduler_core.analysis.compare.differences import Fate, Row, Summary
from scheduler_core.analysis.metrics import percentile

Value = float | None
Measure = tuple[str, str, str, Value]  # key, label, unit, value


def wait_of(fate: Fate, otherwise: Value = None) -> Value:
    """From submission, or from 0 s for what a dump brought. What was running then has no wait that we know of."""
    if fate["started"] is None:
        return otherwise
    return None if fate["created"] < 0 == fate["started"] else float(fate["started"] - max(fate["created"], 0))


def _waits(fates: Sequence[Fate]) -> list[float]:
    return [wait for wait in map(wait_of, fates) if wait is not None]


def _overall(run: Summary) -> Iterator[Measure]:
    fates = list(run["jobs"].values())
    waits = _waits(fates)
    ends = [fate["ended"] for fate in fates if fate["ended"] is not None]
    makespan = max(ends) - max(0, min(fate["created"] for fate in fates)) if ends else None
    yield "jobs", "Jobs", "count", len(fates)
    yield "neverStarted", "Jobs that never started", "count", sum(fate["started"] is None for fate in fates)
    yield "finished", "Jobs that finished", "count", len(ends)
    yield "waitMedian", "Wait, median", "ms", percentile(waits, 0.5)
    yield "waitP95", "Wait, p95", "ms", percentile(waits, 0.95)
    yield "waitLongest", "Wait, longest", "ms", percentile(waits, 1)
    yield "makespan", "Makespan", "ms", makespan
    for resource in sorted(run["use"]):
        yield f"use:{resource}", f"Use of {resource}, mean", "ratio", run["use"][resource]
        yield f"peak:{resource}", f"Use of {resource}, peak", "ratio", run["peak"].get(resource, 0)
    yield "gpusStranded", "GPUs stranded, mean", "gpus", run["gpusStranded"]
    yield "evictions", "Pods evicted", "count", run["evictions"]
    yield "podHoursLost", "Work lost, pod-hours", "pod-hours", run["podHoursLost"]
    yield "gpuHoursLost", "Work lost, GPU-hours", "gpu-hours", run["gpuHoursLost"]


def _of_queue(queue: str, run: Summary) -> Iterator[Measure]:
    fates = [fate for fate in run["jobs"].values() if fate["queue"] == queue]
    yield "share", f"Queue {queue}: share", "ratio", run["share"].get(queue, 0)
    yield "waitP95", f"Queue {queue}: wait, p95", "ms", percentile(_waits(fates), 0.95)


def metric_rows(runs: Sequence[Sequence[Summary]]) -> list[Row]:
    """`runs` holds each variant's seeds. `values` are the first seed's, and `ranges` the least and most of all."""
    queues = {fate["queue"] for seeded in runs for fate in seeded[0]["jobs"].values() if fate["queue"]}
    rows = _rows(runs, None, _overall)
    for queue in sorted(queues):
        rows += _rows(runs, queue, partial(_of_queue, queue))
    return rows


def _rows(
    runs: Sequence[Sequence[Summary]], queue: str | None, measure: Callable[[Summary], Iterator[Measure]]
) -> list[Row]:
    found: defaultdict[tuple[str, str, str], dict[tuple[int, int], Value]] = defaultdict(dict)
    for run, seeded in enumerate(runs):
        for seed, summary in enumerate(seeded):
            for key, label, unit, value in measure(summary):
                found[key, label, unit][run, seed] = value
    rows = []
    for (key, label, unit), values in found.items():
        known = [[v for (whose, _), v in values.items() if whose == run and v is not None] for run in range(len(runs))]
        if any(known):
            row: dict[str, Any] = {"key": key, "label": label, "unit": unit, "queue": queue}
            row["values"] = [values.get((run, 0)) for run in range(len(runs))]
            row["ranges"] = [[min(seen), max(seen)] if seen else None for seen in known]
            rows.append(row)
    return rows

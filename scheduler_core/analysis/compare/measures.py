"""The table of a comparison: a row to a measure, a value to a run."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from scheduler_core.analysis.compare.differences import Row, Summary, waits_of
from scheduler_core.analysis.waits import Bounds

Value = float | Bounds | None
Measure = tuple[str, str, str, Value]  # key, label, unit, value


def _overall(run: Summary) -> Iterator[Measure]:
    fates = [fate for job, fate in run["jobs"].items() if job not in run["undetermined"]]
    waits, undetermined = waits_of(run), len(run["jobs"]) - len(fates)
    ends = [fate["ended"] for fate in fates if fate["ended"] is not None]
    makespan = max(ends) - max(0, min(fate["created"] for fate in fates)) if ends else None

    def of_known(count: int) -> Value:
        return Bounds(count, count + undetermined) if undetermined else count

    yield "jobs", "Jobs", "count", len(run["jobs"])
    yield "undetermined", "Jobs whose outcome is undetermined", "count", undetermined or None
    yield "neverStarted", "Jobs that never started", "count", of_known(sum(fate["started"] is None for fate in fates))
    yield "finished", "Jobs that finished", "count", of_known(len(ends))
    yield "waitMedian", "Wait, median", "ms", waits.percentile(0.5)
    yield "waitP95", "Wait, p95", "ms", waits.percentile(0.95)
    yield "waitLongest", "Wait, longest", "ms", waits.percentile(1)
    yield "makespan", "First submission to last job's end", "ms", makespan
    for resource in sorted(run["use"]):
        yield f"use:{resource}", f"Use of {resource}, mean", "ratio", run["use"][resource]
        yield f"peak:{resource}", f"Use of {resource}, peak", "ratio", run["peak"].get(resource, 0)
    yield "gpusStranded", "GPUs idle while jobs wait, mean", "gpus", run["gpusStranded"]
    yield "evictions", "Pods evicted", "count", run["evictions"]
    yield "podHoursLost", "Work lost, pod-hours", "pod-hours", run["podHoursLost"]
    yield "gpuHoursLost", "Work lost, GPU-hours", "gpu-hours", run["gpuHoursLost"]


def _of_queue(queue: str, run: Summary) -> Iterator[Measure]:
    yield "share", f"Queue {queue}: share", "ratio", run["share"].get(queue, 0)
    yield "waitP95", f"Queue {queue}: wait, p95", "ms", waits_of(run, queue).percentile(0.95)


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
        known = [
            [_least(value) for (whose, _), value in values.items() if whose == run and value is not None]
            for run in range(len(runs))
        ]
        if any(known):
            firsts = [values.get((run, 0)) for run in range(len(runs))]
            row: Row = {"key": key, "label": label, "unit": unit, "queue": queue}
            row["values"] = [None if value is None else _finite(_least(value)) for value in firsts]
            row["bounds"] = list(map(_bound, firsts))
            row["ranges"] = [[_finite(min(seen)), _finite(max(seen))] if seen else None for seen in known]
            rows.append(row)
    return rows


def _least(value: float | Bounds) -> float:
    return value.least if isinstance(value, Bounds) else value


def _finite(value: float) -> float | None:
    """JSON has no infinity."""
    return None if value == math.inf else value


def _bound(value: Value) -> str | None:
    if not isinstance(value, Bounds) or value.least == value.most < math.inf:
        return None
    return "endless" if value.least == math.inf else "at-least"

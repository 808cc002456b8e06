"""The accuracy of a replay, for a terminal."""

from collections.abc import Iterator, Sequence

from playground.cli.output import paragraph, table
from scheduler_core.analysis.accuracy.figures import PERIODS
from scheduler_core.analysis.accuracy.results import Accuracy, QueueAccuracy, SeedRange, WaitPair
from scheduler_core.model.durations import rough_duration
from scheduler_core.wording.phrases import counted, short_ref

_BAR = 50
_LEVELS = "▁▂▃▄▅▆▇█"
_MOST_CHARTED = 12
_MOST_JOBS = 5


def accuracy_text(report: Accuracy) -> str:
    overall = report["overall"]
    parts = [report["summary"]]
    if overall:
        rows = [*report["queues"], *[overall] * (len(report["queues"]) != 1)]
        largest = sorted(report["queues"], key=lambda row: -row["jobs"])[:_MOST_CHARTED]
        charted = [row for row in rows if row is overall or row in largest]
        parts += [_table(rows), _bars(charted), _over_time(overall), *_differences(report)]
    if report["notes"]:
        parts.append("\n".join(["Notes", *map(paragraph, report["notes"])]))
    return "\n\n".join(parts)


def _name(row: QueueAccuracy) -> str:
    return row["queue"] or "(all)"


def _ranged(waits: SeedRange) -> str:
    least, mean, most = map(rough_duration, (waits["least"], waits["mean"], waits["most"]))
    return mean if least == most else f"{mean} ({least} to {most})"


def _sides(waits: WaitPair) -> tuple[str, str]:
    return rough_duration(waits["real"]), _ranged(waits["simulated"])


def _table(rows: Sequence[QueueAccuracy]) -> str:
    head = ("QUEUE", "JOBS", "REAL MEAN", "REPLAY", "ERROR", "REAL P95", "REPLAY")
    errors = ["-" if row["error"] is None else f"{row['error']:+z.0%}" for row in rows]
    cells = [
        (_name(row), f"{row['jobs']:,}", *_sides(row["mean"]), error, *_sides(row["p95"]))
        for row, error in zip(rows, errors, strict=True)
    ]
    return table([head, *cells])


def _bars(rows: Sequence[QueueAccuracy]) -> str:
    step = max(max(row["mean"]["real"], row["mean"]["simulated"]["most"], 1) for row in rows) / _BAR
    lines = []
    for row in rows:
        (real, replay), simulated = _sides(row["mean"]), row["mean"]["simulated"]
        ranged = ("█" * round(simulated["least"] / step)).ljust(round(simulated["most"] / step), "░")
        lines += [(_name(row), "real", "█" * round(row["mean"]["real"] / step), real), ("", "replay", ranged, replay)]
    return f"Mean wait; ░ is the range over the seeds\n{table(lines, '  ')}"


def _over_time(row: QueueAccuracy) -> str:
    periods = row["overTime"]
    length = periods[0]["ended"] - periods[0]["began"]
    sides = {
        "real": {period["began"] // length: period["real"] for period in periods},
        "replay": {period["began"] // length: period["simulated"]["mean"] for period in periods},
    }
    most = max(1, *(wait for waits in sides.values() for wait in waits.values()))

    def line(waits: dict[int, int]) -> str:
        return "".join(_LEVELS[round(waits[at] / most * 7)] if at in waits else " " for at in range(PERIODS))

    title = (
        f"Mean wait by time of submission, from 0s to {rough_duration(length * PERIODS)}; █ is {rough_duration(most)}"
    )
    return f"{title}\n{table([(side, line(waits)) for side, waits in sides.items()], '  ')}"


def _differences(report: Accuracy) -> Iterator[str]:
    if not report["jobs"]:
        yield "No job's wait differs by more than a few seconds, or 1%."
        return
    lines = ["Jobs that differ most"]
    for job in report["jobs"][:_MOST_JOBS]:
        real, replay = _sides(job["wait"])
        lines.append(
            paragraph(f"{short_ref(job['object'])} waited {real}; in the replay, {replay}. {job['cause']['text']}")
        )
    yield "\n".join(lines)
    causes = (f"{one['share']:.0%}, {counted(one['jobs'], 'job')}: {one['text']}" for one in report["causes"])
    yield "\n".join(["Likely causes, by their share of the jobs' differences", *map(paragraph, causes)])

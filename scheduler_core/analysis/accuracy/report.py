"""Joins the replays of a history, one for each seed, into the report of its accuracy."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from scheduler_core.analysis.accuracy.causes import MEANINGS, Evidence
from scheduler_core.analysis.accuracy.figures import figures
from scheduler_core.analysis.accuracy.pairs import Pair
from scheduler_core.analysis.accuracy.playing import replay_waits
from scheduler_core.analysis.accuracy.results import (
    Accuracy,
    CauseCode,
    CommonCause,
    DifferingJob,
    QueueAccuracy,
    Replayed,
)
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import SECOND, rough_duration
from scheduler_core.model.real import Real
from scheduler_core.wording.phrases import counted

SEEDS = 5
_MOST_JOBS = 10
_SAME_WAIT = 3 * SECOND  # timestamps have whole seconds, and a job may just miss a cycle


def check_replay(scenario: Scenario, seeds: int = SEEDS, progress: Progress = no_progress) -> Accuracy:
    """Replays an imported history with its own seed and the ones after it. Raises InputError if it is none."""

    def report(done: int, now: int) -> None:
        progress(done, seeds, f"simulated {rough_duration(now)}")

    first = scenario.settings.seed or 0
    return accuracy_of([replay_waits(scenario, first + done, partial(report, done)) for done in range(seeds)])


def accuracy_of(replays: Sequence[Replayed]) -> Accuracy:
    """Of one scenario."""
    until = min(replay["until"] for replay in replays)
    rows = [{job["object"]: job for job in replay["jobs"]} for replay in replays]
    undetermined = {ref: job["undetermined"] for jobs in rows for ref, job in jobs.items() if job["undetermined"]}
    pairs = [
        Pair(Real.parse(job["real"]), [jobs[ref] for jobs in rows], until)
        for ref, job in rows[0].items()
        if job["real"] and job["created"] <= until and all(ref in jobs for jobs in rows)
    ]
    compared = [pair for pair in pairs if "unknown-start" not in pair.real.marks and pair.ref not in undetermined]
    by_queue = defaultdict(list)
    for pair in compared:
        by_queue[pair.queue].append(pair)
    last = max((pair.created for pair in compared), default=0)
    overall = figures(None, compared, last) if compared else None
    differing = _differing(pairs, compared) if compared else []
    return {
        "title": replays[0]["title"],
        "release": replays[0]["release"],
        "seeds": [replay["seed"] for replay in replays],
        "until": until,
        "summary": _summary(overall, len(replays)),
        "overall": overall,
        "queues": [figures(queue, by_queue[queue], last) for queue in sorted(filter(None, by_queue))],
        "jobs": differing[:_MOST_JOBS],
        "causes": _common_causes(differing),
        "notes": list(_notes(compared, len(rows[0]) - len(compared) - len(undetermined), len(undetermined))),
        "undetermined": undetermined,
    }


def _differing(pairs: Sequence[Pair], compared: Sequence[Pair]) -> list[DifferingJob]:
    evidence = Evidence(pairs)
    return [
        DifferingJob(
            object=pair.ref, queue=pair.queue, created=pair.created, wait=pair.wait, cause=evidence.cause(pair)
        )
        for pair in sorted(compared, key=lambda pair: -abs(pair.difference))
        if abs(pair.difference) > _SAME_WAIT
    ]


def _common_causes(differing: Sequence[DifferingJob]) -> list[CommonCause]:
    gaps: defaultdict[CauseCode, list[int]] = defaultdict(list)
    for job in differing:
        gaps[job["cause"]["code"]].append(abs(job["wait"]["simulated"]["mean"] - job["wait"]["real"]))
    total = sum(map(sum, gaps.values()))
    return [
        {"code": code, "text": MEANINGS[code], "jobs": len(own), "share": round(sum(own) / total, 4)}
        for code, own in sorted(gaps.items(), key=lambda item: -sum(item[1]))
    ]


def _summary(overall: QueueAccuracy | None, seeds: int) -> str:
    if overall is None:
        return "No job's wait can be set beside its real one."
    simulated, error = overall["mean"]["simulated"], overall["error"]
    mean, real = rough_duration(simulated["mean"]), rough_duration(overall["mean"]["real"])
    spread = f" ({rough_duration(simulated['least'])} to {rough_duration(simulated['most'])} over {seeds} seeds)"
    gap = f": {abs(error):.0%} {'shorter' if error < 0 else 'longer'}" if error and abs(error) >= 0.005 else ""
    return f"The replay's mean wait is {mean}{spread * (seeds > 1)}, and the real one was {real}{gap}."


def _notes(compared: Sequence[Pair], unknown: int, undetermined: int) -> Iterator[str]:
    if any("latest-start" in pair.real.marks for pair in compared):
        yield (
            "A dump shows only the pods that a job had last. So on both sides, a job whose pods were all evicted "
            "counts as waiting until it started again, which is longer than the wait that `run` gives."
        )
    if unknown > 0:
        yield f"Left out, as the history does not show their waits: {counted(unknown, 'job')}."
    if undetermined:
        yield f"Left out, as their outcomes are undetermined: {counted(undetermined, 'job')}."

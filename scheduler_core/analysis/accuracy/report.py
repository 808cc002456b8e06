"""Joins the replays of a history, one for each seed, into the report of its accuracy."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scheduler_core.analysis.accuracy.causes import MEANINGS, Evidence
from scheduler_core.analysis.accuracy.figures import figures
from scheduler_core.analysis.accuracy.pairs import SAME_WAIT, Pair, pairs_of
from scheduler_core.analysis.accuracy.results import (
    Accuracy,
    CauseCode,
    CommonCause,
    DifferingJob,
    QueueAccuracy,
    Replayed,
)
from scheduler_core.model.durations import rough_duration
from scheduler_core.wording.phrases import counted

SEEDS = 5
_MOST_JOBS = 10
_SAME_SHARE = 0.01  # of a long wait


def accuracy_of(replays: Sequence[Replayed]) -> Accuracy:
    """Of one scenario."""
    undetermined = {job["object"]: job["undetermined"] for one in replays for job in one["jobs"] if job["undetermined"]}
    pairs = pairs_of(replays)
    compared = [pair for pair in pairs if pair.is_comparable]
    unknown = len(replays[0]["jobs"]) - len(compared) - len(undetermined)
    by_queue = defaultdict(list)
    for pair in compared:
        by_queue[pair.queue].append(pair)
    last = max((pair.created for pair in compared), default=0)
    edits, cut_off = replays[0]["edits"], replays[0]["cutOff"]
    overall = figures(None, compared, last) if compared else None
    differing = _differing(pairs, compared, bool(edits)) if compared else []
    return {
        "title": replays[0]["title"],
        "release": replays[0]["release"],
        "seeds": [replay["seed"] for replay in replays],
        "until": min(replay["until"] for replay in replays),
        "summary": " ".join(filter(None, [edits, _summary(overall, len(replays)), cut_off])),
        "overall": overall,
        "queues": [figures(queue, by_queue[queue], last) for queue in sorted(filter(None, by_queue))],
        "jobs": differing[:_MOST_JOBS],
        "causes": _common_causes(differing),
        "notes": [*replays[0]["warnings"], *_notes(compared, unknown, len(undetermined))],
        "undetermined": undetermined,
    }


def _differing(pairs: Sequence[Pair], compared: Sequence[Pair], is_edited: bool) -> list[DifferingJob]:
    evidence = Evidence(pairs, is_edited)
    return [
        DifferingJob(
            object=pair.ref, queue=pair.queue, created=pair.created, wait=pair.wait, cause=evidence.cause(pair)
        )
        for pair in sorted(compared, key=lambda pair: -abs(pair.difference))
        if abs(pair.difference) > max(SAME_WAIT, _SAME_SHARE * pair.wait["real"])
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
    least, most = rough_duration(simulated["least"]), rough_duration(simulated["most"])
    spread = f" with each of {seeds} seeds" if least == most else f" ({least} to {most} over {seeds} seeds)"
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

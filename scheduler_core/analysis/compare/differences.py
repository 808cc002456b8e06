"""Where two summaries first differ, and whose fate differs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from scheduler_core.analysis.harm import KINDS, Fate, Harm, harms
from scheduler_core.analysis.waits import Waits
from scheduler_core.history.undetermined import UNDETERMINED
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import counted, listed

Summary = dict[str, Any]
Row = dict[str, Any]

# Most serious first.
FATE_CHANGES = (
    "no-longer-starts",
    "starts",
    "ends-differently",
    "evicted",
    "interrupted",
    "spared",
    "later",
    "earlier",
    "added",
    "removed",
)


def same_decisions(base: Summary, other: Summary) -> bool:
    return base["jobs"] == other["jobs"] and first_parting(base, other) is None


def first_parting(base: Summary, other: Summary) -> Row | None:
    """The earliest instant at which a job is treated differently. The order within an instant does not count."""
    sides = [{(at, job, verb): what for at, job, verb, what in run["decisions"]} for run in (base, other)]
    # What one run does after the other was stopped is no disagreement.
    last = _last_of_both(base, other)
    differing = [key for key in sides[0] | sides[1] if sides[0].get(key) != sides[1].get(key) and key[0] <= last]
    if not differing:
        return None
    # Releases name phases differently at every turn, so a phase is the answer only where nothing else differs.
    at, job, verb = min(differing, key=lambda key: (key[2] == "phase", key[0]))
    before, after = (_doing(run, job, at, verb == "phase") for run in (base, other))
    return {"run": other["run"], "at": at, "object": job, "base": before, "other": after}


def _doing(run: Summary, job: str, at: int, with_phases: bool) -> str:
    taken = [(verb, what) for when, whose, verb, what in run["decisions"] if (when, whose) == (at, job)]
    decided = [_decision(verb, what) for verb, what in taken if with_phases or verb != "phase"]
    waits = [(when, text) for when, whose, text in run["waits"] if whose == job and when <= at]
    fate = run["jobs"].get(job)
    if decided:
        # In the instant in which a job loses a pod, no cycle has yet looked for what is in its way.
        explained = waits and waits[-1][0] == at and not any(verb in ("evicted", "lost") for verb, _ in taken)
        return "; ".join(decided) + (f". {waits[-1][1]}" if explained else "")
    if job.partition("/")[0] not in WORKLOADS:  # only a refusal is decided of it
        return "nothing is refused"
    if not fate or fate["created"] > at:
        return "does not exist"
    if fate["ended"] is not None and fate["ended"] <= at:
        return "has ended, and nothing changes"
    if fate["started"] is not None and fate["started"] <= at:
        return "carries on as it was"
    return f"waits. {waits[-1][1]}" if waits and (run["waitsComplete"] or at < run["waits"][-1][0]) else "waits"


def _decision(verb: str, what: dict[str, int]) -> str:
    if verb == "phase":
        return f"its PodGroup turns {', then '.join(what)}"
    if verb == "enqueued":
        return "is enqueued"
    if verb == "refused":
        return f"is refused by {', '.join(what)}"
    if verb == "update-refused":
        return f"the update was refused by {', '.join(what)}"
    nodes = [node if count == 1 else f"{node} ({count})" for node, count in sorted(what.items())]
    place = {"bound": "bound to", "pipelined": "pipelined on", "evicted": "evicted from", "lost": "lost on"}[verb]
    return f"{counted(sum(what.values()), 'pod')} {place} {listed(nodes, most=4)}"


def undetermined_in(base: Summary, other: Summary) -> set[str]:
    return {*base["undetermined"], *other["undetermined"]}


def waits_of(run: Summary, queue: str | None = None) -> Waits:
    """In one queue, or in all."""
    fates = (
        fate | {"state": UNDETERMINED} if job in run["undetermined"] else fate
        for job, fate in run["jobs"].items()
        if queue in (None, fate["queue"])
    )
    return Waits(fates, run["ended"], run["end"])


def _comparable(base: Summary, other: Summary) -> Iterator[tuple[str, Fate | None, Fate | None]]:
    """Not the jobs that are undetermined, nor those that come only after one of the runs was stopped."""
    unknown, last = undetermined_in(base, other), _last_of_both(base, other)
    for job, fate in (base["jobs"] | other["jobs"]).items():
        before, after = base["jobs"].get(job), other["jobs"].get(job)
        if job not in unknown and ((before and after) or fate["created"] <= last):
            yield job, before, after


def _last_of_both(base: Summary, other: Summary) -> float:
    return min((float(run["end"]) for run in (base, other) if run["ended"] != "settled"), default=float("inf"))


def determined_harms(base: Summary, other: Summary) -> dict[str, list[Harm]]:
    """Of the jobs that are worse off, worst first."""
    found = [(job, suffered) for job, *fates in _comparable(base, other) if (suffered := harms(*fates))]
    return dict(sorted(found, key=lambda pair: KINDS.index(pair[1][0].kind)))


def changed_fates(base: Summary, other: Summary) -> list[Row]:
    rows: list[Row] = []
    for job, before, after in _comparable(base, other):
        if change := any_change(before, after):
            text = f"{describe_fate(after)} (before: {describe_fate(before)})"
            queue, suffered = (after or before or {})["queue"], [harm.to_json() for harm in harms(before, after)]
            about = {"run": other["run"], "job": job, "queue": queue, "change": change}
            rows.append(about | {"base": before, "other": after, "text": text, "harm": suffered})
    return sorted(rows, key=lambda row: (FATE_CHANGES.index(row["change"]), -_shift(row)))


def any_change(before: Fate | None, after: Fate | None) -> str | None:
    """Also where a job starts and ends alike, and only what it loses on the way differs."""
    change = fate_change(before, after)
    return "ends-differently" if not change and (harms(before, after) or harms(after, before)) else change


def _shift(row: Row) -> int:
    return abs(_wait(row["other"]) - _wait(row["base"])) if row["change"] in ("later", "earlier") else 0


def _wait(fate: Fate) -> int:
    return int(fate["started"] - max(fate["created"], 0))


def fate_change(before: Fate | None, after: Fate | None) -> str | None:
    if before is None or after is None:
        return None if before is after else "added" if before is None else "removed"
    if (before["started"] is None) != (after["started"] is None):
        return "starts" if before["started"] is None else "no-longer-starts"
    if before["evictions"] != after["evictions"]:
        return "evicted" if after["evictions"] > before["evictions"] else "spared"
    if (stops := after.get("stops", 0) - before.get("stops", 0)) and after["started"] == before["started"]:
        return "interrupted" if stops > 0 else "spared"
    if before["started"] != after["started"]:
        return "later" if after["started"] > before["started"] else "earlier"
    return "ends-differently" if describe_fate(before) != describe_fate(after) else None


def describe_fate(fate: Fate | None) -> str:
    if fate is None:
        return "not submitted"
    if fate["state"] == "Refused":
        return "refused"
    parts = ["never starts" if fate["started"] is None else f"starts at {format_duration(fate['started'])}"]
    if fate["evictions"]:
        parts.append(f"loses {counted(fate['evictions'], 'pod')} to eviction")
    parts += _interruption(fate)
    if fate["ended"] is not None:
        parts.append(f"{fate['state']} at {format_duration(fate['ended'])}")
    elif fate["started"] is not None and fate["state"] == "Waiting":
        parts.append("waits again")
    elif fate["started"] is not None and fate["waitingPods"]:
        parts.append(f"{counted(fate['waitingPods'], 'pod')} still pending")
    return ", ".join(parts)


def _interruption(fate: Fate) -> Iterator[str]:
    if (stops := fate.get("stops")) and (fate["resumed"] is not None or fate["stopped"] != fate["ended"]):
        yield f"stops {f'{stops:,} times, last ' if stops > 1 else ''}at {format_duration(fate['stopped'])}"
    if lost := round(fate.get("gpuHoursLost", 0), 1):
        yield f"{lost:,g} GPU-hours lost"
    if fate.get("resumed") is not None:
        yield f"runs again at {format_duration(fate['resumed'])}"


def jobs_left_to_luck(seeded: Sequence[Summary]) -> Iterator[Row]:
    """The jobs whose fate differs between the seeds of one variant."""
    unknown = {job for run in seeded for job in run["undetermined"]}
    for job in {job: None for run in seeded for job in run["jobs"] if job not in unknown}:
        outcomes: defaultdict[str, list[int]] = defaultdict(list)
        for run in seeded:
            outcomes[describe_fate(run["jobs"].get(job))].append(run["seed"])
        if len(outcomes) > 1:
            texts = [
                f"{fate} ({len(seeds)} of {len(seeded)}, such as seed {seeds[0]})" for fate, seeds in outcomes.items()
            ]
            yield {"run": seeded[0]["run"], "job": job, "text": "; ".join(texts)}

"""Harm: jobs that fail, restart, stall or never start, and the work lost, whatever removed their pods.

    losses = Losses(state)
    for change in changes:
        losses.observe(state.apply(change))
    after = fates(state, losses)
    harms(before.get(ref), after.get(ref))

A fate is plain JSON, so that two runs can be set against each other wherever they were made.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

from scheduler_core.analysis.losses import Losses
from scheduler_core.history.jobs import Job, jobs_of, refused_fate
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model import codes
from scheduler_core.model.changes import REFUSED
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.wording.phrases import counted

Fate = dict[str, Any]
Kind = Literal["never-starts", "fails", "disappears", "stalls", "restarts", "loses-pods", "loses-work", "delayed"]
KINDS: tuple[Kind, ...] = get_args(Kind)  # worst first
LASTING: tuple[Kind, ...] = ("never-starts", "fails", "disappears", "stalls")  # the job does not get over these

_FAILURES = {"Failed": "fails", "Aborted": "is aborted", "Terminated": "is terminated"}
_DELETED = ("Deleted", "Terminating")


@dataclass(frozen=True)
class Harm:
    kind: Kind
    text: str  # follows the job's name: "restarts at 10h and is down for 4h"

    def to_json(self) -> dict[str, str]:
        return {"kind": self.kind, "text": self.text}


def fates(state: State, losses: Losses, jobs: Iterable[Job] | None = None) -> dict[str, Fate]:
    """Of every job, by reference, refused ones too. `jobs` saves working out `jobs_of(state)` again."""
    found = {job.ref: fate_of(job, losses) for job in (jobs_of(state) if jobs is None else jobs)}
    for ref, refusal in state.refusals.items():
        if ref.partition("/")[0] in WORKLOADS and not state.recall(ref):
            found.setdefault(ref, refused_fate(refusal.at))
    return found


def fate_of(job: Job, losses: Losses) -> Fate:
    fate = job.fate() | losses.of(job)
    if job.record and codes.CREATION_REFUSED.matches(job.record.reason):
        fate["podsRefused"] = True
    return fate


def harms(before: Fate | None, after: Fate | None) -> list[Harm]:
    """How a job is worse off in one run than in another, worst first. None is a run without the job."""
    if after is None:
        had_work = before and before["state"] != REFUSED and before["ended"] != 0
        return [Harm("disappears", "is no longer there")] if had_work else []
    if after["started"] is None:
        is_new = before is None or before["started"] is not None or (_is_over(after) and not _is_over(before))
        return [Harm("never-starts", _never_starts(after))] if is_new else []
    found = [*_ending(before or {}, after), *_losses(before or {}, after)]
    if before and before["started"] is not None and (delay := _delay(before, after, explained=bool(found))):
        found.append(Harm("delayed", delay))
    return found


def describe(found: Iterable[Harm]) -> str:
    return "; ".join(harm.text for harm in found)


def pods_lost(fate: Fate | None) -> int:
    """Those that were evicted, or deleted by a step, or lost their machine. Not those that the job restarts itself."""
    return int(fate.get("evictions", 0) + fate.get("podsRemoved", 0)) if fate else 0


def _is_over(fate: Fate) -> bool:
    return fate["ended"] is not None or fate["state"] == REFUSED


def _never_starts(fate: Fate) -> str:
    if fate["state"] == REFUSED:
        return "is refused"
    if fate["ended"] is None:
        return "never starts"
    return f"{_FAILURES.get(fate['state'], 'is deleted')} at {format_duration(fate['ended'])} without having started"


def _ending(before: Fate, after: Fate) -> Iterator[Harm]:
    """What the job is left with."""
    state, was = after["state"], before.get("state")
    when = "" if after["ended"] is None else f" at {format_duration(after['ended'])}"
    if state in _FAILURES and was not in _FAILURES:
        yield Harm("fails", _FAILURES[state] + when)
    elif state in _DELETED and was not in _DELETED:
        yield Harm("disappears", f"is deleted{when}")
    elif after["ended"] is not None or state in _DELETED or (before and before["started"] is None):
        return
    elif _is_stalled(after):
        if not (before and _is_stalled(before)):
            stop = f"stops at {format_duration(after['stopped'])}" if _is_down(after) else "waits again,"
            yield Harm("stalls", f"{stop} and does not run again")
    elif (more := after["waitingPods"] - before.get("waitingPods", 0)) > 0:
        yield Harm(
            "stalls", f"is left with {counted(more, 'more pod' if before.get('waitingPods') else 'pod')} pending"
        )
    elif after.get("podsRefused") and not before.get("podsRefused"):
        yield Harm("stalls", "cannot create all its pods")


def _is_down(fate: Fate) -> bool:
    return bool(fate.get("stops")) and fate["resumed"] is None


def _is_stalled(fate: Fate) -> bool:
    return fate["ended"] is None and (_is_down(fate) or fate["state"] == "Waiting")


def _restarts(fate: Fate) -> int:
    return int(fate.get("stops", 0) - _is_down(fate))


def _losses(before: Fate, after: Fate) -> Iterator[Harm]:
    restarts = _restarts(after)
    if restarts > _restarts(before) or (restarts and after["down"] > before.get("down", 0) + SECOND):
        down = f" and is down for {format_duration(after['down'])}" if after["down"] else ""
        if after["stops"] == 1:
            yield Harm("restarts", f"restarts at {format_duration(after['stopped'])}{down}")
        else:
            yield Harm("restarts", f"restarts {counted(restarts, 'time')}{down}{' in all' * bool(down)}")
    if (pods := pods_lost(after) - pods_lost(before)) > 0:
        yield Harm("loses-pods", f"loses {counted(pods, 'more pod' if pods_lost(before) else 'pod')}")
    key, unit = ("gpuHoursLost", "GPU-hour") if after.get("gpuHoursLost") else ("podHoursLost", "pod-hour")
    if (hours := round(after.get(key, 0) - before.get(key, 0), 1)) > 0:
        yield Harm("loses-work", f"loses {counted(hours, f'more {unit}' if before.get(key) else unit)} of work")


def _delay(before: Fate, after: Fate, explained: bool) -> str | None:
    """One cycle more or less is no harm. A later end is said only where no other harm accounts for it."""
    if (later := _wait(after) - _wait(before)) > SECOND:
        return f"starts {format_duration(later)} later"
    if explained or before["state"] != "Completed":
        return None
    if after["ended"] is None:
        return "does not finish"
    later = after["ended"] - after["created"] - (before["ended"] - before["created"])
    return f"finishes {format_duration(later)} later" if later > SECOND else None


def _wait(fate: Fate) -> int:
    return int(fate["started"] - max(fate["created"], 0))

"""Who fares worse with a change than on the cluster as it is. Each seed is set against the same seed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scheduler_core.analysis.harm import KINDS, Fate, Harm, describe, harms
from scheduler_core.analysis.planning.goals import waits_of
from scheduler_core.analysis.planning.results import HarmedJob, Payers, QueueChange, Spread, TrialResult
from scheduler_core.analysis.planning.spreads import spread
from scheduler_core.analysis.planning.trials import fates_in
from scheduler_core.analysis.waits import Bounds
from scheduler_core.history.undetermined import UNDETERMINED
from scheduler_core.model.durations import SECOND
from scheduler_core.wording.phrases import are, counted, short_ref

_MOST_JOBS, _MOST_JOBS_TOLD = 50, 3


class _Queue(NamedTuple):
    """In one run."""

    wait: Bounds  # the p95
    unstarted: int
    gpu_hours_lost: float
    pod_hours_lost: float


def who_pays(before: Mapping[int, TrialResult], after: Mapping[int, TrialResult]) -> Payers:
    """Both are by seed. A job counts only if it is worse off with every seed: any change reshuffles some by luck."""
    figures: defaultdict[str, list[tuple[_Queue, _Queue]]] = defaultdict(list)
    harmed: dict[str, tuple[Fate, Fate, list[Harm]]] | None = None
    unknown: set[str] = set()
    for seed in sorted(before.keys() & after.keys()):
        was, now = fates_in(before[seed]), fates_in(after[seed])
        old, new = _queues(was, before[seed]), _queues(now, after[seed])
        for queue in old.keys() & new.keys():
            figures[queue].append((old[queue], new[queue]))
        unknown |= {ref for fates in (was, now) for ref, fate in fates.items() if fate["state"] == UNDETERMINED}
        worse = {
            ref: (fate, now.get(ref, fate), found)
            for ref, fate in was.items()
            if ref not in unknown and (found := harms(fate, now.get(ref)))
        }
        harmed = worse if harmed is None else {ref: one for ref, one in harmed.items() if ref in worse}
    order = sorted((harmed or {}).items(), key=lambda pair: (KINDS.index(pair[1][2][0].kind), -_delay(*pair[1][:2])))
    jobs = [HarmedJob(ref, fate["queue"], found[0].kind, describe(found)) for ref, (fate, _, found) in order]
    counts = Counter(job.queue for job in jobs)
    queues = [_change(queue, pairs, counts[queue]) for queue, pairs in sorted(figures.items())]
    lines = [queue.text for queue in queues if queue.worse] or ["No queue fares worse."]
    lines.append(_jobs_line(jobs, len(after)))
    if unknown:
        lines.append(f"That leaves out {counted(len(unknown), 'job')} whose outcome is undetermined.")
    return Payers(queues, len(jobs), jobs[:_MOST_JOBS], lines)


def _queues(fates: Mapping[str, Fate], result: TrialResult) -> dict[str, _Queue]:
    by_queue: defaultdict[str, list[Fate]] = defaultdict(list)
    for fate in fates.values():
        if fate["queue"]:
            by_queue[fate["queue"]].append(fate)
    return {
        queue: _Queue(
            waits_of(jobs, result.ended, result.end).percentile(0.95) or Bounds(0, 0),
            sum(fate["started"] is None and fate["state"] != UNDETERMINED for fate in jobs),
            sum(fate.get("gpuHoursLost", 0) for fate in jobs),
            sum(fate.get("podHoursLost", 0) for fate in jobs),
        )
        for queue, jobs in by_queue.items()
    }


def _change(queue: str, pairs: Sequence[tuple[_Queue, _Queue]], harmed: int) -> QueueChange:
    """It fares worse in a respect if it does so with most seeds."""
    sides = [old for old, _ in pairs], [new for _, new in pairs]
    waits = [
        spread("wait", [one.wait.least for one in side], any(one.wait.least < one.wait.most for one in side))
        for side in sides
    ]
    said = []
    if _mostly([new.wait.least > old.wait.least + SECOND for old, new in pairs]):
        said.append(_moves("p95 wait", waits))
    if _mostly([new.unstarted > old.unstarted for old, new in pairs]):
        said.append(
            _moves("jobs that do not start", [spread("starved", [q.unstarted for q in side]) for side in sides])
        )
    if _mostly([new.gpu_hours_lost > old.gpu_hours_lost for old, new in pairs]):
        lost = [spread("gpu-hours-lost", [one.gpu_hours_lost for one in side]) for side in sides]
        said.append(_moves("GPU-hours lost", lost))
    elif _mostly([not new.gpu_hours_lost and new.pod_hours_lost > old.pod_hours_lost for old, new in pairs]):
        lost = [spread("pod-hours-lost", [one.pod_hours_lost for one in side]) for side in sides]
        said.append(_moves("pod-hours lost", lost))
    text = f"Queue {queue}: {'; '.join(said)}." if said else f"Queue {queue} fares no worse."
    return QueueChange(queue, bool(said), harmed, waits[0], waits[1], text)


def _mostly(found: Sequence[bool]) -> bool:
    return 2 * sum(found) > len(found)


def _moves(what: str, sides: Sequence[Spread]) -> str:
    return f"{what} {sides[1].text} (now {sides[0].text})"


def _delay(before: Fate, after: Fate) -> int:
    return int((after["started"] or 0) - (before["started"] or 0))


def _jobs_line(jobs: Sequence[HarmedJob], seeds: int) -> str:
    luck = " with every seed" * (seeds > 1)
    if not jobs:
        return f"No job is worse off{luck}."
    named = ". ".join(f"{short_ref(job.job)} {job.text}" for job in jobs[:_MOST_JOBS_TOLD])
    lead = f"{counted(len(jobs), 'job')} {are(len(jobs))} worse off{luck}"
    return f"{lead}{'. The worst' * (len(jobs) > _MOST_JOBS_TOLD)}: {named}."

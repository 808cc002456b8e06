"""What one run costs the jobs of another, by the account that `harm` gives."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from scheduler_core.analysis import harm
from scheduler_core.analysis.replays import Replay
from scheduler_core.analysis.targets import belongs
from scheduler_core.history.jobs import Job, job_evicted
from scheduler_core.history.records import TERMINATING
from scheduler_core.history.undetermined import undetermined
from scheduler_core.wording.phrases import counted, plain_name

_WORST_FIRST = (*harm.LASTING, "undetermined", *harm.KINDS)


@dataclass(frozen=True)
class Cost:
    object: str
    harm: harm.Kind | Literal["undetermined"]
    text: str
    evicted: int = 0  # pods

    @property
    def kind(self) -> Literal["evicts", "delays", "stops", "undetermined"]:
        if self.harm == "undetermined":
            return self.harm
        return "stops" if self.harm in harm.LASTING else "delays" if self.harm == "delayed" else "evicts"

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "harm": self.harm, "object": self.object, "text": self.text}


def costs(before: Replay, after: Replay, served: Sequence[str]) -> tuple[Cost, ...]:
    """What the other jobs lose in the second run, worst first."""
    found, groups = list[Cost](), after.state.records["podgroup"].values()
    own = {group.ref for group in groups if any(belongs(after.state, group, one) for one in served)}
    # What is evicted for the job counts even where the first run evicted as much.
    for_it = Counter(one.group for one in after.state.evictions if one.reason.facts.get("for") in own)
    for ref, was in before.jobs.items():
        now = after.jobs.get(ref)
        if now and not _was_going(was) and not _is_among(after, now, served):
            evicted = max(now.evictions - was.evictions, sum(for_it[group.name] for group in now.groups))
            found += [_eviction(ref, evicted)] if evicted else []
            harms = list(_harms(ref, before.fates[ref], after.fates[ref], evicted))
            if ref in undetermined(after.state) and (harms or ref not in undetermined(before.state)):
                harms = [Cost(ref, "undetermined", f"cannot tell what becomes of {plain_name(ref)}")]
            found += harms
    # kube-scheduler also evicts pods that are nobody's job, or that leave none behind.
    unlisted = _lost_without_group(after) - _lost_without_group(before)
    found += [
        _eviction(ref, count)
        for ref, count in unlisted.items()
        if ref not in served and not (ref in before.jobs and ref in after.jobs)
    ]
    return tuple(sorted(found, key=lambda cost: _WORST_FIRST.index(cost.harm)))


def summarise(lead: str, losses: Sequence[Cost], most: int = 4) -> str:
    rest = [f"and {counted(len(losses) - most, 'further cost')}"] if len(losses) > most else []
    return "; ".join([lead, *([cost.text for cost in losses[:most]] or ["costs other jobs nothing"]), *rest])


def _harms(ref: str, before: harm.Fate, after: harm.Fate, evicted: int) -> Iterator[Cost]:
    for one in harm.harms(before, after):
        # The evictions say that it loses pods, and that those of a job which runs on are left pending.
        is_told = one.kind == "loses-pods" or (one.kind == "stalls" and after["state"] == "Running")
        if not (evicted and is_told):
            yield Cost(ref, one.kind, f"{plain_name(ref)} {one.text}")


def _eviction(ref: str, pods: int) -> Cost:
    return Cost(ref, "loses-pods", f"evicts {counted(pods, 'pod')} of {plain_name(ref)}", pods)


def _was_going(job: Job) -> bool:
    return bool(job.pods) and all(pod.state in TERMINATING for pod in job.pods) and not job.evictions


def _is_among(run: Replay, job: Job, refs: Sequence[str]) -> bool:
    return job.ref in refs or any(belongs(run.state, part, ref) for part in (*job.groups, *job.pods) for ref in refs)


def _lost_without_group(run: Replay) -> Counter[str]:
    return Counter(job_evicted(run.state, one) for one in run.state.evictions if not one.group)

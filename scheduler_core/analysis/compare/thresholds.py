"""What a change may cost before a comparison fails."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from scheduler_core.analysis.compare.differences import Summary, fate_change
from scheduler_core.analysis.compare.measures import wait_of
from scheduler_core.analysis.metrics import percentile
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import counted, listed


@dataclass(frozen=True)
class Thresholds:
    newly_stuck: int | None = None  # jobs that start in the base and not in the other
    new_evictions: int | None = None  # counted job by job, so sparing one job does not pay for evicting another
    p95_waits: Mapping[str | None, int] = field(default_factory=dict)  # by queue; None stands for every queue

    def breaches(self, base: Summary, other: Summary) -> Iterator[str]:
        stuck = [
            job for job, fate in base["jobs"].items() if fate_change(fate, other["jobs"].get(job)) == "no-longer-starts"
        ]
        if self.newly_stuck is not None and len(stuck) > self.newly_stuck:
            yield f"{counted(len(stuck), 'job')} can no longer start (limit {self.newly_stuck}): {listed(stuck)}"

        extra = {
            job: fate["evictions"] - base["jobs"].get(job, {}).get("evictions", 0)
            for job, fate in other["jobs"].items()
        }
        victims = {job: count for job, count in extra.items() if count > 0}
        if self.new_evictions is not None and (total := sum(victims.values())) > self.new_evictions:
            yield f"{counted(total, 'new eviction')} (limit {self.new_evictions}): {listed(list(victims))}"

        for queue in sorted({fate["queue"] for fate in other["jobs"].values() if fate["queue"]}):
            limit = self.p95_waits.get(queue, self.p95_waits.get(None))
            if limit is not None and (wait := _p95_wait(other, queue)) > limit:
                length = "endless, as jobs never start" if wait == math.inf else format_duration(int(wait))
                yield f"the p95 wait in queue {queue} is {length} (limit {format_duration(limit)})"


def _p95_wait(run: Summary, queue: str) -> float:
    """A job that has not started counts too: for ever if the run settled, or else until the run was stopped."""
    end = math.inf if run["ended"] == "settled" else run["end"]
    waits = [
        wait_of(fate, otherwise=(end if fate["ended"] is None else fate["ended"]) - max(fate["created"], 0))
        for fate in run["jobs"].values()
        if fate["queue"] == queue
    ]
    return percentile([wait for wait in waits if wait is not None], 0.95) or 0

"""What a change may cost before a comparison fails."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from scheduler_core.model.problems import InputError, Problem
from scheduler_core.wording.phrases import listed


@dataclass(frozen=True)
class Thresholds:
    newly_stuck: int | None = None  # jobs that never start, stall, fail or disappear, and do not in the base
    new_evictions: int | None = None  # counted job by job, so sparing one job does not pay for evicting another
    p95_waits: Mapping[str | None, int] = field(default_factory=dict)  # by queue; None stands for every queue
    newly_harmed: int | None = None  # jobs that are worse off in any way
    strict: bool = False  # any warning that the base does not have fails it

    @property
    def counts_jobs(self) -> bool:
        return self.newly_stuck is not None or self.newly_harmed is not None

    @property
    def has_limit(self) -> bool:
        return self.counts_jobs or self.new_evictions is not None or bool(self.p95_waits)

    def check_queues(self, queues: Collection[str]) -> None:
        """Raises InputError, as a limit on a misspelt queue would pass for ever."""
        known = listed(sorted(queues), most=10)
        if unknown := [queue for queue in self.p95_waits if queue is not None and queue not in queues]:
            messages = (f"the limit on the p95 wait: there is no queue {queue!r}, only {known}" for queue in unknown)
            raise InputError(Problem("error", "unknown-queue", message) for message in messages)
